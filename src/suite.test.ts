import { describe, expect, it } from "vitest";
import { readInput } from "./core/contract.js";
import { profileOf } from "./core/declaration.js";
import { judge } from "./core/judge.js";
import { TOPICS } from "./generated/topics.js";
import { suite } from "./suite.js";
import { frozen, roundTrip } from "./testing/seeded.js";
import { toJson } from "./verify/transport/wire.js";

describe.each([...suite.specs.values()])("$op", ({ op, topic, contract, oracle, checks }) => {
  const reference = { ...TOPICS[topic].reference[op], accepts: contract.inputShape.optional };

  it("has goldens and properties on ordinary data", async () => {
    const kinds = (await checks()).filter(({ tier }) => tier === "core").map(({ kind }) => kind);
    expect(new Set(kinds)).toEqual(new Set(["golden", "property"]));
  });

  it("draws only valid inputs, whatever the target declares", async () => {
    const narrow = { limits: { features: 1, classes: 2, degree: 1 }, labels: "indices", precision: "float32" };
    for (const check of await checks()) {
      for (const declaration of [reference, { ...narrow, accepts: check.needs }]) {
        for (const input of check.cases(profileOf(contract, declaration, check.tier), 1, 40)) {
          expect(readInput(contract, input), check.id).toHaveProperty("value");
        }
      }
    }
  });

  it.runIf("x" in contract.inputShape.fields)(
    "is answered rightly, or refused as invalid, when all rows are equal",
    async () => {
      for (const check of (await checks()).filter(({ kind, tier }) => kind === "golden" && tier === "core")) {
        const profile = profileOf(contract, reference, "edge");
        const [drawn] = check.cases(profile, 0, 1);
        const input = { ...drawn, x: drawn.x.map(() => drawn.x[0]) };
        const reading = readInput(contract, input);
        if ("problem" in reading) expect(() => reference.run(input), check.id).toThrow(RangeError);
        else
          expect(
            judge({ contract, oracle }, input, JSON.parse(toJson(reference.run(input))), profile).verdict,
            check.id,
          ).not.toMatchObject({ status: "fail" });
      }
    },
  );

  it("is answered from frozen input, in plain JSON, the same each time", async () => {
    for (const check of await checks()) {
      for (const input of check.cases(profileOf(contract, reference, check.tier), 1, 3)) {
        const [first, second] = [frozen(roundTrip(input)), input].map((one) => reference.run(one));
        expect(JSON.stringify(first), check.id).toBe(JSON.stringify(second));
      }
    }
  });
});

it("gives every check an id of its own, made of its claim and a name", async () => {
  const ids = (await Promise.all([...suite.specs.values()].map(({ checks }) => checks()))).flat().map(({ id }) => id);
  expect(ids.filter((id, i) => ids.indexOf(id) !== i || !/^[a-z\d-]+\.[a-z\d-]+\/[a-z\d-]+$/.test(id))).toEqual([]);
});
