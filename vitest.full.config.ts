import { defineConfig } from "vitest/config";
import { FULL_TESTS, runner } from "./vitest.config.js";

export default defineConfig({ test: { ...runner, include: [FULL_TESTS] } });
