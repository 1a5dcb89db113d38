import { describe, expect, it } from "vitest";
import { suite } from "../suite.js";
import { localSession } from "../verify/local-session.js";
import { verify } from "../verify/run.js";
import { faultyTarget, firstCatch, rightTargets } from "./testing/audit.js";

for (const subject of suite.subjects.values()) {
  const [right, faults] = [await rightTargets(subject), await subject.faults()];

  describe(subject.op, () => {
    it.each(right)("passes the right implementation $target.name", async ({ target, tiers }) => {
      const { results } = await verify(suite, () => localSession(target), { tiers });
      expect(results.filter(({ status }) => status === "fail")).toEqual([]);
      expect(results.some(({ status }) => status === "pass")).toBe(true);
      if (target.name === "reference") expect(results.filter(({ status }) => status !== "pass")).toEqual([]);
    });

    it.each(faults)("catches the fault $name", async (fault) => {
      expect(await firstCatch(subject, faultyTarget(subject.op, fault))).toBeDefined();
    });
  });
}
