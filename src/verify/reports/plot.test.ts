import { expect, it } from "vitest";
import { profileOf } from "../../core/declaration.js";
import { goldenFileOf, suite } from "../../suite.js";
import { rightAnswer } from "../diagnose/likeness.js";
import { plotsOf } from "./plot.js";
import { sceneOf } from "./scene.js";

it("draws each small golden, with no ring on a right answer and no number that is not finite", () => {
  const drawn = new Set<string>();
  for (const spec of suite.specs.values()) {
    const { op, contract } = spec;
    for (const { id, input } of goldenFileOf(op).goldens.slice(0, 8)) {
      const expected = rightAnswer(spec, input, profileOf(contract, { accepts: contract.inputShape.optional }));
      const scene = sceneOf(contract, { input, expected, output: expected });
      if (!scene) continue;
      drawn.add(op);
      expect(plotsOf(scene).source, id).not.toMatch(/NaN|Infinity|◯|no answer to draw/);
    }
  }
  expect([...drawn]).toEqual(
    expect.arrayContaining(["kmeans.fit", "knn.classify", "polynomial.fit", "svm.fit", "tree.regress"]),
  );
});
