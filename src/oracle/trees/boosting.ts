/** Judges boosting by searching for a course, through each round's tied choices, that gives the answer. */
import type contracts from "../../contract/trees/boosting.js";
import type { AdaBoostInput, AdaBoostOutput } from "../../contract/trees/boosting.js";
import type { OraclesFor } from "../../core/check.js";
import { meets } from "../../core/comparison.js";
import { type Profile, profileOf } from "../../core/declaration.js";
import type { Label } from "../../core/fields.js";
import { allOf, type Verdict } from "../../core/verdict.js";
import { Rational } from "../exact/rational.js";
import { near, oneOf } from "../judging/expectations.js";
import { rangeOf, relativeSlack } from "../judging/tolerances.js";
import { adaBoostCourses, type Course, exactErrors, scoreBounds } from "./boosted-stumps.js";
import { boostingCourses, boostingTolerance, exactBoosting } from "./boosted-trees.js";
import { judgeWithin } from "./tree-leaves.js";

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
function possibleLabels({ y, queries }: AdaBoostInput, course: Course, profile: Profile): Label[][] {
  const [first, second] = new Set(y);
  return queries.map((query) => {
    const { least, most } = scoreBounds(course, query, profile);
    return [...(least <= 0 ? [first] : []), ...(most >= 0 ? [second] : [])];
  });
}

function judgeCourse(input: AdaBoostInput, output: AdaBoostOutput, course: Course, profile: Profile): Verdict {
  const labels = possibleLabels(input, course, profile).map((possible, i) => oneOf(["predictions", i], possible));
  // Rounds after the one that found no edge may be reported too, and find none either.
  const length =
    course.at(-1)?.error === 0 ? 1 : Math.min(input.rounds, Math.max(course.length, output.errors?.length ?? 0));
  const errors = Array.from({ length }, (_, round) => Rational.of(course[round]?.error ?? 1 / 2));
  return meets([...labels, near("errors", errors, 2 * relativeSlack(profile))], output);
}

export default {
  "boosting.regress": {
    solve: (input, profile) => ({ predictions: exactBoosting(input, profile).map((value) => value.toNumber()) }),
    expect(input, profile) {
      const courses = [...boostingCourses(input, profile)];
      const tolerance = boostingTolerance(input, profile);
      return exactBoosting(input, profile).flatMap((value, i) => {
        const isSettled = rangeOf(courses.flatMap((bounds) => [bounds[i].least, bounds[i].most])) <= tolerance / 4;
        return isSettled ? [near(["predictions", i], value, tolerance)] : [];
      });
    },
    judge(input, { predictions }, profile) {
      const tolerance = boostingTolerance(input, profile);
      return bestVerdict(boostingCourses(input, profile), (bounds) =>
        allOf(predictions.map((value, i) => judgeWithin(["predictions", i], value, bounds[i], tolerance))),
      ) as Verdict;
    },
  },
  "adaboost.classify": {
    solve(input, profile) {
      const [course] = adaBoostCourses(input, profile);
      // One stump a round, with its threshold at the bottom of its gap.
      const single = course.map(({ stumps: [{ cut, says }], ...round }) => ({
        ...round,
        stumps: [{ says, cut: { ...cut, high: cut.low } }],
      }));
      return {
        predictions: possibleLabels(input, single, profile).map(([label]) => label),
        errors: exactErrors(course).map((error) => error.toNumber()),
      };
    },
    expect(input, profile) {
      const courses = [...adaBoostCourses(input, profile)];
      const labels = courses.map((course) => possibleLabels(input, course, profile));
      const errors = courses.map(exactErrors);
      const settled = errors[0].flatMap((error, round) =>
        errors.every((other) => other[round]?.compare(error) === 0)
          ? [near(["errors", round], error, 2 * relativeSlack(profile))]
          : [],
      );
      return [
        ...input.queries.map((_, i) => oneOf(["predictions", i], [...new Set(labels.flatMap((each) => each[i]))])),
        ...settled,
      ];
    },
    judge(input, output, profile) {
      const { errors } = output;
      const isReported = (round: number, error: number): boolean =>
        !errors || Math.abs(errors[round] - error) <= 2 * relativeSlack(profile);
      const judge = (course: Course): Verdict => judgeCourse(input, output, course, profile);
      const verdict = bestVerdict(adaBoostCourses(input, profile, isReported), judge);
      if (verdict) return verdict;
      // No course has the reported errors, so any one shows what is wrong.
      const [course] = adaBoostCourses(input, profile);
      return judge(course);
    },
    mayRefuse(input) {
      const [course] = adaBoostCourses({ ...input, rounds: 1 }, profileOf({}));
      return course.length === 0;
    },
  },
} satisfies OraclesFor<typeof contracts>;
