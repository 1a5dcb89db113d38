/** Each naive Bayes model's true scores at a query, and the error that each is allowed. */
import type { CategoricalBayesInput, GaussianBayesInput, MultinomialBayesInput } from "../../contract/bayes/bayes.js";
import { sortedClasses } from "../../contract/classifiers/probability-fields.js";
import type { Profile } from "../../core/declaration.js";
import type { Label, Vector } from "../../core/fields.js";
import { Undecidable } from "../../core/judge.js";
import { type Precise, precise } from "../exact/precise.js";
import { exactMax, exactSum, Rational } from "../exact/rational.js";
import { integerDot, scaledList } from "../exact/scaled.js";
import { type PreciseScores, preciseScores, type Scores } from "../judging/probabilities.js";
import { largestSize, relativeSlack, unitRoundoff } from "../judging/tolerances.js";

export interface Posterior<Query> {
  readonly classes: readonly Label[];
  scores(query: Query): Scores;
  precisely(query: Query): PreciseScores;
}

interface Group<Row> {
  readonly rows: readonly Row[];
  readonly prior: Rational;
}

type Training<Input> = Omit<Input, "queries">;

/** The inputs that the contract calls unfit. No answer is right or wrong there, so a verdict is undecided. */
export function demandDefined(holds: boolean, cause: string): void {
  if (!holds) throw new Undecidable(`the model is undefined: ${cause}`);
}

function grouped<Row>(x: readonly Row[], y: readonly Label[], { conventions }: Profile): [Label[], Group<Row>[]] {
  const classes = sortedClasses(y);
  const members = new Map<Label, Row[]>(classes.map((name) => [name, []]));
  for (const [i, row] of x.entries()) members.get(y[i])?.push(row);
  const priorOf = (count: number): Rational =>
    conventions.priors === "uniform" ? Rational.ONE.over(classes.length) : Rational.of(count).over(y.length);
  return [classes, [...members.values()].map((rows) => ({ rows, prior: priorOf(rows.length) }))];
}

function once<Value>(compute: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= compute();
    return value;
  };
}

/** The mean, the summed squared deviation, and `drift`: how far a sum in any order may put the mean from the truth. */
function momentsOf(values: Vector, profile: Profile): { mean: Rational; squares: Rational; drift: number } {
  const { integers, scale } = scaledList(values);
  const [count, total] = [BigInt(values.length), integers.reduce((a, b) => a + b)];
  return {
    mean: new Rational(total, count * scale),
    squares: new Rational(count * integerDot(integers, integers) - total * total, count * scale * scale),
    drift: (values.length + 4) * unitRoundoff(profile) * largestSize(values),
  };
}

export function gaussianPosterior({ x, y }: Training<GaussianBayesInput>, profile: Profile): Posterior<Vector> {
  const [classes, groups] = grouped(x, y, profile);
  const columnsOf = (rows: readonly Vector[]) =>
    x[0].map((_, j) =>
      momentsOf(
        rows.map((row) => row[j]),
        profile,
      ),
    );
  const overall = columnsOf(x);
  const widest = exactMax(overall.map(({ squares }) => squares)).over(x.length);
  const floor = widest.times(profile.conventions.varianceFloor as number);
  const floorDrift = largestSize(overall.map(({ drift }) => drift)) / Math.sqrt(widest.toNumber());
  const limit = profile.precision === "float32" ? 1e36 : 1e300;
  const models = groups.map(({ rows, prior }) => {
    const divisor = rows.length - Number(profile.conventions.variance === "sample");
    demandDefined(divisor > 0, "a class of one row has no sample variance");
    const bells = columnsOf(rows).map(({ mean, squares, drift }) => {
      const variance = squares.over(divisor).plus(floor);
      const width = variance.toNumber();
      demandDefined(width > 1 / limit && width < limit, "a variance is 0, or past the range of the precision");
      // A mean that is r standard deviations off changes the variance by a share of at most 2r + r².
      const r = drift / Math.sqrt(width) + (floorDrift * floor.toNumber()) / width;
      return { mean, variance, width, center: mean.toNumber(), slack: relativeSlack(profile) + 2 * r + r * r };
    });
    const peak = bells.reduce((total, { width }) => total - Math.log(width) / 2, Math.log(prior.toNumber()));
    const precisePeak = once(() =>
      bells
        .reduce((total, { variance }) => total.div(precise(variance)), precise(prior).pow(2))
        .ln()
        .div(2),
    );
    return { bells, peak, precisePeak };
  });

  function scores(query: Vector): Scores {
    const errors: number[] = [];
    const values = models.map(({ bells, peak }) => {
      let squares = 0;
      let error = 0;
      for (let j = 0; j < query.length; j++) {
        const { center, width, slack } = bells[j];
        const square = ((query[j] - center) * (query[j] - center)) / width;
        squares += square;
        error += slack * (1 + square);
      }
      errors.push(squares < limit ? error : Number.POSITIVE_INFINITY);
      return peak - Math.min(squares, limit) / 2;
    });
    return { values, errors };
  }

  function precisely(query: Vector): PreciseScores {
    const logs = models.map(({ bells, precisePeak }) =>
      bells.reduce(
        (total, { mean, variance }, j) => total.minus(precise(mean.minus(query[j]).power(2).over(variance).over(2))),
        precisePeak(),
      ),
    );
    return preciseScores(logs, scores(query).errors);
  }
  return { classes, scores, precisely };
}

