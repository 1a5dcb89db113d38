import { describe, expect, it } from "vitest";
import { suite } from "../suite.js";
import { verify } from "../verify/run/run.js";
import { localSession } from "../verify/transport/local-session.js";
import { faultyTarget, firstCatch, rightTargets } from "./testing/audit.js";

for (const spec of suite.specs.values()) {
  const [right, faults] = [await rightTargets(spec), await spec.faults()];

  describe(spec.op, () => {
    it.each(right)("passes the right implementation $target.name", async ({ target, tiers }) => {
      const { results } = await verify(suite, () => localSession(target), { tiers });
      expect(results.filter(({ status }) => status === "fail")).toEqual([]);
      expect(results.some(({ status }) => status === "pass")).toBe(true);
      if (target.name === "reference") expect(results.filter(({ status }) => status !== "pass")).toEqual([]);
    });

    it.each(faults)("catches the fault $name", async (fault) => {
      expect(await firstCatch(spec, faultyTarget(spec.op, fault), fault.fails)).toBeDefined();
    });
  });
}
