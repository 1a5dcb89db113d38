/** Logistic and softmax regression, worked: the optimum, why its gradient is 0, and each query's probabilities. */
import type contracts from "../../contract/linear/logistic.js";
import type { LogisticInput, LogisticOutput, SoftmaxOutput } from "../../contract/linear/logistic.js";
import type { Profile } from "../../core/declaration.js";
import type { Label, Matrix, Vector } from "../../core/fields.js";
import { show } from "../../core/show.js";
import type { Sheet, WorkingsFor } from "../../core/working.js";
import type { LinearModel } from "../../reference/linear/linear-model.js";
import { fitLogistic, fitSoftmax, type LogisticOptions } from "../../reference/linear/logistic.js";
import { sigmoid, softmax } from "../../reference/math/activations.js";
import { argMax, column, transpose, zeros } from "../../reference/math/vectors.js";
import { agrees, tidySum } from "../agreement.js";
import { PROBABILITY_STAGES } from "../classifiers/probabilities.js";
import { type Pen, scoreAt, scoreSlack, scoresOf } from "./scores.js";

/** The arguments of another fit, if a slip has changed the problem. */
function changedProblem(input: LogisticInput, { step, each, profile }: Pen) {
  const rows = each("the training rows", [...input.x.keys()]);
  const l2 = step("the strength of the penalty, l2,", input.l2);
  const declared = profile.conventions.bias;
  const hasBias = step("the decision to fit a bias", declared !== "none");
  const isPenalized = step("the decision to penalise the bias", declared === "penalized");
  const bias = hasBias ? (isPenalized ? "penalized" : "free") : "none";
  if (l2 === input.l2 && bias === declared && rows.length === input.x.length) return undefined;
  const options: LogisticOptions = { bias };
  return [rows.map((i) => input.x[i]), rows.map((i) => input.y[i]), l2, options] as const;
}

function sayConditions({ say, profile }: Pen): void {
  const ofBias = { free: " and Σ(t − p) = 0", penalized: " and Σ(t − p) = l2·b", none: ", with b fixed at 0" };
  say`at the optimum the gradient is 0, which means Σ(t − p)·x = l2·w${ofBias[profile.conventions.bias as "free"]}`;
}

/** Both sides of the conditions for one class, whose probability at each row is `p`. */
function sayBalance({ x, y, l2 }: LogisticInput, name: Label, { weights }: LinearModel, p: Vector, { say }: Pen): void {
  const errors = p.map((chance, i) => Number(y[i] === name) - chance);
  const pulls = transpose(x).map((values) => tidySum(values.map((value, i) => value * errors[i])));
  say`  t − p at the rows = ${errors}, with sum ${tidySum(errors)}`;
  say`  Σ(t − p)·x = ${pulls}, and l2·w = ${weights.map((weight) => l2 * weight)}`;
}

function logistic(input: LogisticInput, sheet: Sheet<LogisticOutput>): LogisticOutput {
  const { say, step, each } = sheet;
  const changed = changedProblem(input, sheet);
  const fit = changed ? fitLogistic(...changed) : (sheet.rightAnswer() as Required<LogisticOutput>);
  const classes = each("the two classes", fit.classes);
  const model = { weights: step("a fitted weight", fit.weights), bias: step("the fitted bias", fit.bias) };
  say`p = sigmoid(w·x + b) is the probability of class ${show(classes[1])}, and t is 1 for its rows, else 0`;
  sayConditions(sheet);
  say`no formula solves this, but a solver finds w = ${model.weights}, b = ${model.bias}, for which`;
  sayBalance(input, classes[1], model, scoresOf(model, input.x).map(sigmoid), sheet);
  const answers = input.queries.map((query) => {
    const score = scoreAt("score z", model, query, sheet);
    const p = step("the sigmoid of the score", sigmoid(score));
    const probabilities = each("a query's probabilities", [p === sigmoid(score) ? sigmoid(-score) : 1 - p, p]);
    const compared = step("the probability that is compared with 0.5", p);
    const prediction = classes[Number(step("the test p > 0.5", compared > step("the threshold of 0.5", 0.5)))];
    say`  p = 1 / (1 + e^−z) = ${p}, so the probabilities of ${classes} are ${probabilities}`;
    say`  the prediction is ${p === 0.5 ? "either class, since they tie" : `the more probable, ${show(prediction)}`}`;
    return { prediction, probabilities };
  });
  const probabilities = answers.map((answer) => answer.probabilities);
  return { predictions: answers.map(({ prediction }) => prediction), classes, probabilities, ...model };
}

