/** Joins each operation's contract, oracle, goldens, properties and faults for the runner. An entry point. */
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Property } from "../properties/support/property.js";
import { readClaims } from "./claims.js";
import type { Check, Claim, Fault, Subject, Suite } from "./contract/support/check.js";
import type { Contract } from "./contract/support/contract.js";
import type { GoldenFile } from "./contract/support/golden.js";
import { modulePath, packagePath, VERSION } from "./package-files.js";
import { TOPICS } from "./topics.js";
import { goldenCheck } from "./verify/golden-check.js";

/** What a topic's file holds for one operation. `folder` is relative to src/. */
export async function partOf<Item>(
  folder: string,
  { topic, op }: Pick<Subject, "topic" | "op">,
): Promise<readonly Item[]> {
  return (await import(pathToFileURL(modulePath(`${folder}/${topic}`)).href)).default[op];
}

export function goldenFileOf(op: string): GoldenFile {
  return JSON.parse(readFileSync(packagePath("golden", `${op}.json`), "utf8"));
}

async function loadChecks(topic: string, op: string, contract: Contract): Promise<Check[]> {
  const [{ checkOf }, properties] = await Promise.all([
    import("../properties/support/property.js"),
    partOf<Property>("../properties", { topic, op }),
  ]);
  return [
    ...goldenFileOf(op).goldens.map((golden) => goldenCheck(op, contract, golden)),
    ...properties.map((property) => checkOf(op, property)),
  ];
}

const subjects = Object.entries(TOPICS).flatMap(([topic, { contracts, oracles }]) =>
  Object.entries(contracts).map(([op, contract]): Subject => {
    let checks: Promise<Check[]> | undefined;
    return {
      ...{ op, topic, contract },
      oracle: oracles[op],
      checks(): Promise<Check[]> {
        checks ??= loadChecks(topic, op, contract);
        return checks;
      },
      faults: () => partOf<Fault>("faults", { topic, op }),
    };
  }),
);

let claims: ReadonlyMap<string, Claim> | undefined;

export const suite: Suite = {
  version: VERSION,
  subjects: new Map(subjects.map((subject) => [subject.op, subject])),
  claim(id) {
    claims ??= new Map(readClaims().map((claim) => [claim.id, claim]));
    return claims.get(id);
  },
};