function smoothed(count: Rational | number, total: Rational | number, kinds: number, smoothing: number): Rational {
  return Rational.of(smoothing).plus(count).over(Rational.of(smoothing).times(kinds).plus(total));
}

export function categoricalPosterior(
  { x, y, smoothing }: Training<CategoricalBayesInput>,
  profile: Profile,
): Posterior<readonly string[]> {
  const [classes, groups] = grouped(x, y, profile);
  const alpha = smoothing ?? (profile.conventions.defaultSmoothing as number);
  const categories = x[0].map((_, j) => new Set(x.map((row) => row[j])));
  const tables = groups.map(({ rows }) =>
    categories.map((names, j) => {
      const counts = new Map([...names].map((name) => [name, 0]));
      for (const row of rows) counts.set(row[j], (counts.get(row[j]) ?? 0) + 1);
      return new Map([...counts].map(([name, count]) => [name, smoothed(count, rows.length, names.size, alpha)]));
    }),
  );
  const factorsOf = (query: readonly string[]): Rational[][] =>
    groups.map(({ prior }, k) => [prior, ...query.map((name, j) => tables[k][j].get(name) ?? Rational.ZERO)]);
  const errors = classes.map(() => relativeSlack(profile) * (1 + categories.length));
  return {
    classes,
    scores(query) {
      const values = factorsOf(query).map((factors) =>
        factors.reduce((total, one) => total + Math.log(one.toNumber()), 0),
      );
      return { values, errors };
    },
    precisely(query) {
      const joints = factorsOf(query).map((factors) => factors.reduce((a, b) => a.times(b)));
      const total = exactSum(joints);
      demandDefined(total.sign() > 0, "a query has a likelihood of 0 in every class");
      return {
        probabilities: joints.map((joint) => joint.over(total)),
        scores: () => ({ values: joints.map((joint) => precise(joint).ln().toNumber()), errors }),
      };
    },
  };
}

export function multinomialPosterior(
  { x, y, smoothing = 1 }: Training<MultinomialBayesInput>,
  profile: Profile,
): Posterior<Vector> {
  const [classes, groups] = grouped(x, y, profile);
  // The prior is one more factor, which every query draws once.
  const factors = groups.map(({ rows, prior }) => {
    const counts = x[0].map((_, j) => exactSum(rows.map((row) => row[j])));
    const total = exactSum(counts);
    return [prior, ...counts.map((count) => smoothed(count, total, counts.length, smoothing))];
  });
  const logs = factors.map((row) => row.map((factor) => Math.log(factor.toNumber())));
  const preciseLogs = once(() => factors.map((row) => row.map((factor) => precise(factor).ln())));
  const errorsOf = (query: Vector): number[] => {
    const error = relativeSlack(profile) * query.reduce((a, b) => a + b, 1);
    return classes.map(() => error);
  };
  return {
    classes,
    scores: (query) => ({
      values: logs.map((row) => query.reduce((total, count, j) => total + count * row[j + 1], row[0])),
      errors: errorsOf(query),
    }),
    precisely(query) {
      const scoreBy = (row: readonly Precise[]): Precise =>
        query.reduce((total, count, j) => total.plus(precise(count).times(row[j + 1])), row[0]);
      return preciseScores(preciseLogs().map(scoreBy), errorsOf(query));
    },
  };
}
