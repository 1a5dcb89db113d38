import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { suite } from "../suite.js";
import { reference } from "../targets.js";
import { roundTrip } from "../testing/seeded.js";
import { profileOf } from "./declaration.js";
import { judge } from "./judge.js";

const ODD_VALUES = [
  "NaN",
  "Infinity",
  "-Infinity",
  null,
  1e308,
  -1e308,
  5e-324,
  0,
  -1,
  1,
  0.5,
  7,
  2 ** 53,
  "",
  "__proto__",
  [],
  [[]],
  {},
  true,
];

function pathsIn(value, path = []) {
  const inner = typeof value === "object" && value !== null ? Object.entries(value).slice(0, 3) : [];
  return [path, ...inner.flatMap(([key, part]) => pathsIn(part, [...path, key]))];
}

function replaced(value, [key, ...rest], change) {
  if (key === undefined) return change(value);
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: replaced(value[key], rest, change) });
}

const everyLeaf = (odd) => (value) => (Array.isArray(value) ? value.map(everyLeaf(odd)) : odd);
const changes = fc.oneof(
  { weight: 5, arbitrary: fc.constantFrom(...ODD_VALUES).map(everyLeaf) },
  { weight: 1, arbitrary: fc.constantFrom(...ODD_VALUES, undefined).map((odd) => () => odd) },
  { weight: 1, arbitrary: fc.constant((value) => (Array.isArray(value) ? value.slice(1) : value)) },
  { weight: 1, arbitrary: fc.constant((value) => (Array.isArray(value) ? [...value, ...value] : value)) },
);

describe.each([...suite.specs.values()])("the judge of $op", (spec) => {
  const declaration = reference.operations[spec.op];

  async function cases() {
    return (await spec.checks()).flatMap((check) => {
      const profile = profileOf(spec.contract, declaration, check.tier);
      const small = [...check.cases(profile, 2, 2)].filter((input) => JSON.stringify(input).length < 2000);
      return small.map((input) => ({ input, profile, right: roundTrip(declaration.run(input)) }));
    });
  }

  it("gives a verdict on any output at all", async () => {
    await fc.assert(
      fc.property(
        fc.constantFrom(...(await cases())),
        fc.nat(),
        changes,
        ({ input, profile, right }, choice, change) => {
          const paths = pathsIn(right);
          const { verdict } = judge(spec, input, replaced(right, paths[choice % paths.length], change), profile);
          expect(["pass", "fail", "undecided"]).toContain(verdict.status);
          expect(verdict.digits).not.toBeNaN();
        },
      ),
      { seed: 1, numRuns: 400, endOnFailure: true },
    );
  });

  it("fails an answer that is all NaN, or all foreign labels", async () => {
    const passed = (await cases()).filter(({ input, profile, right }) => {
      const spoilt = Object.fromEntries(Object.entries(right).map(([name, value]) => [name, everyLeaf("NaN")(value)]));
      return profile.tier === "core" && judge(spec, input, spoilt, profile).verdict.status === "pass";
    });
    expect(passed.map(({ input }) => input)).toEqual([]);
  });
});
