/** Two mistakes at once, which spoil each other's trace on most inputs. */
import { profileOf } from "../../core/declaration.js";
import { show } from "../../core/show.js";
import { marksOf } from "../answers/marks.js";
import { outcomeOf } from "../run/trial.js";
import { type Bench, type Case, type FailedCase, hasFailed } from "./bench.js";
import { otherConventions } from "./declarations.js";
import type { Diagnosis } from "./diagnosis.js";
import { hasValues, unlikeFields } from "./likeness.js";
import { impersonate, type Model } from "./model.js";
import type { Suspect } from "./suspect.js";
import { bestSuspects, diagnosisFrom, type Evidence } from "./weigh.js";

const LEAST_ALONE = 3;
const MOST_FIRSTS = 3;
const MOST_CONVENTIONS_TRIED = 4;
const MOST_CASES = 24;
/** A suspect that shows in none of the first few failures is not followed up. */
const FIRST_FEW = 6;

function wrongFields({ spec }: Bench, { profile, outcome }: FailedCase): string[] {
  return Object.entries(marksOf(spec, profile, outcome) ?? {}).flatMap(([field, mark]) =>
    mark === "wrong" ? field : [],
  );
}

/** A mistake in a target that also follows a convention which it has not declared. */
async function underAConvention(
  bench: Bench,
  groups: readonly Suspect[][],
  evidence: Evidence,
): Promise<Diagnosis | undefined> {
  const { spec, tested } = bench;
  const named = otherConventions(bench).filter(({ conventions = {} }) => Object.keys(conventions).length === 1);
  // Known faults follow the default conventions, and a misreading under another one would take the oracle too long.
  const slips = groups.slice(-1);
  const readings = named.map(({ conventions }) => {
    const declaration = { ...tested.declaration, conventions: { ...tested.declaration.conventions, ...conventions } };
    const judged = new WeakMap<Case, Case>();
    const under = (one: Case): Case =>
      judged.getOrInsertComputed(one, () => {
        const profile = profileOf(spec.contract, declaration, one.check.tier);
        return { ...one, profile, outcome: outcomeOf(spec, profile, one) };
      });
    const stillWrong = evidence.failures
      .map(under)
      .filter(hasFailed)
      .flatMap((one) => wrongFields(bench, one));
    return { conventions, under, wrong: stillWrong.length };
  });
  // A convention that leaves more fields wrong than another is not the target's.
  const fewest = Math.min(...readings.map(({ wrong }) => wrong));
  for (const { conventions, under } of readings
    .filter(({ wrong }) => wrong === fewest)
    .slice(0, MOST_CONVENTIONS_TRIED)) {
    const failures = evidence.failures.map(under).filter(hasFailed);
    if (failures.length === 0) continue;
    const upheld = await bestSuspects({ ...bench, probes: [] }, slips, {
      failures,
      sieve: evidence.sieve?.map(under).filter(hasFailed),
      others: evidence.others.map(under),
    });
    const diagnosis = diagnosisFrom(upheld);
    // A slip that only undoes the convention gives the right answer, and explains nothing.
    const isWrongAsSent = (one: FailedCase): boolean =>
      outcomeOf(spec, one.profile, impersonate(upheld[0].suspect.model as Model, under(one))).status === "fail";
    if (!diagnosis || !evidence.failures.some(isWrongAsSent)) continue;
    const [[name, value]] = Object.entries(conventions ?? {});
    return {
      ...diagnosis,
      causes: [...diagnosis.causes, { kind: "declaration", name: show({ conventions }) }],
      likelyCause: `${diagnosis.likelyCause}; and the target follows the convention ${name} = ${show(value)}`,
      explains: (one) => !hasFailed(under(one)) || diagnosis.explains(under(one) as FailedCase),
    };
  }
  return undefined;
}

/** Each field of the answer is the one suspect's or the other's, except where both get it wrong. */
function fitsPair({ spec }: Bench, pair: readonly Suspect[], one: Case): boolean | undefined {
  const failing = pair.filter((suspect) => suspect.failsOn(one));
  if (!hasFailed(one)) return failing.length === 0;
  if (failing.length < 2) return failing.length === 1 && failing[0].fits(one);
  const [first, second] = pair.map(({ model }) => model && unlikeFields(spec, one, impersonate(model, one)));
  if (!first || !second) return undefined;
  return first.some((field) => second.includes(field)) ? undefined : true;
}

/** Each must show alone on some inputs or in some field, since only there can it be recognised. */
function sideBySide(bench: Bench, groups: readonly Suspect[][], { failures, others }: Evidence): Diagnosis | undefined {
  const cases = [...failures, ...others].slice(0, MOST_CASES);
  const failed = cases.filter(hasFailed).filter(({ reply }) => hasValues(reply));
  const passed = cases.filter(({ outcome }) => outcome.status === "pass");
  const wrong = new Map(failed.map((one) => [one, wrongFields(bench, one)]));
  function shownIn({ model, fits }: Suspect, one: FailedCase): boolean {
    if (!model) return fits(one) === true;
    const imitation = impersonate(model, one);
    const isAlikeIn = (field: string): boolean =>
      !unlikeFields(bench.spec, { ...one, outcome: { ...one.outcome, field } }, imitation).includes(field);
    return wrong.get(one)?.some(isAlikeIn) === true;
  }
  // The known faults and misreadings are few enough to pair.
  const traces = groups
    .slice(0, 2)
    .flat()
    .filter((suspect) => failed.slice(0, FIRST_FEW).some((one) => shownIn(suspect, one)))
    .map((suspect) => ({ suspect, shown: failed.filter((one) => shownIn(suspect, one)) }))
    .filter(({ suspect, shown }) => shown.length >= LEAST_ALONE && passed.every((one) => suspect.fits(one) !== false))
    .sort((a, b) => b.shown.length - a.shown.length);
  for (const first of traces.slice(0, MOST_FIRSTS)) {
    for (const second of traces.filter(({ suspect }) => suspect.likelyCause !== first.suspect.likelyCause)) {
      const pair = [first.suspect, second.suspect];
      const verdicts = failed.map((one) => fitsPair(bench, pair, one));
      const needs = (other: Suspect): boolean =>
        failed.filter((one, i) => verdicts[i] && !other.fits(one)).length >= LEAST_ALONE;
      if (verdicts.includes(false) || !pair.every(needs)) continue;
      return {
        causes: pair.map(({ cause }) => cause),
        likelyCause: `two mistakes at once: ${pair.map(({ likelyCause }) => likelyCause).join("; and ")}`,
        cure: pair.map(({ cure }) => cure).join(" "),
        evidence: `One or the other gives your answer on ${verdicts.filter(Boolean).length} failing inputs, and on the rest both go wrong.`,
        explains: (one) => fitsPair(bench, pair, one),
      };
    }
  }
  return undefined;
}

export async function twoAtOnce(
  bench: Bench,
  groups: readonly Suspect[][],
  evidence: Evidence,
): Promise<Diagnosis | undefined> {
  return sideBySide(bench, groups, evidence) ?? underAConvention(bench, groups, evidence);
}
