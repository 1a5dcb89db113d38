/** The oracle of an operation whose answer is a formula over an `Arithmetic`. */
import type { Oracle } from "../../core/check.js";
import { type Comparison, compare } from "../../core/comparison.js";
import type { Profile } from "../../core/declaration.js";
import { TooMuchWork } from "../../core/judge.js";
import type { Fields, Path } from "../../core/shape.js";
import { allOf, PASS, undecided, type Verdict } from "../../core/verdict.js";
import { Precise } from "../exact/precise.js";
import { near, oneOf } from "../judging/expectations.js";
import { remembered } from "../judging/remembered.js";
import { largestSize, relativeSlack } from "../judging/tolerances.js";
import { type Arithmetic, FORTY_DIGITS, GOLDEN_DIGITS } from "./arithmetic.js";
import { type Bounded, runningError } from "./running-error.js";

/** An output with values of the arithmetic for its numbers. A plain number in it is a count. */
export type Answer<Value> = Value | number | readonly Answer<Value>[] | { readonly [field: string]: Answer<Value> };

export interface Formula<Input> {
  /** About how many multiplications `evaluate` takes. */
  work(input: Input): number;
  evaluate<Value>(math: Arithmetic<Value>, input: Input, profile: Profile): Answer<Value>;
  /** A tighter bound on the error than `evaluate` gives, where there is one. */
  bound?(math: Arithmetic<Bounded>, input: Input, profile: Profile): Answer<Bounded> | undefined;
}

/** A pass says little once the tolerance is this share of the value. */
const WIDEST_TELLING_TOLERANCE = 0.01;
/** Correct digits are counted where the tolerance is at most this share of the value. */
const GRADED_TOLERANCE = 0.001;

/** One number of an answer, or one list of numbers. */
interface Part {
  readonly path: Path;
  readonly value: number | number[];
  readonly tolerance: number | number[];
}

function isBounded(answer: Answer<Bounded>): answer is Bounded {
  return typeof answer === "object" && "error" in answer;
}

/** The numbers to compare, after the counts and the lengths of the lists that hold them. */
function partsOf(answer: Answer<Bounded>, slack: number, path: Path = []): (Part | Comparison)[] {
  if (typeof answer === "number") return [oneOf(path, [answer])];
  // Twice the bound: once for the target's rounding, and once for that of the value it is compared with.
  const toleranceOf = ({ error }: Bounded, size: number): number => slack * size + 2 * error;
  if (isBounded(answer)) return [{ path, value: answer.value, tolerance: toleranceOf(answer, Math.abs(answer.value)) }];
  if (!Array.isArray(answer)) {
    return Object.entries(answer).flatMap(([field, part]) => partsOf(part, slack, [...path, field]));
  }
  if (!answer.every(isBounded)) {
    const length = path.length > 1 ? [oneOf([...path, "length"], [answer.length])] : [];
    return [...length, ...answer.flatMap((item, i) => partsOf(item, slack, [...path, i]))];
  }
  const value = answer.map((one) => one.value);
  const size = largestSize(value);
  return [{ path, value, tolerance: answer.map((one) => toleranceOf(one, size)) }];
}

function mayOverflow(part: Part | Comparison): boolean {
  return !("compare" in part || [part.tolerance].flat().every(Number.isFinite));
}

function judgePart(part: Part | Comparison, output: Fields): Verdict | undefined {
  const verdict = compare("compare" in part ? part : { compare: "near", ...part }, output);
  if (verdict?.status !== "pass") return verdict;
  if ("compare" in part) return undefined;
  const size = largestSize([part.value].flat());
  const tolerances = [part.tolerance].flat();
  if (tolerances.every((tolerance) => tolerance > WIDEST_TELLING_TOLERANCE * Math.max(1, size))) {
    return undecided("rounding, or ReLU's derivative at 0, leaves the answer open");
  }
  // A value that may be rounded away, as a saturated unit's may, has no digits to grade.
  return largestSize(tolerances) <= GRADED_TOLERANCE * size ? verdict : PASS;
}

function inDoubles(answer: Answer<Precise>): unknown {
  if (typeof answer === "number") return answer;
  if (answer instanceof Precise) return answer.toNumber() + 0;
  if (Array.isArray(answer)) return answer.map(inDoubles);
  return Object.fromEntries(Object.entries(answer).map(([field, part]) => [field, inDoubles(part)]));
}

/** Engines differ in the last bits of `Math.exp`, so a tolerance that is written down keeps three digits. */
function written(tolerance: number): number {
  return Number((1.01 * tolerance).toPrecision(3));
}

export interface FormulaOracle<Input, Output> extends Oracle<Input, Output> {
  /** Whether some value may pass the range of the precision. Nothing is then judged. */
  overflows(input: Input, profile: Profile): boolean;
}

export function formulaOracle<Input extends object, Output>(formula: Formula<Input>): FormulaOracle<Input, Output> {
  function affordable<Value>(math: Arithmetic<Value>, input: Input): Arithmetic<Value> {
    if (formula.work(input) <= math.mostWork) return math;
    throw new TooMuchWork(`the answer takes more than ${math.mostWork} multiplications`);
  }
  function partsFor(input: Input, profile: Profile): (Part | Comparison)[] {
    const math = affordable(runningError(profile), input);
    const answer = formula.bound?.(math, input, profile) ?? formula.evaluate(math, input, profile);
    return partsOf(answer, relativeSlack(profile));
  }
  // Diagnosis asks for the same truth once for each known fault.
  const truthsOf = remembered((_: Input) => new Map<string, Answer<Precise>>());
  function truthFor(math: Arithmetic<Precise>, input: Input, profile: Profile): Answer<Precise> {
    const [truths, key] = [truthsOf(input), JSON.stringify([math === GOLDEN_DIGITS, profile.conventions])];
    if (!truths.has(key)) truths.set(key, formula.evaluate(affordable(math, input), input, profile));
    return truths.get(key) as Answer<Precise>;
  }
  return {
    overflows: (input, profile) => partsFor(input, profile).some(mayOverflow),
    solve: (input, profile) => inDoubles(truthFor(FORTY_DIGITS, input, profile)) as Output,
    expect(input, profile) {
      const parts = partsFor(input, profile);
      if (parts.some(mayOverflow)) return [];
      const truths = truthFor(GOLDEN_DIGITS, input, profile);
      return parts.map((part) => {
        if ("compare" in part) return part;
        const { path, tolerance } = part;
        const truth = path.reduce<unknown>((whole, step) => (whole as Fields)[step], truths);
        return near(path, truth as Precise, Array.isArray(tolerance) ? tolerance.map(written) : written(tolerance));
      });
    },
    judge(input, output, profile) {
      const parts = partsFor(input, profile);
      if (parts.some(mayOverflow)) return undecided(`a value or its error passes the range of a ${profile.precision}`);
      return allOf(parts.map((part) => judgePart(part, output as Fields)));
    },
  };
}
