/** Ranking metrics, worked: the counts at each threshold, and what each threshold adds to the two sums. */
import type contracts from "../../contract/evaluation/ranking.js";
import type { RankingInput, RankingOutput } from "../../contract/evaluation/ranking.js";
import { show } from "../../core/show.js";
import type { Sheet, WorkingsFor } from "../../core/working.js";
import { thresholdCounts } from "../../reference/evaluation/ranking.js";
import { sum } from "../../reference/math/vectors.js";

function work({ actual, scores, positive }: RankingInput, { say, step, each }: Sheet<RankingOutput>): RankingOutput {
  const rows = each("the rows", [...actual.keys()]);
  const sides = rows.map((i) => Number(step("the test of whether a row is positive", actual[i] === positive)));
  const counts = thresholdCounts(
    sides,
    step(
      "the score of a row",
      rows.map((i) => scores[i]),
    ),
    1,
  );
  step("the number of rows", rows.length);
  const negatives = step("the number of negative rows", rows.length - sum(sides));
  const positives = step("the number of positive rows", sum(sides));
  say`P = ${positives} rows are ${show(positive)}, and N = ${negatives} are not`;
  say`each distinct score is a threshold, and TP and FP count the rows that score at least that`;
  const [areas, terms]: number[][] = [[], []];
  let before = { recall: 0, rate: 0 };
  for (const { threshold, ...found } of each("the thresholds", counts)) {
    const fp = step("the count of false positives", found.fp);
    const tp = step("the count of true positives", found.tp);
    const rate = step("the false positive rate", fp / negatives);
    const recall = step("the recall", tp / positives);
    const precision = step("the precision", tp / (tp + fp));
    say`  at ${threshold}: TP = ${tp}, FP = ${fp}, recall = ${recall}, FP / N = ${rate}, precision = ${precision}`;
    step("the recall at the threshold before", before.recall);
    const height = step("the mean height of a strip under the ROC curve", (recall + before.recall) / 2);
    areas.push(step("the width of a strip under the ROC curve", rate - before.rate) * height);
    terms.push(step("the rise in recall", recall - before.recall) * precision);
    before = { recall, rate };
  }
  const rocAuc = step("the area under the ROC curve", sum(each("the strips under the ROC curve", areas)));
  say`ROC AUC = Σ rise in FP / N · mean of this recall and the one before = Σ ${areas} = ${rocAuc}`;
  const averagePrecision = step("the average precision", sum(each("the terms of the average precision", terms)));
  say`average precision = Σ rise in recall · precision = Σ ${terms} = ${averagePrecision}`;
  return { rocAuc, averagePrecision };
}

/** Neither metric follows from the other, so an answer shows no stages. */
export default { "metrics.ranking": { work } } satisfies WorkingsFor<typeof contracts>;
