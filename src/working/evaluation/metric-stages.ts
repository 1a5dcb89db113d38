/** How the parts of an answer about a classifier's metrics must follow from one another. */
import type {
  BinaryMetricsInput,
  BinaryMetricsOutput,
  ConfusionInput,
  ConfusionOutput,
  MulticlassMetricsOutput,
} from "../../contract/evaluation/metrics.js";
import type { Label, Vector } from "../../core/fields.js";
import type { Stage } from "../../core/working.js";
import { macroAverage } from "../../reference/evaluation/metrics.js";
import { dot, sum, transpose } from "../../reference/math/vectors.js";
import { agrees } from "../agreement.js";

/** Enough for float32, and for a small constant that is added to each denominator. */
const SLACK = 3e-4;

/** 0/0 counts as 0. */
export function harmonicMean(a: number, b: number): number {
  return (2 * a * b) / (a + b) || 0;
}

function zeroed(scores: Vector): Vector {
  return scores.map((score) => score || 0);
}

function countsOf(labels: readonly Label[], list: readonly Label[]): Vector {
  return labels.map((name) => list.filter((label) => label === name).length);
}

const LABELS_STAGE: Stage<ConfusionInput, { readonly labels: readonly Label[] }> = {
  right: "the labels are those of the two lists, once each",
  wrong: "the labels are not those of the two lists, once each",
  holds({ actual, predicted }, { labels }) {
    const all = new Set([...actual, ...predicted]);
    return labels.length === all.size && all.isSubsetOf(new Set(labels));
  },
};

export const CONFUSION_STAGES: readonly Stage<ConfusionInput, ConfusionOutput>[] = [
  LABELS_STAGE,
  {
    right: "each row of the matrix sums to its class's count in actual",
    wrong: "a row of the matrix does not sum to its class's count in actual",
    holds: ({ actual }, { labels, matrix }) => agrees(matrix.map(sum), countsOf(labels, actual), 0),
  },
  {
    right: "each column of the matrix sums to its class's count in predicted",
    wrong: "a column of the matrix does not sum to its class's count in predicted",
    holds: ({ predicted }, { labels, matrix }) => agrees(transpose(matrix).map(sum), countsOf(labels, predicted), 0),
  },
];

export const BINARY_STAGES: readonly Stage<BinaryMetricsInput, BinaryMetricsOutput>[] = [
  {
    right: "F1 is the harmonic mean of the returned precision and recall",
    wrong: "F1 is not the harmonic mean of the returned precision and recall",
    holds(_, { precision, recall, f1 }) {
      if (precision === undefined || recall === undefined || f1 === undefined) return undefined;
      return agrees(f1 || 0, harmonicMean(precision, recall), SLACK);
    },
  },
  {
    right: "the negative predictive value and the false omission rate sum to 1",
    wrong: "the negative predictive value and the false omission rate do not sum to 1",
    holds({ predicted, positive }, { negativePredictiveValue, falseOmissionRate }) {
      if (falseOmissionRate === undefined || predicted.every((label) => label === positive)) return undefined;
      return agrees(negativePredictiveValue, 1 - falseOmissionRate, SLACK);
    },
  },
];

type MulticlassStage = Stage<ConfusionInput, MulticlassMetricsOutput>;

function macroStage(name: string, field: "precision" | "recall" | "f1"): MulticlassStage {
  const macro = ({ precision: "macroPrecision", recall: "macroRecall", f1: "macroF1" } as const)[field];
  return {
    right: `macro ${name} is the mean of the returned ${name} of each class`,
    wrong: `macro ${name} is not the mean of the returned ${name} of each class`,
    holds({ actual, predicted }, output, { conventions }) {
      const counts = countsOf(output.labels, field === "precision" ? predicted : actual);
      const isSkipped = field !== "f1" && conventions.undefinedScores === "skipped";
      const scores = output[field]?.filter((_, k) => !isSkipped || counts[k] > 0);
      return agrees(output[macro], scores && macroAverage(scores), SLACK);
    },
  };
}

export const MULTICLASS_STAGES: readonly MulticlassStage[] = [
  LABELS_STAGE,
  {
    right: "each class's F1 is the harmonic mean of its returned precision and recall",
    wrong: "a class's F1 is not the harmonic mean of its returned precision and recall",
    holds: (_, { precision, recall, f1 }) =>
      agrees(f1 && zeroed(f1), recall && precision?.map((value, k) => harmonicMean(value, recall[k])), SLACK),
  },
  macroStage("precision", "precision"),
  macroStage("recall", "recall"),
  macroStage("F1", "f1"),
  {
    right: "weighted F1 weights the returned F1 of each class by its count in actual",
    wrong: "weighted F1 does not weight the returned F1 of each class by its count in actual",
    holds: ({ actual }, { labels, f1, weightedF1 }) =>
      agrees(weightedF1, f1 && dot(zeroed(f1), countsOf(labels, actual)) / actual.length, SLACK),
  },
];
