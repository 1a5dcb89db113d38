/** The known failures that CI holds each shipped adapter to. They are in the repository, and not in the package. */
import { readFileSync } from "node:fs";
import { packagePath } from "../../package-files.js";
import { type Known, parseKnown } from "../../verify/known/format.js";
import { NO_REASON } from "../../verify/known/update.js";

export function knownPath(adapter: string): string {
  return packagePath("src/adapters/known", `${adapter}.json`);
}

export function knownFailures(adapter: string): Known["failures"] {
  return parseKnown(readFileSync(knownPath(adapter)), knownPath(adapter)).failures;
}

/** The ids of the entries that have no reason. */
export function unexplained(adapter: string): string[] {
  return [...knownFailures(adapter)]
    .filter(([, { reason }]) => [NO_REASON, ""].includes(reason.trim()))
    .map(([id]) => id);
}
