/** `npm run mutate -- FILE`. spec/guide/detection.md has the method. */
import { parseArgs } from "node:util";

// The test processes inherit this, and scripts/mutation/checks.ts chooses its topics by it.
process.env.MUTATED_FILE = parseArgs({ strict: false, options: { mutate: { type: "string" } } }).values.mutate;

export default {
  testRunner: "vitest",
  vitest: { configFile: "scripts/mutation/vitest.config.ts" },
  // A mutant that times out counts as caught, so a busy machine must not be enough.
  timeoutMS: 60_000,
  ignorePatterns: ["/dist", "/.cache"],
  tempDirName: ".cache/stryker",
  reporters: ["clear-text", "progress", "html"],
  clearTextReporter: { reportTests: false, logTests: false },
  htmlReporter: { fileName: ".cache/mutation.html" },
};
