/** The tests that mutants meet. The known faults take no part. */
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/reference/**/*.test.ts", "scripts/mutation/checks.ts"],
    testTimeout: 180_000,
    isolate: false,
  },
});
