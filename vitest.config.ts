import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{src,properties,scripts}/**/*.test.ts"],
    // A limit for a test that hangs, not a measure of speed: many tests start real processes.
    testTimeout: 180_000,
    isolate: false,
  },
});
