import { expect, it } from "vitest";
import { measure } from "../../src/core/axes.js";
import { readInput, readOutput } from "../../src/core/contract.js";
import { valuesOf } from "../../src/core/shape.js";
import { suite } from "../../src/suite.js";
import { reference } from "../../src/targets.js";
import { freshDraw } from "./timing.js";
import { workloadOf } from "./workload.js";

it.each([...suite.specs.values()])("$op has a valid workload that grows, and the reference answers it", (spec) => {
  const { op, contract } = spec;
  const { small, about, input } = workloadOf(spec);
  const inputs = [small, 3 * small].map((size) => {
    const one = input(freshDraw(), size);
    expect(readInput(contract, one).problem).toBeUndefined();
    expect([...measure(contract.inputShape, one).axes.values()].map(({ length }) => length)).toContain(size);
    return one;
  });
  const [, classes] = /(\d+) classes/.exec(about) ?? [];
  if (classes) expect(new Set(valuesOf(contract.inputShape, inputs[0], "label")).size).toBe(Number(classes));
  expect(readOutput(contract, inputs[0], reference.operations[op].run(inputs[0])).problem).toBeUndefined();
});
