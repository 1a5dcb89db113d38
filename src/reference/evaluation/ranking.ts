/** Metrics of how well scores rank one class above another, from one sort and one pass. See spec/ranking.md. */
import type contracts from "../../contract/evaluation/ranking.js";
import type { Label, Vector } from "../../core/fields.js";
import type { OperationsFor } from "../../core/target.js";
import { checkLabels, checkVector, demand } from "../math/arguments.js";
import { indices } from "../math/vectors.js";

/** The positive and the negative rows that score at least `threshold`. */
export interface ThresholdCounts {
  readonly threshold: number;
  readonly tp: number;
  readonly fp: number;
}

export interface RankingMetrics {
  readonly rocAuc: number;
  readonly averagePrecision: number;
}

/** One entry for each distinct score, from the highest down. */
export function thresholdCounts(actual: readonly Label[], scores: Vector, positive: Label): ThresholdCounts[] {
  checkLabels("actual", actual);
  checkVector("scores", scores, actual.length);
  demand(new Set(actual).size === 2, "actual", "must hold exactly two distinct labels");
  demand(actual.includes(positive), "positive", "is not in actual");
  const order = indices(scores.length).sort((a, b) => scores[b] - scores[a]);
  const counts: ThresholdCounts[] = [];
  let tp = 0;
  for (const [place, row] of order.entries()) {
    if (actual[row] === positive) tp++;
    const isLastOfItsScore = place === order.length - 1 || scores[order[place + 1]] !== scores[row];
    if (isLastOfItsScore) counts.push({ threshold: scores[row], tp, fp: place + 1 - tp });
  }
  return counts;
}

export function metricsOfThresholds(counts: readonly Omit<ThresholdCounts, "threshold">[]): RankingMetrics {
  const { tp: positives, fp: negatives } = counts[counts.length - 1];
  let [area, precisions, before] = [0, 0, { tp: 0, fp: 0 }];
  for (const { tp, fp } of counts) {
    // AUC = Σ (FP − FP before) · (TP + TP before) / 2, over P·N
    area += ((fp - before.fp) * (tp + before.tp)) / 2;
    // AP = Σ (TP − TP before) · TP / (TP + FP), over P
    precisions += ((tp - before.tp) * tp) / (tp + fp);
    before = { tp, fp };
  }
  return { rocAuc: area / (positives * negatives), averagePrecision: precisions / positives };
}

export function rankingMetrics(actual: readonly Label[], scores: Vector, positive: Label): RankingMetrics {
  return metricsOfThresholds(thresholdCounts(actual, scores, positive));
}

export default {
  "metrics.ranking": { run: ({ actual, scores, positive }) => rankingMetrics(actual, scores, positive) },
} satisfies OperationsFor<typeof contracts>;
