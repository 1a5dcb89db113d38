/** A GitHub Actions workflow that verifies an adapter. */
import { commandLine } from "../../verify/reports/text.js";
import type { Language } from "./languages.js";
import { prefixed } from "./sketch.js";

export const WORKFLOW_PATH = ".github/workflows/mlspec.yml";

/** Both paths are relative to the repository's root. The file of known failures may be written later, or never. */
export function workflow(adapter: string, known: string, { setup }: Language): string[] {
  // --no-install: the version in the lock file runs, and npx never fetches a package by this name.
  const verify = commandLine(["npx", "--no-install", "mlspec", "verify", adapter, "--report", "markdown=mlspec.md"]);
  const steps = [
    "- uses: actions/checkout@v7",
    "- uses: actions/setup-node@v7",
    "  with:",
    "    node-version: 26",
    ...setup,
    "- run: npm ci",
    "- name: Verify",
    "  run: |",
    `    if [ -f ${commandLine([known])} ]; then set -- --known ${commandLine([known])}; fi`,
    `    ${verify} "$@"`,
    "- name: Summary",
    "  if: always() && hashFiles('mlspec.md') != ''",
    '  run: cat mlspec.md >> "$GITHUB_STEP_SUMMARY"',
  ];
  return [
    "name: mlspec",
    "on: [push, pull_request]",
    "permissions:",
    "  contents: read",
    "jobs:",
    "  verify:",
    "    runs-on: ubuntu-latest",
    "    timeout-minutes: 30",
    "    steps:",
    ...prefixed("      ", steps),
  ];
}
