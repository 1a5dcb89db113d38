import type { Classification } from "../../contract/classifiers/probability-fields.js";
import type contracts from "../../contract/linear/logistic.js";
import type { LogisticInput, LogisticOutput, SoftmaxOutput } from "../../contract/linear/logistic.js";
import type { Fault, FaultsFor } from "../../core/check.js";
import type { Matrix, Vector } from "../../core/fields.js";
import { crossEntropy, type Objective } from "../../reference/linear/cross-entropy.js";
import {
  classifyByArgMax,
  designOf,
  fitLeastSquaresClassifier,
  fitLogistic,
  fitSoftmax,
  type LinearClassifier,
  type LogisticModel,
  type LogisticOptions,
  linearClassScores,
  modelOf,
  predictLogistic,
  predictSoftmax,
} from "../../reference/linear/logistic.js";
import type { Expansion } from "../../reference/linear/newton.js";
import { sigmoid } from "../../reference/math/activations.js";
import { classifyByScores } from "../../reference/math/classification.js";
import { classesOf } from "../../reference/math/labels.js";
import { dot, mean, meanRow, subtract, transpose, zeros } from "../../reference/math/vectors.js";
import { firstFeatures } from "../generic/changes.js";
import { byProducts, classifierFaults } from "../generic/probability-faults.js";
import { firstBatchOfQueries, staleField } from "../generic/requests.js";
import { solveUnguarded } from "./unguarded-solve.js";

type Run<Output> = (input: LogisticInput, options?: LogisticOptions) => Output;

export function lineAnswer(model: LogisticModel, queries: Matrix): Required<LogisticOutput> {
  return { ...predictLogistic(model, queries), ...model };
}

export function planesAnswer(model: LinearClassifier, queries: Matrix): Required<SoftmaxOutput> {
  return { ...predictSoftmax(model, queries), ...model };
}

export const logistic: Run<Required<LogisticOutput>> = ({ x, y, l2, queries }, options) =>
  lineAnswer(fitLogistic(x, y, l2, options), queries);
export const softmax: Run<Required<SoftmaxOutput>> = ({ x, y, l2, queries }, options) =>
  planesAnswer(fitSoftmax(x, y, l2, options), queries);

/** The faults that both operations share. */
function objectiveFaults(run: Run<Required<Classification>>): Fault<LogisticInput, Classification>[] {
  const withL2 = (change: (l2: number, rows: number) => number) => (input: LogisticInput) =>
    run({ ...input, l2: change(input.l2, input.x.length) });
  const penaltyCure = "Add ½·l2·‖w‖² to the summed loss, and so l2·w to its gradient.";
  return [
    {
      name: "penalty-a-tenth-off",
      mistake: "the penalty is about 10% too strong",
      cure: penaltyCure,
      run: withL2((l2) => 1.1 * l2),
    },
    {
      name: "penalty-doubled",
      mistake: "the penalty is l2·‖w‖², without the ½",
      cure: penaltyCure,
      run: withL2((l2) => 2 * l2),
    },
    {
      name: "mean-loss",
      mistake: "the loss is averaged over the rows, but the penalty is not",
      cure: "Sum the loss, or divide l2 by the number of rows too.",
      run: withL2((l2, rows) => l2 * rows),
    },
    {
      name: "l2-as-c",
      mistake: "l2 is used as C, which is its reciprocal",
      cure: "Pass C = 1 / l2.",
      run: withL2((l2) => 1 / l2),
    },
    { name: "ignores-l2", mistake: "l2 is always 1", cure: "Use the given l2.", run: withL2(() => 1) },
    {
      name: "no-intercept",
      mistake: "no bias is fitted",
      cure: 'Add a column of ones that is not penalised, or declare the convention "bias": "none".',
      run: (input) => run(input, { bias: "none" }),
    },
    {
      name: "penalized-bias",
      mistake: "the bias is penalised with the weights",
      cure: 'Leave the bias out of the penalty, or declare the convention "bias": "penalized".',
      run: (input) => run(input, { bias: "penalized" }),
    },
    {
      name: "standardises",
      mistake: "the columns are scaled to variance 1, which changes what the penalty means",
      cure: "Turn the scaling off, or scale each weight's penalty to match.",
      run(input) {
        const means = meanRow(input.x);
        const spreads = transpose(input.x).map(
          (column, j) => Math.sqrt(mean(column.map((value) => (value - means[j]) ** 2))) || 1,
        );
        const [x, queries] = [input.x, input.queries].map((rows) =>
          rows.map((row) => row.map((value, j) => value / spreads[j])),
        );
        const { predictions, classes, probabilities } = run({ ...input, x, queries });
        return { predictions, classes, probabilities };
      },
    },
    {
      name: "repeats-dropped",
      mistake: "repeated rows count only once",
      cure: "Keep every row, or weigh each distinct row by its count.",
      run(input) {
        const keys = input.x.map((row, i) => JSON.stringify([row, input.y[i]]));
        const isFirst = (_: unknown, i: number): boolean => keys.indexOf(keys[i]) === i;
        return run({ ...input, x: input.x.filter(isFirst), y: input.y.filter(isFirst) });
      },
    },
    {
      name: "eight-features",
      mistake: "only the first eight features are fitted",
      cure: "Finish the loop over the features that are left after the last whole block.",
      run: (input) => run({ ...input, x: firstFeatures(input.x, 8) }),
    },
    {
      name: "least-squares",
      mistake: "the squared error of the scores is minimised, not the cross-entropy",
      cure: "Pass the scores through the sigmoid or softmax, and follow the gradient Xᵀ(p − y).",
      run: ({ x, y, queries }) => ({ predictions: classifyByArgMax(fitLeastSquaresClassifier(x, y), queries) }),
    },
    ...classifierFaults(run),
    staleField<LogisticInput, Classification>(run, "y"),
    staleField<LogisticInput, Classification>(run, "l2"),
    firstBatchOfQueries<LogisticInput, Classification>(run),
  ];
}

