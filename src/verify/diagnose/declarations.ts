/** Looks for a declaration with which a failing check passes. Advice is given only after it has been tried. */

import { admit } from "../../core/admit.js";
import { type Declaration, profileOf } from "../../core/declaration.js";
import { isLooseTolerance } from "../../core/effects.js";
import { holds } from "../../core/shape.js";
import { show } from "../../core/show.js";
import { leavesOf } from "../answers/values.js";
import { outcomeOf } from "../run/trial.js";
import { type Bench, type Case, type FailedCase, hasFailed } from "./bench.js";
import { type Diagnosis, onInputs } from "./diagnosis.js";
import { allPass, merged } from "./redeclared.js";

const TOLERANCES = [1e-6, 1e-4, 1e-3, 3e-3, 1e-2];
const MOST_CONVENTIONS_AT_ONCE = 3;
/** Each is a run of the operation's checks. */
const MOST_TRIED_IN_FULL = 6;
/** A convention is still the cause where a rarer fault spoils a few of the ordinary inputs. */
const LEAST_SHARE_OF_A_CONVENTION = 0.9;

/** Every way to change a few conventions, the fewest first, and no change before all. */
export function otherConventions({ spec, tested }: Bench): Declaration[] {
  const own = profileOf(spec.contract, tested.declaration).conventions;
  let choices: Declaration["conventions"][] = [{}];
  for (const [name, { values }] of Object.entries(spec.contract.conventions ?? {})) {
    const others = values.filter((value) => value !== own[name]);
    choices = [...choices, ...choices.flatMap((choice) => others.map((value) => ({ ...choice, [name]: value })))];
  }
  const sizeOf = (choice: object = {}): number => Object.keys(choice).length;
  return choices
    .filter((choice) => sizeOf(choice) <= MOST_CONVENTIONS_AT_ONCE)
    .sort((a, b) => sizeOf(a) - sizeOf(b))
    .map((conventions) => (sizeOf(conventions) > 0 ? { conventions } : {}));
}

/** Labels and counts are float32s too, and show nothing about precision. */
function showsFloat32(cases: readonly FailedCase[]): boolean {
  const numbers = cases.flatMap(({ reply, outcome }) =>
    reply.kind === "output" ? leavesOf(Object(reply.output)[outcome.field as string]) : [],
  );
  const fractions = numbers.filter((leaf) => typeof leaf === "number" && !Number.isInteger(leaf * 1024)) as number[];
  return (
    fractions.length > 0 && 2 * fractions.filter((number) => Math.fround(number) === number).length > fractions.length
  );
}

function candidatesOf(bench: Bench, failures: readonly FailedCase[]): Declaration[] {
  const { precision, labels, tolerance = 0 } = bench.tested.declaration;
  const narrower = (["any", "integers", "indices"] as const).filter((_, i, all) => i > all.indexOf(labels ?? "any"));
  const loosenings: Declaration[] = [
    {},
    ...(precision !== "float32" && showsFloat32([...failures, ...bench.ordinary.filter(hasFailed)])
      ? [{ precision: "float32" as const }]
      : []),
    ...TOLERANCES.filter((looser) => looser > tolerance && isLooseTolerance(bench.spec.contract, looser)).map(
      (looser) => ({
        tolerance: looser,
      }),
    ),
    ...(holds(bench.spec.contract.inputShape, "label") ? narrower : []).map((kind) => ({ labels: kind })),
  ];
  return loosenings
    .flatMap((loosening) => otherConventions(bench).map((change) => ({ ...change, ...loosening })))
    .slice(1);
}

/** The status of a case under another declaration. The target is asked again only if its input would be another. */
async function statusWith(bench: Bench, change: Declaration, one: Case): Promise<string | undefined> {
  const { contract } = bench.spec;
  const profile = profileOf(contract, merged(bench.tested.declaration, change), one.check.tier);
  const admission = admit(contract, one.input, profile);
  if (!("input" in admission)) return undefined;
  const asked = admission.input === one.input ? undefined : await bench.ask({ ...one, profile });
  return (asked?.outcome ?? outcomeOf(bench.spec, profile, one)).status;
}

/** The same advice, or a looser one of its kind where only that mends an `edge` check too. */
async function widened(bench: Bench, change: Declaration): Promise<Declaration> {
  const { labels, tolerance } = change;
  const looser: Declaration[] = [
    ...(labels === "integers" ? [{ ...change, labels: "indices" as const }] : []),
    ...TOLERANCES.filter((other) => tolerance && other > tolerance).map((other) => ({ ...change, tolerance: other })),
  ];
  let advice = change;
  for (const check of bench.checks.filter(({ tier }) => tier === "edge" && looser.length > 0)) {
    for (const tried of [advice, ...looser.slice(looser.indexOf(advice) + 1)]) {
      if (!(await allPass(bench, tried, [check]))) continue;
      advice = tried;
      break;
    }
  }
  return advice;
}

function wordsFor({ conventions = {}, precision, tolerance, labels }: Declaration): string {
  const names = Object.entries(conventions).map(([name, value]) => `${name} = ${show(value)}`);
  const parts = [
    names.length > 0 && `follows the convention ${names.join(" and ")}`,
    precision && "computes in float32",
    tolerance && `is right only to within a tolerance of ${tolerance}`,
    labels &&
      `works only for labels that are ${labels === "integers" ? "small integers" : "the numbers 0, 1, 2 and so on"}`,
  ];
  return `the target ${parts.filter(Boolean).join(" and ")}, but does not declare it`;
}

/** The least change that mends these failures. One that loosens the test must also mend `core`, and the rest of their tier. */
export async function declarationFor(bench: Bench, failures: readonly FailedCase[]): Promise<Diagnosis | undefined> {
  const { check } = failures[0];
  const isByRelation = failures.some(({ outcome }) => outcome.byRelation);
  let tried = 0;
  for (const change of candidatesOf(bench, failures)) {
    const isLoosening = Object.keys(change).some((name) => name !== "conventions");
    const mends = async (cases: readonly Case[], allowed: number): Promise<boolean> => {
      let left = allowed;
      for (const one of cases) if ((await statusWith(bench, change, one)) === "fail" && --left < 0) return false;
      return true;
    };
    const allowed = isLoosening ? 0 : (1 - LEAST_SHARE_OF_A_CONVENTION) * bench.ordinary.length;
    if (
      !(await mends(failures, 0)) ||
      !(await mends(
        bench.ordinary.filter((one) => hasFailed(one) || !isLoosening),
        allowed,
      ))
    )
      continue;
    if (++tried > MOST_TRIED_IN_FULL) return undefined;
    const core = isLoosening
      ? bench.checks.filter(({ tier }) => tier === "core" || (tier === check.tier && !change.labels))
      : [];
    // Answers that were given beforehand can be judged again, but nothing else can be tried.
    const isTried = bench.checks.length > 0 ? await allPass(bench, change, [check, ...core]) : !isByRelation;
    if (!isTried) continue;
    const advice = await widened(bench, change);
    const scope = core.length > 0 ? "this check and every core check passed" : "this check passed";
    return {
      causes: [{ kind: "declaration", name: show(advice) }],
      likelyCause: wordsFor(advice),
      declare: advice,
      evidence:
        bench.checks.length > 0
          ? `With that declared, ${scope}.`
          : `With that declared, your answer is right ${onInputs(failures.length, failures.length)}.`,
      explains(one) {
        const profile = profileOf(bench.spec.contract, merged(bench.tested.declaration, advice), one.check.tier);
        return Boolean(change.labels) || outcomeOf(bench.spec, profile, one).status !== "fail";
      },
    };
  }
  return undefined;
}
