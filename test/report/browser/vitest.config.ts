import { defineConfig } from "vitest/config";

// These need Chromium, so their names keep them out of `npm test`.
export default defineConfig({
  test: { include: ["test/report/browser/*.browser.ts"], testTimeout: 120_000, hookTimeout: 120_000 },
});
