import { expect, it } from "vitest";
import { suite } from "../../suite.js";
import { runCheck } from "../run/run-check.js";
import { localSession } from "../transport/local-session.js";
import { confirm } from "./confirm.js";

const spec = suite.specs.get("knn.regress");
const run = ({ queries }) => ({ predictions: queries.map(() => 1e9) });

it.each([
  ["a process of its own for each", true, Number.POSITIVE_INFINITY, [true, true, true], 3],
  ["no time left to start one", true, 0, [undefined, undefined, undefined], 0],
  ["a target in this process", false, Number.POSITIVE_INFINITY, [undefined, undefined, undefined], 0],
])("confirms only a first request: %s", async (_, hasProcess, milliseconds, confirmed, restarts) => {
  let closes = 0;
  const local = localSession({ name: "", version: "", operations: { [spec.op]: { run } } });
  const tested = { spec, declaration: {}, session: { ...local, hasProcess, close: async () => closes++ } };
  const examined = [];
  for (const check of (await spec.checks()).slice(0, 3)) {
    examined.push({ tested, check, ...(await runCheck(tested, check, { seed: 0, runs: 1 })) });
  }
  const results = await confirm(examined, undefined, milliseconds);
  expect([results.map((result) => result.confirmed), closes]).toEqual([confirmed, restarts]);
});