function modelsOf(weights: Matrix, biases: Vector): LinearModel[] {
  return weights.map((row, k) => ({ weights: row, bias: biases[k] }));
}

function softmaxRegression(input: LogisticInput, sheet: Sheet<SoftmaxOutput>): SoftmaxOutput {
  const { say, step, each } = sheet;
  const changed = changedProblem(input, sheet);
  const fit = changed ? fitSoftmax(...changed) : (sheet.rightAnswer() as Required<SoftmaxOutput>);
  const classes = each("the classes", fit.classes);
  const [weights, biases] = [step("a fitted weight", fit.weights), step("a fitted bias", fit.biases)];
  const models = modelsOf(weights, biases);
  say`each class has a score z = w·x + b and a probability p = e^z / Σ e^z, and t is 1 for its rows, else 0`;
  sayConditions(sheet);
  say`a solver finds these, and adding the same to every class's w or b changes no probability`;
  const atRows = transpose(models.map((model) => scoresOf(model, input.x))).map(softmax);
  for (const [k, model] of models.entries()) {
    say`class ${show(classes[k])}: w = ${model.weights}, b = ${model.bias}`;
    sayBalance(input, classes[k], model, column(atRows, k), sheet);
  }
  const answers = input.queries.map((query) => {
    const scores = models.map((model) => scoreAt("z", model, query, { ...sheet, say() {} }));
    step("the sigmoid of each class's score", scores.map(sigmoid));
    step("the unnormalised e^z", scores.map(Math.exp));
    const probabilities = step("a class's probability", softmax(scores));
    const prediction = classes[argMax(step("the probability by which the class is chosen", probabilities))];
    say`query ${query}: z = ${scores}`;
    say`  p = ${probabilities}, so the prediction is ${show(prediction)}, or any class that ties`;
    return { prediction, probabilities };
  });
  const probabilities = answers.map((answer) => answer.probabilities);
  return { predictions: answers.map(({ prediction }) => prediction), classes, probabilities, weights, biases };
}

/** A probability moves by at most the largest error in a difference of two scores. */
function followFrom(models: readonly LinearModel[], input: LogisticInput, given: Matrix | undefined, profile: Profile) {
  const expected = transpose(models.map((model) => scoresOf(model, input.queries))).flatMap(softmax);
  const slacks = models.map((model) => scoreSlack(model, [...input.x, ...input.queries], 1, profile));
  const slack = Math.max(...slacks);
  const isNear = agrees(given?.flat(), expected, slack);
  // A slack this wide would call nearly any probabilities right.
  return isNear && slack > 0.1 ? undefined : isNear;
}

const FOLLOW = {
  right: "the probabilities follow from the returned weights and bias",
  wrong: "the probabilities do not follow from the returned weights and bias",
};

export default {
  "logistic.fit": {
    work: logistic,
    stages: [
      {
        ...FOLLOW,
        holds(input, { weights, bias, probabilities }, profile) {
          if (!weights || bias === undefined) return undefined;
          return followFrom(modelsOf([zeros(weights.length), weights], [0, bias]), input, probabilities, profile);
        },
      },
      ...PROBABILITY_STAGES,
    ],
  },
  "softmax.fit": {
    work: softmaxRegression,
    stages: [
      {
        ...FOLLOW,
        holds: (input, { weights, biases, probabilities }, profile) =>
          weights && biases && followFrom(modelsOf(weights, biases), input, probabilities, profile),
      },
      ...PROBABILITY_STAGES,
    ],
  },
} satisfies WorkingsFor<typeof contracts>;
