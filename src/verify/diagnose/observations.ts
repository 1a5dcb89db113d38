/**
 * What the failures show by themselves, where no suspect reproduces them: which stage is broken, which fields are
 * wrong and by what rule, and on which inputs.
 */
import type { Fields } from "../../core/shape.js";
import { marksOf, outputOf } from "../answers/marks.js";
import { type Bench, type Case, type FailedCase, hasPassed } from "./bench.js";
import { type Condition, conditionOf } from "./conditions.js";
import { type Diagnosis, onInputs } from "./diagnosis.js";
import { hasValues } from "./likeness.js";
import { type Relation, relationOf } from "./relations.js";
import { shrink, sizeOf } from "./shrink.js";

const MOST_CASES = 24;
const MOST_RELATIONS = 2;
/** A stage that is broken on fewer of the failing inputs is not what they have in common. */
const LEAST_SHARE_BROKEN = 0.5;
/** On fewer inputs, a field or a stage may be right by luck. */
const LEAST_CASES_RIGHT = 4;
const LEAST_SHARE_OF_A_CONDITION = 0.5;

const AND = new Intl.ListFormat("en-GB");

export interface Observation extends Diagnosis {
  readonly isBroken: boolean;
}

function isBlank({ reply, outcome }: FailedCase, field: string): boolean {
  return (
    outcome.kind === "wrong" && reply.kind === "output" && !hasValues({ ...reply, output: Object(reply.output)[field] })
  );
}

function wrongFields(
  { spec }: Bench,
  failures: readonly FailedCase[],
): { right: string[]; wrong: Map<string, FailedCase[]> } {
  const [right, wrong] = [new Map<string, number>(), new Map<string, FailedCase[]>()];
  for (const one of failures) {
    const { field, kind } = one.outcome;
    const marks = marksOf(spec, one.profile, one.outcome) ?? (kind === "shape" && field ? { [field]: "wrong" } : {});
    for (const [name, mark] of Object.entries(marks)) {
      if (mark === "wrong") wrong.getOrInsert(name, []).push(one);
      else right.set(name, (right.get(name) ?? 0) + 1);
    }
  }
  // That a list of the classes is right says nothing about the rest.
  const isTelling = (name: string): boolean => {
    const shape = spec.contract.outputShape.fields[name];
    return shape.kind !== "list" || shape.item.kind !== "label" || shape.axis === "queries";
  };
  const always = [...right].filter(
    ([name, count]) =>
      count >= Math.max(LEAST_CASES_RIGHT, 0.9 * failures.length) && !wrong.has(name) && isTelling(name),
  );
  return { wrong, right: always.map(([name]) => name) };
}

/** Drawn inputs share much by accident, so a condition must also hold of one that has been shrunk. */
async function firmCondition(
  bench: Bench,
  failures: readonly FailedCase[],
  others: readonly Case[],
): Promise<Condition | undefined> {
  const passing = others.filter(hasPassed).map(({ input }) => input);
  const among = (failing: readonly { readonly input: Fields }[]): Condition | undefined => {
    const found = conditionOf(
      bench.spec.contract,
      failing.map(({ input }) => input),
      passing,
    );
    return found && found.share >= LEAST_SHARE_OF_A_CONDITION ? found : undefined;
  };
  const [example] = failures.filter(({ check }) => check.shrinks).sort((a, b) => sizeOf(a) - sizeOf(b));
  if (!example || !among(failures)) return undefined;
  return among([
    ...failures,
    await shrink(bench.tested, example.check, example.outcome, () => true, bench.options.signal),
  ]);
}

export async function observe(
  bench: Bench,
  allFailures: readonly FailedCase[],
  others: readonly Case[],
): Promise<Observation | undefined> {
  const { spec } = bench;
  const failures = allFailures.slice(0, MOST_CASES);
  const { right, wrong } = wrongFields(bench, failures);
  const relations = [...wrong]
    .sort(([, a], [, b]) => b.length - a.length)
    .flatMap(([field, cases]): (Relation & { field: string })[] => {
      const relation =
        2 * cases.length >= failures.length && cases[0].check.tier !== "numerics"
          ? relationOf(bench, field, cases, others)
          : undefined;
      return relation ? [{ ...relation, field }] : [];
    })
    .slice(0, MOST_RELATIONS);

  const stages = ((await spec.working()).stages ?? []).map((stage) => {
    const holds = (one: Case): boolean | undefined => {
      const output = outputOf(spec, one);
      return output && stage.holds(one.input, output, one.profile);
    };
    const verdicts = failures.map(holds);
    const [kept, broken] = [true, false].map((verdict) => verdicts.filter((one) => one === verdict).length);
    return {
      ...stage,
      holdsOn: holds,
      broken,
      isKept: broken === 0 && kept >= Math.max(LEAST_CASES_RIGHT, failures.length / 2),
    };
  });
  const broken = stages.find((stage) => stage.broken >= LEAST_SHARE_BROKEN * failures.length);
  const kept = stages
    .filter(({ isKept }) => isKept)
    .slice(0, 1)
    .map((stage) => stage.right);
  const condition = await firmCondition(bench, allFailures, others);
  const hasRightFields = right.length > 0 && wrong.size > 0;
  const [blank] =
    [...wrong].find(
      ([field, cases]) => 2 * cases.length >= failures.length && cases.every((one) => isBlank(one, field)),
    ) ?? [];
  if (!blank && !broken && relations.length === 0 && !condition && !hasRightFields) return undefined;

  const are = (names: readonly string[]): string =>
    `${AND.format(names)} ${names.length > 1 || /[^a]s$/.test(names[0]) ? "are" : "is"}`;
  const whatIsRight = hasRightFields ? `${are(right)} right` : broken && AND.format(kept);
  const whatIsWrong = broken?.wrong ?? (wrong.size > 0 ? `${are([...wrong.keys()])} wrong` : "");
  const parts = [
    blank
      ? `${blank} holds NaN or an infinity, as comes of a division by 0 or an overflow`
      : whatIsRight && whatIsWrong
        ? `${whatIsRight}, but ${whatIsWrong}`
        : broken?.wrong,
    ...relations.map(({ field, text }) => `for ${field}, ${text}`),
    condition && `it fails only ${condition.phrase}`,
  ];
  const likelyCause = parts.filter(Boolean).join("; ");
  return {
    causes: [{ kind: relations.length > 0 ? "relation" : "stage", name: likelyCause }],
    likelyCause,
    isBroken: (blank ?? broken) !== undefined || relations.length > 0,
    evidence: `That shows ${onInputs(blank ? (wrong.get(blank)?.length ?? 0) : (broken?.broken ?? failures.length), failures.length)}.`,
    explains(one) {
      if (condition?.holds(one.input) === false) return false;
      if (blank) return isBlank(one, blank);
      if (relations.length > 0) return relations[0].holds(one);
      if (broken) return broken.holdsOn(one) === false;
      const { kind, field } = one.outcome;
      return failures.some(({ outcome }) => outcome.kind === kind) && (field === undefined || wrong.has(field));
    },
  };
}
