/** Joins each operation's contract, oracle, goldens, properties and faults for the runner. An entry point. */
import { readFileSync } from "node:fs";
import { readClaims } from "./claims.js";
import type { Check, Claim, OperationSpec, Suite } from "./core/check.js";
import type { Contract } from "./core/contract.js";
import type { GoldenFile } from "./core/golden.js";
import { load } from "./core/topic.js";
import { FAULTS, PROPERTIES } from "./generated/loaders.js";
import { TOPICS } from "./generated/topics.js";
import { packagePath, VERSION } from "./package-files.js";
import { goldenCheck } from "./verify/run/golden-check.js";

export function goldenFileOf(op: string): GoldenFile {
  return JSON.parse(readFileSync(packagePath("golden", `${op}.json`), "utf8"));
}

async function loadChecks(topic: string, op: string, contract: Contract): Promise<Check[]> {
  const [{ checksOf }, properties] = await Promise.all([
    import("../properties/checks.js"),
    load(PROPERTIES, { topic, op }),
  ]);
  return [
    ...goldenFileOf(op).goldens.map((golden) => goldenCheck(op, contract, golden)),
    ...checksOf(op, contract, properties),
  ];
}

const specs = Object.entries(TOPICS).flatMap(([topic, { contracts, oracles }]) =>
  Object.entries(contracts).map(([op, contract]): OperationSpec => {
    let checks: Promise<Check[]> | undefined;
    return {
      ...{ op, topic, contract },
      oracle: oracles[op],
      checks(): Promise<Check[]> {
        checks ??= loadChecks(topic, op, contract);
        return checks;
      },
      faults: () => load(FAULTS, { topic, op }),
    };
  }),
);

let claims: ReadonlyMap<string, Claim> | undefined;

export const suite: Suite = {
  version: VERSION,
  specs: new Map(specs.map((spec) => [spec.op, spec])),
  claim(id) {
    claims ??= new Map(readClaims().map((claim) => [claim.id, claim]));
    return claims.get(id);
  },
};
