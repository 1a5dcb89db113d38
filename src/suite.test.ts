import { describe, expect, it } from "vitest";
import { readInput } from "./contract/support/contract.js";
import { settingOf } from "./contract/support/target.js";
import { suite } from "./suite.js";
import { frozen, roundTrip } from "./testing/seeded.js";
import { TOPICS } from "./topics.js";

describe.each([...suite.subjects.values()])("$op", ({ op, topic, contract, checks }) => {
  const reference = TOPICS[topic].reference[op];

  it("has goldens and properties on ordinary data", async () => {
    const kinds = (await checks()).filter(({ tier }) => tier === "core").map(({ kind }) => kind);
    expect(new Set(kinds)).toEqual(new Set(["golden", "property"]));
  });

  it("is accepted whole by the reference", () => {
    expect((reference.accepts ?? []).toSorted()).toEqual(contract.inputShape.optional.toSorted());
  });

  it("draws only valid inputs, whatever the target declares", async () => {
    const narrow = { limits: { features: 1, classes: 2, degree: 1 }, labels: "indices", precision: "float32" };
    for (const check of await checks()) {
      for (const declaration of [reference, { ...narrow, accepts: check.needs }]) {
        for (const input of check.cases(settingOf(contract, declaration, check.tier), 1, 40)) {
          expect(readInput(contract, input), check.id).toHaveProperty("value");
        }
      }
    }
  });

  it("is answered from frozen input, in plain JSON, the same each time", async () => {
    for (const check of await checks()) {
      for (const input of check.cases(settingOf(contract, reference, check.tier), 1, 3)) {
        const [first, second] = [frozen(roundTrip(input)), input].map((one) => reference.run(one));
        expect(JSON.stringify(first), check.id).toBe(JSON.stringify(second));
      }
    }
  });
});

it("gives every check an id of its own, made of its claim and a name", async () => {
  const ids = (await Promise.all([...suite.subjects.values()].map(({ checks }) => checks())))
    .flat()
    .map(({ id }) => id);
  expect(ids.filter((id, i) => ids.indexOf(id) !== i || !/^[a-z\d-]+\.[a-z\d-]+\/[a-z\d-]+$/.test(id))).toEqual([]);
});
