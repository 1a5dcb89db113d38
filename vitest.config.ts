import { configDefaults, defineConfig } from "vitest/config";

/** Tests that need a program beyond Node, such as Chromium or Python. `npm run test:system` runs them. */
const SYSTEM_TESTS = "{src,properties,scripts}/**/*.system.test.ts";

export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === "system" ? SYSTEM_TESTS : "{src,properties,scripts}/**/*.test.ts"],
    exclude: mode === "system" ? configDefaults.exclude : [...configDefaults.exclude, SYSTEM_TESTS],
    // A limit for a test that hangs, not a measure of speed: many tests start real processes.
    testTimeout: 180_000,
    isolate: false,
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: "100%",
  },
}));
