import type contracts from "../../src/contract/linear/kernel-svm.js";
import type { KernelSvmInput } from "../../src/contract/linear/kernel-svm.js";
import type { Draw } from "../generators/draw.js";
import { featureCount } from "../generators/sizes.js";
import { inUnits, scaledUnit, sharedUnits, type Unit } from "../generators/units.js";
import { askingAgain } from "../generic/changes.js";
import type { PropertiesFor } from "../property.js";
import { awkward, curved, isTractable, withQueries, withStrayLast } from "./kernel-inputs.js";

/** Many rows weigh as a large c does, and crowded on one line they keep a plain SMO far from the optimum. */
function ordinary(draw: Draw, rows: number, features = featureCount(draw, 4)): KernelSvmInput {
  const isCrowded = rows > 24;
  const problem = curved(draw, "rbf", rows, isCrowded ? Math.max(2, features) : features);
  return withQueries(draw, withStrayLast(isCrowded ? { ...problem, c: 1 } : problem));
}

/** The same problem in other units, of one scale for all columns. */
function measuredIn(input: KernelSvmInput, units: readonly Unit[]): KernelSvmInput {
  const [{ scale }] = units;
  const [x, queries] = [inUnits(input.x, units), inUnits(input.queries, units)];
  return { ...input, x, queries, gamma: input.gamma / (scale * scale) };
}

export default {
  "kernelSvm.fit": [
    {
      id: "kernel.rbf/curved-boundary",
      about: "With the RBF kernel, the scores are those of the dual's optimum.",
      share: 0.3,
      draw: (draw) => withQueries(draw, curved(draw, "rbf")),
      assume: isTractable,
    },
    {
      id: "kernel.polynomial/curved-boundary",
      about: "With a polynomial kernel of degree 1 to 5, the scores are those of the dual's optimum.",
      needs: ["degree"],
      share: 0.3,
      draw: (draw) => withQueries(draw, curved(draw, "polynomial")),
      assume: isTractable,
    },
    {
      id: "kernel.polynomial/asked-again",
      about: "A request that differs from the one before only in its degree gets its own answer.",
      needs: ["degree"],
      share: 0.03,
      draw: (draw) => withQueries(draw, curved(draw, "polynomial", 6)),
      assume: isTractable,
      relate: askingAgain(({ degree }: KernelSvmInput) => [{ degree: degree === 2 ? 3 : 2 }]),
    },
    {
      id: "kernel.dual/repeats-and-contradictions",
      tier: "edge",
      about: "Repeated rows, rows with both labels, constant columns, and two rows.",
      share: 0.3,
      draw: (draw) => awkward(draw, "rbf"),
      assume: isTractable,
    },
    {
      id: "kernel.polynomial/repeats-and-contradictions",
      tier: "edge",
      about: "Such rows again, which often outnumber the features that a polynomial kernel stands for.",
      needs: ["degree"],
      share: 0.2,
      draw: (draw) => awkward(draw, "polynomial"),
      assume: isTractable,
    },
    {
      id: "kernel.rbf/real-units",
      tier: "numerics",
      about: "Timestamps, and tiny or huge units with a gamma to match.",
      share: 0.25,
      draw(draw) {
        const input = withQueries(draw, curved(draw, "rbf", draw.integer(4, 9)));
        return measuredIn(input, sharedUnits(draw, input.x[0].length));
      },
      assume: isTractable,
    },
    {
      id: "kernel.polynomial/real-units",
      tier: "numerics",
      about: "Tiny or huge units, with a gamma to match.",
      needs: ["degree"],
      share: 0.1,
      draw(draw) {
        const [input, unit] = [withQueries(draw, curved(draw, "polynomial", draw.integer(4, 9))), scaledUnit(draw)];
        return measuredIn(
          input,
          input.x[0].map(() => unit),
        );
      },
      assume: isTractable,
    },
    {
      prefix: "kernel.dual/",
      ordinary,
      assume: isTractable,
      changes: ({ x, y, c, gamma }) => [
        { x: x.toReversed() },
        { y: y.map((sign) => (sign === 1 ? -1 : 1)) },
        { c: c / 4 },
        { gamma: gamma / 2 },
      ],
      "asked-again": { share: 0.03 },
      "many-queries": { share: 0.01 },
      "round-sizes": { share: 0.16 },
      "many-rows": { share: 0.01, draw: (draw) => ordinary(draw, draw.integer(133, 140), featureCount(draw, 2)) },
      without: ["thousand-rows"],
    },
  ],
} satisfies PropertiesFor<typeof contracts>;
