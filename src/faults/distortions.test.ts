import { expect, it } from "vitest";
import { suite } from "../suite.js";
import { reference } from "../targets.js";
import { firstCatch, targetWith } from "./testing/audit.js";
import { distort, distortionsOf } from "./testing/distortions.js";

/** spec/guide/detection.md says why each of these is out of reach. */
const OUT_OF_REACH = {
  "agglomerative.fit": ["rows past 1024"],
  "svm.fit": ["float32", "rows past 1024"],
  "logistic.fit": ["float32", "ten decimals"],
  "softmax.fit": ["ten decimals"],
  "network.classify": [
    ...["float32", "six digits", "ten decimals", "clipped at a million"],
    ...["rows past 128", "rows past 1024", "features past 16"],
  ],
};

it.each([...suite.specs.values()])("catches spoilt inputs to $op", async (spec) => {
  const { op, contract } = spec;
  const survivors = [];
  for (const distortion of distortionsOf(contract.inputShape)) {
    const run = (input) => reference.operations[op].run(distort(contract.inputShape, input, distortion));
    // Spoiling may make the input invalid, and then the reference refuses it.
    if (!(await firstCatch(spec, targetWith(op, distortion.name, run), "error"))) survivors.push(distortion.name);
  }
  expect(survivors).toEqual(OUT_OF_REACH[op] ?? []);
});
