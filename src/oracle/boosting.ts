/** Judges boosting by searching for a course, through each round's tied choices, that gives the answer. */
import type contracts from "../contract/boosting.js";
import type { AdaBoostInput, AdaBoostOutput } from "../contract/boosting.js";
import type { OraclesFor } from "../contract/support/check.js";
import { meets } from "../contract/support/comparison.js";
import type { Label } from "../contract/support/fields.js";
import { type Setting, settingOf } from "../contract/support/target.js";
import { allOf, type Verdict } from "../contract/support/verdict.js";
import { adaBoostCourses, type Course, exactErrors, scoreBounds } from "./support/boosted-stumps.js";
import { boostingCourses, boostingTolerance, exactBoosting } from "./support/boosted-trees.js";
import { near, oneOf } from "./support/expectations.js";
import { Rational } from "./support/rational.js";
import { rangeOf, relativeSlack } from "./support/tolerances.js";
import { judgeWithin } from "./support/tree-leaves.js";

/** The verdict of the first course that passes, or else that of the first. `undefined` if there is no course. */
function bestVerdict<One>(courses: Iterable<One>, judge: (course: One) => Verdict): Verdict | undefined {
  let first: Verdict | undefined;
  for (const course of courses) {
    const verdict = judge(course);
    if (verdict.status === "pass") return verdict;
    first ??= verdict;
  }
  return first;
}

/** For each query, the labels that the course allows. */
function possibleLabels({ y, queries }: AdaBoostInput, course: Course, setting: Setting): Label[][] {
  const [first, second] = new Set(y);
  return queries.map((query) => {
    const { least, most } = scoreBounds(course, query, setting);
    return [...(least <= 0 ? [first] : []), ...(most >= 0 ? [second] : [])];
  });
}

function judgeCourse(input: AdaBoostInput, output: AdaBoostOutput, course: Course, setting: Setting): Verdict {
  const labels = possibleLabels(input, course, setting).map((possible, i) => oneOf(["predictions", i], possible));
  // Rounds after the one that found no edge may be reported too, and find none either.
  const length =
    course.at(-1)?.error === 0 ? 1 : Math.min(input.rounds, Math.max(course.length, output.errors?.length ?? 0));
  const errors = Array.from({ length }, (_, round) => Rational.of(course[round]?.error ?? 1 / 2));
  return meets([...labels, near("errors", errors, 2 * relativeSlack(setting))], output);
}

export default {
  "boosting.regress": {
    solve: (input, setting) => ({ predictions: exactBoosting(input, setting).map((value) => value.toNumber()) }),
    expect(input, setting) {
      const courses = [...boostingCourses(input, setting)];
      const tolerance = boostingTolerance(input, setting);
      return exactBoosting(input, setting).flatMap((value, i) => {
        const isSettled = rangeOf(courses.flatMap((bounds) => [bounds[i].least, bounds[i].most])) <= tolerance / 4;
        return isSettled ? [near(["predictions", i], value, tolerance)] : [];
      });
    },
    judge(input, { predictions }, setting) {
      const tolerance = boostingTolerance(input, setting);
      return bestVerdict(boostingCourses(input, setting), (bounds) =>
        allOf(predictions.map((value, i) => judgeWithin(["predictions", i], value, bounds[i], tolerance))),
      ) as Verdict;
    },
  },
  "adaboost.classify": {
    solve(input, setting) {
      const [course] = adaBoostCourses(input, setting);
      // One stump a round, with its threshold at the bottom of its gap.
      const single = course.map(({ stumps: [{ cut, says }], ...round }) => ({
        ...round,
        stumps: [{ says, cut: { ...cut, high: cut.low } }],
      }));
      return {
        predictions: possibleLabels(input, single, setting).map(([label]) => label),
        errors: exactErrors(course).map((error) => error.toNumber()),
      };
    },
    expect(input, setting) {
      const courses = [...adaBoostCourses(input, setting)];
      const labels = courses.map((course) => possibleLabels(input, course, setting));
      const errors = courses.map(exactErrors);
      const settled = errors[0].flatMap((error, round) =>
        errors.every((other) => other[round]?.compare(error) === 0)
          ? [near(["errors", round], error, 2 * relativeSlack(setting))]
          : [],
      );
      return [
        ...input.queries.map((_, i) => oneOf(["predictions", i], [...new Set(labels.flatMap((each) => each[i]))])),
        ...settled,
      ];
    },
    judge(input, output, setting) {
      const { errors } = output;
      const isReported = (round: number, error: number): boolean =>
        !errors || Math.abs(errors[round] - error) <= 2 * relativeSlack(setting);
      const judge = (course: Course): Verdict => judgeCourse(input, output, course, setting);
      const verdict = bestVerdict(adaBoostCourses(input, setting, isReported), judge);
      if (verdict) return verdict;
      // No course has the reported errors, so any one shows what is wrong.
      const [course] = adaBoostCourses(input, setting);
      return judge(course);
    },
    mayRefuse(input) {
      const [course] = adaBoostCourses({ ...input, rounds: 1 }, settingOf({}));
      return course.length === 0;
    },
  },
} satisfies OraclesFor<typeof contracts>;
