import { LOSS_NAMES } from "../../src/contract/networks/loss-fields.js";
import type contracts from "../../src/contract/networks/losses.js";
import type { LossInput, LossName } from "../../src/contract/networks/losses.js";
import { fail, PASS } from "../../src/core/verdict.js";
import { relativeSlack } from "../../src/oracle/judging/tolerances.js";
import { gridValue } from "../generators/datasets.js";
import { type Draw, listOf } from "../generators/draw.js";
import { largeRowCount, rowCount } from "../generators/sizes.js";
import { anyUnit, inUnit, offsetUnit } from "../generators/units.js";
import type { PropertiesFor } from "../property.js";
import { targetsFor } from "./targets.js";

const DISTANCES = ["squared", "absolute"] as const;
const ENTROPIES = ["binaryCrossEntropy", "crossEntropy"] as const;

function scored(
  draw: Draw,
  loss: LossName,
  rows = rowCount(draw, 1),
  score = (): number => gridValue(draw, 4, 1 / 64),
): LossInput {
  const outputs = draw.integer(1, draw.pick(rows > 8 ? [1, 2] : [1, 2, 4, 20])) + Number(loss === "crossEntropy");
  return { loss, scores: listOf(rows, () => listOf(outputs, score)), y: targetsFor(draw, loss, rows, outputs) };
}

export default {
  "loss.evaluate": [
    {
      id: "loss.distance/ordinary",
      about: "Squared and absolute errors, over rows and outputs.",
      draw: (draw) => scored(draw, draw.pick(DISTANCES)),
    },
    {
      id: "loss.margin/ordinary",
      about: "Scores on the wrong side, inside the margin and beyond it.",
      share: 0.6,
      draw: (draw) => scored(draw, "hinge"),
      // Targets of one class are in the edge tier.
      assume: ({ y }) => new Set(y.flat()).size === 2,
    },
    {
      id: "loss.cross-entropy/ordinary",
      about: "Both cross-entropies, at moderate scores.",
      draw: (draw) => scored(draw, draw.pick(ENTROPIES)),
    },
    {
      id: "learning.minimise-loss/adds-over-datasets",
      about: "The loss of two datasets joined is the sum of their losses, or the weighted mean where losses are means.",
      share: 0.4,
      draw: (draw) => scored(draw, draw.pick(LOSS_NAMES), draw.integer(2, 12)),
      assume: ({ y }) => y.length > 1,
      async relate({ loss, scores, y }, { total }, ask, profile) {
        const cut = Math.ceil(y.length / 3);
        const first = await ask({ loss, scores: scores.slice(0, cut), y: y.slice(0, cut) });
        const second = await ask({ loss, scores: scores.slice(cut), y: y.slice(cut) });
        const [a, b] = profile.conventions.reduction === "sum" ? [1, 1] : [cut / y.length, 1 - cut / y.length];
        const joined = a * first.total + b * second.total;
        if (Math.abs(total - joined) <= 4 * relativeSlack(profile) * (1 + joined)) return PASS;
        return fail("total", `the first ${cut} rows and the rest come to ${joined}, but all together to ${total}`);
      },
    },
    {
      id: "loss.margin/kinks-and-ties",
      tier: "edge",
      about: "Scores of −1, 0 and 1: on the margin, on the boundary, equal to their targets or to each other.",
      draw: (draw) => scored(draw, draw.pick(LOSS_NAMES), draw.integer(1, 4), () => draw.integer(-1, 1)),
    },
    {
      id: "loss.margin/like-targets",
      tier: "edge",
      about: "Every row has the same target, so the other classes never occur.",
      share: 0.4,
      draw(draw) {
        const { loss, scores, y } = scored(draw, draw.pick(["hinge", "hinge", ...ENTROPIES]), draw.integer(1, 4));
        return { loss, scores, y: y.map(() => y[0]) };
      },
    },
    {
      id: "loss.cross-entropy/extreme-scores",
      tier: "numerics",
      about: "Scores so large that a probability rounds to 0 or 1, or an exponential overflows.",
      draw(draw) {
        const scale = draw.pick([4, 16, 64, 256, 65_536]);
        return scored(draw, draw.pick(ENTROPIES), draw.integer(1, 5), () => scale * gridValue(draw, 4, 1 / 64));
      },
    },
    {
      id: "loss.cross-entropy/common-shift",
      tier: "numerics",
      about: "A large number added to all of a row's scores changes nothing, whatever is added to other rows.",
      share: 0.4,
      draw(draw) {
        const { loss, scores, y } = scored(draw, "crossEntropy", draw.integer(1, 5));
        const { offset } = offsetUnit(draw, 100_000);
        return { loss, y, scores: scores.map((row) => inUnit(row, { offset: offset * draw.pick([-1, 1]), scale: 1 })) };
      },
    },
    {
      id: "loss.distance/real-units",
      tier: "numerics",
      about: "Timestamps, years, and tiny or huge units.",
      share: 0.6,
      draw(draw) {
        const [{ loss, scores, y }, unit] = [scored(draw, draw.pick(DISTANCES)), anyUnit(draw)];
        return { loss, scores: scores.map((row) => inUnit(row, unit)), y: y.map((row) => inUnit(row, unit)) };
      },
    },
    {
      prefix: "learning.minimise-loss/",
      ordinary: (draw, rows) => scored(draw, draw.pick(DISTANCES), rows),
      "many-rows": { draw: (draw) => scored(draw, draw.pick(LOSS_NAMES), largeRowCount(draw)) },
      without: ["asked-again"],
    },
  ],
} satisfies PropertiesFor<typeof contracts>;
