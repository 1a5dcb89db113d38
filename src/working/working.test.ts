import { describe, expect, it } from "vitest";
import { admit } from "../core/admit.js";
import { profileOf } from "../core/declaration.js";
import { judge } from "../core/judge.js";
import { suite } from "../suite.js";
import { blankSheet, MOST_CHARACTERS_WORKED, workingOf } from "../verify/working/lines.js";

/** A few inputs from every check, under the default conventions and each other one in turn. */
async function* casesOf({ contract, checks }, tiers) {
  const others = Object.entries(contract.conventions ?? {}).flatMap(([name, { values }]) =>
    values.slice(1).map((value) => ({ [name]: value })),
  );
  for (const check of (await checks()).filter(({ tier }) => tiers.includes(tier))) {
    for (const conventions of [{}, ...others]) {
      const profile = profileOf(contract, { accepts: contract.inputShape.optional, conventions }, check.tier);
      for (const drawn of check.cases(profile, 0, 4)) {
        const { input } = admit(contract, drawn, profile);
        if (input && JSON.stringify(input).length < MOST_CHARACTERS_WORKED / 10) yield { id: check.id, input, profile };
      }
    }
  }
}

describe.each([...suite.specs.values()])("the worked solution of $op", (spec) => {
  it("leads to a right answer, in lines that are all filled in", async () => {
    const { work } = await spec.working();
    for await (const { id, input, profile } of casesOf(spec, ["core", "edge"])) {
      const { verdict } = judge(spec, input, work(input, blankSheet(spec, input, profile)), profile);
      expect(verdict.status, `${id} ${JSON.stringify(input)}: ${verdict.message}`).not.toBe("fail");
      const lines = await workingOf(spec, input, profile);
      expect(lines.length, id).toBeGreaterThan(0);
      expect(lines.join("\n"), id).not.toMatch(/[^"]undefined[^"]|\[object/);
    }
  });

  it("has no stage that a right answer breaks", async () => {
    const { stages = [] } = await spec.working();
    for await (const { id, input, profile } of casesOf(spec, ["core", "edge", "numerics"])) {
      const broken = stages.filter(({ holds }) => holds(input, spec.oracle.solve(input, profile), profile) === false);
      expect(
        broken.map(({ wrong }) => wrong),
        id,
      ).toEqual([]);
    }
  });
});
