/** What the three kinds of naive Bayes share: the priors, each class's score, and the probabilities. */
import type { Classification } from "../../contract/classifiers/probability-fields.js";
import type { Label, Vector } from "../../core/fields.js";
import { show } from "../../core/show.js";
import type { Sheet } from "../../core/working.js";
import { classesOf } from "../../reference/math/labels.js";
import { argMax, sum } from "../../reference/math/vectors.js";

/** Fits one class to its rows. What it returns gives ln P(feature | class) for each feature of a query. */
export type ClassModel<Row> = (rows: readonly Row[], name: string) => (query: Row) => Vector;

/** The exponential of a score beyond this is near the end of a double's range. */
const LARGEST_SCORE = 600;

export function workPosterior<Row>(
  { x, y, queries }: { x: readonly Row[]; y: readonly Label[]; queries: readonly Row[] },
  { profile, say, step, each }: Sheet<unknown>,
  fit: ClassModel<Row>,
): Classification {
  const classes = classesOf(y);
  const training = each("the training rows", [...x.keys()]);
  const isUniform = profile.conventions.priors === "uniform";
  const models = classes.map((label) => {
    const name = `class ${show(label)}`;
    const members = training.filter((i) => y[i] === label);
    const shares = {
      equal: step("an equal share for each class", 1 / step("the number of classes", classes.length)),
      own: step("the number of a class's rows", members.length) / step("the number of all rows", training.length),
    };
    const prior = step("the prior", isUniform ? shares.equal : shares.own);
    say`${name} has rows ${members}, and its ${isUniform ? "uniform " : ""}prior is ${prior}`;
    const rows = each("a class's rows", members).map((i) => x[i]);
    return { name, prior, logLikelihoods: fit(rows, name) };
  });
  const answers = queries.map((query) => {
    say`query ${query}: a class's score is ln prior + Σ ln P(feature | class)`;
    const scores = models.map(({ name, prior, logLikelihoods }) => {
      const logs = each("the features", step("a feature's log-likelihood", logLikelihoods(query)));
      const logPrior = step("the prior's logarithm", Math.log(prior));
      const score = step("a class's score", logPrior + step("the sum of the log-likelihoods", sum(logs)));
      say`  score of ${name} = ln(${prior}) + Σ ${logs} = ${score}`;
      return score;
    });
    const best = argMax(scores);
    const shift = Math.abs(scores[best]) > LARGEST_SCORE ? scores[best] : 0;
    const joint = scores.map((score) => Math.exp(score - shift));
    const total = step("the divisor that makes the probabilities sum to 1", sum(joint));
    const shares = joint.map((value) => value / total);
    const probabilities = step("a class's returned probability", shares);
    say`  e^${shift ? "(score − best score)" : "score"} = ${joint}, and divided by their sum: ${probabilities}`;
    const isTied = scores.filter((score) => scores[best] - score < 1e-12).length > 1;
    const prediction = classes[argMax(step("the score by which a class is predicted", scores))];
    say`  the most probable class is ${show(prediction)}${isTied ? ", or another that ties with it" : ""}`;
    return { prediction, probabilities };
  });
  return {
    predictions: answers.map(({ prediction }) => prediction),
    classes,
    probabilities: answers.map(({ probabilities }) => probabilities),
  };
}
