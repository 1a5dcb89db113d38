import type contracts from "../../src/contract/evaluation/ranking.js";
import type { RankingInput } from "../../src/contract/evaluation/ranking.js";
import { memberships } from "../generators/datasets.js";
import { type Draw, listOf } from "../generators/draw.js";
import { named } from "../generators/labels.js";
import { rowCount } from "../generators/sizes.js";
import { anyUnit, inUnit } from "../generators/units.js";
import { negated, renamed } from "../generic/changes.js";
import type { PropertiesFor } from "../property.js";

/** Distinct scores, as probabilities or as margins, which follow the classes closely, loosely or not at all. */
function ranked(draw: Draw, rows = rowCount(draw, 3)): RankingInput {
  const members = memberships(draw, rows, 2);
  const actual = named(draw, members);
  const lead = draw.pick([0, 1, 2, 4]) * rows;
  // Even places for one class and odd ones for the other, so that no two scores meet.
  const places = draw.shuffle(listOf(2 * rows, (i) => 2 * i));
  const levels = members.map((member, i) => places[i] + member * (1 + 2 * (lead >> 1)));
  const top = 1 << (32 - Math.clz32(8 * rows));
  const unit = draw.chance(0.6) ? { offset: 0, scale: 1 / top } : { offset: -8, scale: 32 / top };
  return { actual, scores: inUnit(levels, unit), positive: actual[members.indexOf(Number(draw.chance(0.8)))] };
}

function hasNoTies({ scores }: RankingInput): boolean {
  return new Set(scores).size === scores.length;
}

export default {
  "metrics.ranking": [
    {
      id: "ranking.roc-auc/ordinary",
      about: "Both metrics, on good and on bad rankings without ties.",
      share: 1.5,
      draw: (draw) => ranked(draw),
      assume: hasNoTies,
    },
    {
      id: "ranking.average-precision/rare-positives",
      about: "One to three positive rows among many.",
      share: 0.4,
      draw(draw) {
        const [{ scores }, positives] = [ranked(draw, draw.integer(10, 40)), draw.integer(1, 3)];
        return { actual: draw.shuffle(scores.map((_, i) => Number(i < positives))), scores, positive: 1 };
      },
      assume: hasNoTies,
    },
    {
      id: "ranking.ties/few-scores",
      tier: "edge",
      about: "Many tied scores, scores of exactly 0 and 1, awkward labels, and as few as two rows.",
      share: 1.5,
      draw(draw) {
        const [input, steps] = [ranked(draw, rowCount(draw)), draw.pick([1, 2, 4, 8])];
        return { ...input, scores: input.scores.map(() => draw.integer(0, steps) / steps) };
      },
    },
    {
      id: "ranking.order/real-units",
      tier: "numerics",
      about: "Scores that are tiny, huge, or close together beside a large offset.",
      draw(draw) {
        const input = ranked(draw);
        return { ...input, scores: inUnit(input.scores, anyUnit(draw)) };
      },
    },
    {
      prefix: "ranking.roc-auc/",
      ordinary: (draw, rows) => ranked(draw, rows),
      assume: hasNoTies,
      changes: ({ actual, scores }) => [{ actual: renamed(actual) }, { scores: negated(scores) }],
    },
  ],
} satisfies PropertiesFor<typeof contracts>;
