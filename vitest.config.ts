import { configDefaults, defineConfig } from "vitest/config";

/** Tests that start processes or threads, wait for real seconds, inject faults or cost much. `npm run test:full` runs them. */
export const FULL_TESTS = "test/**/*.full.test.ts";

export const runner = {
  // The default leaves a core to the main process, which has next to nothing to do.
  maxWorkers: "100%",
  // Each worker loads the bot once and keeps it warm from file to file. So a test leaves no global changed behind it,
  // and uses vi.spyOn, because vi.mock cannot reach a module that an earlier file loaded.
  isolate: false,
  restoreMocks: true,
  testTimeout: 120_000,
  hookTimeout: 120_000,
};

export default defineConfig({
  test: { ...runner, include: ["test/**/*.test.ts"], exclude: [...configDefaults.exclude, FULL_TESTS] },
});
