/**
 * The courses that AdaBoost may take. Weights are doubles that add up to 1, so an error is off by about rows · rounds · u:
 * far inside the band in which stumps are tied.
 */
import type { AdaBoostInput } from "../../contract/trees/boosting.js";
import type { Profile } from "../../core/declaration.js";
import type { Vector } from "../../core/fields.js";
import { exactMin, Rational } from "../exact/rational.js";
import { boundsOf, relativeSlack } from "../judging/tolerances.js";
import { budgetFor, sidesOf } from "./tree-choices.js";
import type { Bounds } from "./tree-leaves.js";
import type { Cut } from "./tree-scores.js";

/** A cut, and the class (0 for that of the first row, or 1) that it says on each side. */
interface Stump {
  readonly cut: Cut;
  readonly says: readonly number[];
}

/** Tied stumps that are wrong on the same rows. */
interface Round {
  readonly stumps: Stump[];
  readonly isWrong: readonly boolean[];
  readonly error: number;
}

/** The rows in the order of one feature, and their values of it. */
interface SortedColumn {
  readonly order: Vector;
  readonly values: Float64Array;
}

export type Course = readonly Round[];

/** Nearer than this to an error of ½, a stump changes no weight and has no say. */
const NO_EDGE = 1e-13;
/** Exact weights double in length each round, so the lightest is cut back to this size. */
const LIGHTEST = 2n ** 256n;

function classNumbers({ y }: AdaBoostInput): number[] {
  return y.map((label) => Number(label !== y[0]));
}

function bestRounds(
  input: AdaBoostInput,
  columns: readonly SortedColumn[],
  weights: Vector,
  profile: Profile,
): Round[] {
  const { x } = input;
  const classes = classNumbers(input);
  const slack = relativeSlack(profile);
  const totals = [0, 0];
  for (let row = 0; row < weights.length; row++) totals[classes[row]] += weights[row];
  const isGini = profile.conventions.stump === "gini";
  const costOf = (first: number, second: number): number =>
    isGini ? (2 * first * second) / (first + second || 1) : Math.min(first, second);

  const scored: { cut: Cut; sides: Vector[] }[] = [];
  let mostGain = Number.NEGATIVE_INFINITY;
  for (const [feature, { order, values }] of columns.entries()) {
    const left = [0, 0];
    for (let i = 0; i < order.length; i++) {
      left[classes[order[i]]] += weights[order[i]];
      // The last cut of a column has every row on its left, and stands for a constant.
      const isLast = i === order.length - 1;
      const low = isLast ? Number.POSITIVE_INFINITY : values[i];
      const high = isLast ? Number.POSITIVE_INFINITY : values[i + 1];
      if (low === high && !isLast) continue;
      const right = [Math.max(0, totals[0] - left[0]), Math.max(0, totals[1] - left[1])];
      const gain = -costOf(left[0], left[1]) - costOf(right[0], right[1]);
      mostGain = Math.max(mostGain, gain);
      if (gain < mostGain - slack) continue;
      scored.push({ cut: { feature, low, high, gain }, sides: [[left[0], left[1]], isLast ? totals : right] });
    }
  }

  const rounds = new Map<string, Round>();
  for (const { cut, sides } of scored.filter((one) => one.cut.gain >= mostGain - slack)) {
    const [lefts, rights] = sides.map((side) => [0, 1].filter((k) => side[k] >= side[1 - k] - slack));
    for (const says of lefts.flatMap((left) => rights.map((right) => [left, right]))) {
      const isWrong = x.map((row, i) => says[Number(row[cut.feature] > cut.low)] !== classes[i]);
      const error = weights.reduce((total, weight, i) => (isWrong[i] ? total + weight : total), 0);
      const key = isWrong.map(Number).join("");
      const round = rounds.get(key) ?? { stumps: [], isWrong, error };
      round.stumps.push({ cut, says });
      rounds.set(key, round);
    }
  }
  return [...rounds.values()];
}

/** Every course, or only those whose errors `isReported` accepts. */
export function* adaBoostCourses(
  input: AdaBoostInput,
  profile: Profile,
  isReported: (round: number, error: number) => boolean = () => true,
): Generator<Course> {
  const { x, queries, rounds } = input;
  const spend = budgetFor(x, queries, rounds);
  const columns = x[0].map((_, j) => {
    const order = x.map((_, row) => row).sort((a, b) => x[a][j] - x[b][j]);
    return { order, values: Float64Array.from(order, (row) => x[row][j]) };
  });
  const stack = [{ course: [] as Course, weights: x.map(() => 1 / x.length) }];
  for (let top = stack.pop(); top; top = stack.pop()) {
    const { course, weights } = top;
    if (course.length === rounds || course.at(-1)?.error === 0) {
      spend(course.length * queries.length);
      yield course;
      continue;
    }
    const options = bestRounds(input, columns, weights, profile);
    spend(x.length * (columns.length + options.length));
    if (options.some(({ error }) => error >= 1 / 2 - relativeSlack(profile))) yield course;
    for (const round of options.toReversed()) {
      const { isWrong, error } = round;
      if (error > 1 / 2 - NO_EDGE || !isReported(course.length, error)) continue;
      const rest = weights.reduce((total, weight, i) => (isWrong[i] ? total : total + weight), 0);
      stack.push({
        course: [...course, round],
        weights: weights.map((weight, i) => weight / 2 / (isWrong[i] ? error : rest)),
      });
    }
  }
}

/** The bounds of Σ α · (1 where a stump says class 1, else −1), widened by what rounding can add. */
export function scoreBounds(course: Course, query: Vector, profile: Profile): Bounds {
  let [least, most] = [0, 0];
  for (const { stumps, error } of course) {
    const weight = error === 0 ? 1 : Math.log((1 - error) / error) / 2;
    const said = boundsOf(
      stumps.flatMap(({ cut, says }) => sidesOf(cut, query[cut.feature]).map((side) => says[side])),
    );
    const slack = relativeSlack(profile) * (4 + weight);
    least += weight * (2 * said.least - 1) - slack;
    most += weight * (2 * said.most - 1) + slack;
  }
  return { least, most };
}

/** The course's errors from integer weights: exact while those are short, and then good to over 70 digits. */
export function exactErrors(course: Course): Rational[] {
  let weights = course[0]?.isWrong.map(() => 1n);
  return course.map(({ isWrong }) => {
    const [right, wrong] = [false, true].map((kind) =>
      weights.reduce((total, one, i) => (isWrong[i] === kind ? total + one : total), 0n),
    );
    const grown = weights.map((weight, i) => weight * (isWrong[i] ? right : wrong));
    const excess = exactMin(grown.map(Rational.of)).numerator / LIGHTEST || 1n;
    weights = grown.map((weight) => weight / excess);
    return new Rational(wrong, right + wrong);
  });
}