/** A hundred steps from 0 on the centred rows, with no look at the loss. What comes of them may be NaN. */
function bySteps(stepAt: (here: Expansion, objective: Objective) => Vector): (input: LogisticInput) => LogisticOutput {
  return ({ x, y, l2, queries }) => {
    const origin = meanRow(x);
    const design = { ...designOf(x, y, l2), origin, rows: x.map((row) => [...subtract(row, origin), 1]) };
    const { classes, strengths } = design;
    const objective = { ...design, penalty: strengths.map((strength, j) => zeros(strengths.length).with(j, strength)) };
    let parameters = zeros(strengths.length);
    for (let step = 0; step < 100; step++) {
      parameters = subtract(parameters, stepAt(crossEntropy(objective, parameters), objective));
    }
    const { weights, bias } = modelOf(parameters, design);
    const scores = queries.map((query) => dot(weights, query) + bias);
    const probabilities = scores.map((score) => [sigmoid(-score), sigmoid(score)]);
    return { predictions: scores.map((score) => classes[Number(score > 0)]), classes, probabilities, weights, bias };
  };
}

/** A step down the gradient, at a rate that is safe for any data. */
function descentStep({ gradient }: Expansion, { rows, penalty }: Objective): Vector {
  const rate = 1 / rows.reduce((total, row) => total + dot(row, row) / 4, penalty[0][0]);
  return gradient.map((slope) => rate * slope);
}

export default {
  "logistic.fit": [
    ...objectiveFaults(logistic),
    {
      name: "stops-early",
      mistake: "gradient descent stops after 100 steps, converged or not",
      cure: "Go on until the gradient is small, or use Newton's method.",
      run: bySteps(descentStep),
    },
    {
      name: "undamped-newton",
      mistake: "Newton's method always takes its whole step, and diverges",
      cure: "Halve the step until the loss falls.",
      run: bySteps(({ hessian, gradient }) => solveUnguarded(hessian, gradient)),
    },
    {
      name: "threshold-on-score",
      mistake: "the score, not the probability, is compared with ½",
      cure: "Compare the score with 0.",
      run({ x, y, l2, queries }) {
        const model = fitLogistic(x, y, l2);
        const { predictions } = predictLogistic({ ...model, bias: model.bias - 0.5 }, queries);
        return { ...lineAnswer(model, queries), predictions };
      },
    },
    {
      name: "weights-score-first-class",
      mistake: "the weights score classes[0]",
      cure: "Negate the weights and the bias, or swap the classes.",
      run(input) {
        const answer = logistic(input);
        return { ...answer, weights: answer.weights.map((weight) => -weight), bias: -answer.bias };
      },
    },
    {
      name: "sigmoid-overflows",
      mistake: "the sigmoid is computed as eᶻ / (1 + eᶻ), which is NaN for a large score",
      cure: "Exponentiate only −|z|.",
      run(input) {
        const { classes, weights, bias } = logistic(input);
        return byProducts(
          classes,
          input.queries.map((query) => [0, dot(weights, query) + bias]),
        );
      },
    },
  ],
  "softmax.fit": [
    ...objectiveFaults(softmax),
    {
      name: "one-against-the-rest",
      mistake: "each class is fitted against the rest by itself",
      cure: "Minimise one cross-entropy over all the classes together.",
      run({ x, y, l2, queries }) {
        const classes = classesOf(y);
        const models = classes.map((name) =>
          fitLogistic(
            x,
            y.map((label) => Number(label === name)),
            l2,
          ),
        );
        return classifyByScores(
          classes,
          queries.map((query) => models.map(({ weights, bias }) => Math.log(sigmoid(dot(weights, query) + bias)))),
        );
      },
    },
    {
      name: "two-classes-as-logistic",
      mistake: "two classes get one weight vector with the full penalty",
      cure: "With one vector for two classes, halve l2.",
      run: (input) => softmax(new Set(input.y).size === 2 ? { ...input, l2: 2 * input.l2 } : input),
    },
    {
      name: "softmax-overflows",
      mistake: "the scores are exponentiated as they are, and overflow",
      cure: "Subtract the highest score first.",
      run({ x, y, l2, queries }) {
        const model = fitSoftmax(x, y, l2);
        return byProducts(model.classes, linearClassScores(model, queries));
      },
    },
  ],
} satisfies FaultsFor<typeof contracts>;
