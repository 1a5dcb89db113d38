/** The penalised cross-entropy at an answer of logistic or softmax regression. */
import type { LogisticInput, LogisticOutput, SoftmaxOutput } from "../../contract/linear/logistic.js";
import type { Objective } from "../../core/check.js";
import type { Profile } from "../../core/declaration.js";
import type { Label, Matrix } from "../../core/fields.js";
import { answeredLine, type Given, halfSquare, lineAt } from "./answered-model.js";

/** A smaller probability may have been found as 1 minus another, and then has few digits. */
const LEAST_TELLING_PROBABILITY = 1e-6;

/** For each class, w and then b. */
export interface Model {
  readonly classes: readonly Label[];
  readonly lines: Matrix;
}

/** The log-odds of class `k` against the first at each query. */
function logOdds({ probabilities = [] }: Pick<SoftmaxOutput, "probabilities">, k: number): Given {
  return probabilities.map((row) =>
    Math.min(row[0], row[k]) < LEAST_TELLING_PROBABILITY ? undefined : Math.log(row[k] / row[0]),
  );
}

/** Without `classes`, the weights may score either class, so there are two models. */
export function logisticModels({ y, queries }: LogisticInput, output: LogisticOutput, profile: Profile): Model[] {
  const line = answeredLine(output, queries, logOdds(output, 1), profile);
  const orders = output.classes ? [output.classes] : [[...new Set(y)], [...new Set(y)].reverse()];
  return line ? orders.map((classes) => ({ classes, lines: [line.map(() => 0), line] })) : [];
}

/** Adding the same to every class's parameters gives an equal answer. They are centred, which has the least penalty. */
export function softmaxModels({ queries }: LogisticInput, output: SoftmaxOutput, profile: Profile): Model[] {
  const { classes = [], weights, biases } = output;
  const lines = classes.map((_, k) => {
    const given = {
      weights: weights?.[k].map((weight, j) => weight - weights[0][j]),
      bias: biases && biases[k] - biases[0],
    };
    return answeredLine(given, queries, logOdds(output, k), profile);
  });
  if (lines.length === 0 || !lines.every((line) => line !== undefined)) return [];
  const means = lines[0].map((_, j) => lines.reduce((total, line) => total + line[j], 0) / lines.length);
  return [{ classes, lines: lines.map((line) => line.map((value, j) => value - means[j])) }];
}

export function crossEntropyObjective(
  { x, y, l2 }: LogisticInput,
  answered: readonly Model[],
  optimum: Model,
  profile: Profile,
): Objective | undefined {
  function valueAt({ classes, lines }: Model): number {
    const penalty = l2 * lines.reduce((total, line) => total + halfSquare(line, profile), 0);
    return x.reduce((total, row, i) => {
      const scores = lines.map((line) => lineAt(line, row));
      const top = Math.max(...scores);
      const odds = scores.reduce((sum, score) => sum + Math.exp(score - top), 0);
      return total + (top - scores[classes.indexOf(y[i])]) + Math.log(odds);
    }, penalty);
  }
  const value = Math.min(...answered.map(valueAt));
  const start = x.length * Math.log(optimum.classes.length);
  return Number.isFinite(value)
    ? { name: "penalised cross-entropy", value, least: valueAt(optimum), start }
    : undefined;
}
