import type contracts from "../../contract/evaluation/metrics.js";
import type { VariantsFor } from "../../core/check.js";
import { restrictedTo, withAverages, withOutcomes } from "../../faults/evaluation/metric-steps.js";
import { inFloat32, mapNumbers } from "../../faults/generic/changes.js";
import reference, { macroAverage } from "../../reference/evaluation/metrics.js";

const { run: confusion } = reference["metrics.confusion"];
const { run: binary } = reference["metrics.binary"];
const { run: multiclass } = reference["metrics.multiclass"];

export default {
  "metrics.confusion": [
    { name: "labels in descending order", run: restrictedTo((_, labels) => labels.toReversed()) },
    {
      name: "labels as they first appear",
      run: restrictedTo(({ actual, predicted }) => [...new Set([...predicted, ...actual])]),
    },
    {
      name: "labels are positions, and there are at most two",
      declaration: { labels: "indices", limits: { classes: 2 } },
      run: restrictedTo((_, labels) => labels.map((_name, position) => position)),
    },
    { name: "integer labels", declaration: { labels: "integers" }, run: confusion },
  ],
  "metrics.binary": [
    { name: "0/0 is 0", run: (input) => mapNumbers(binary(input), (score) => score || 0) },
    {
      name: "F1 from precision and recall, and specificity from its complement",
      run: withOutcomes(({ tp, fp, fn, tn }) => {
        const [precision, recall] = [tp / (tp + fp), tp / (tp + fn)];
        return { f1: (2 * precision * recall) / (precision + recall), specificity: 1 - fp / (fp + tn) };
      }),
    },
    { name: "only precision", run: (input) => ({ precision: binary(input).precision }) },
    {
      name: "float32, on the labels 0 and 1",
      declaration: { precision: "float32", labels: "indices" },
      run: (input) => inFloat32(binary(input)),
    },
  ],
  "metrics.multiclass": [
    {
      name: "0/0 is left out of the averages",
      declaration: { conventions: { undefinedScores: "skipped" } },
      run: withAverages(({ precision, recall }) => ({
        macroPrecision: macroAverage(precision.filter(Number.isFinite)),
        macroRecall: macroAverage(recall.filter(Number.isFinite)),
      })),
    },
    {
      name: "only recall, in descending order, with 0/0 as 0",
      run(input) {
        const { labels, recall = [] } = multiclass(input);
        return { labels: labels.toReversed(), recall: recall.map((score) => score || 0).reverse() };
      },
    },
    { name: "float32", declaration: { precision: "float32" }, run: (input) => inFloat32(multiclass(input)) },
  ],
} satisfies VariantsFor<typeof contracts>;
