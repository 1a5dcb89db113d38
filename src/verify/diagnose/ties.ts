/** Compares a model's answer with the target's where ties let both differ. */
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { OperationSpec } from "../../core/check.js";
import type { Fields } from "../../core/shape.js";
import { outputOf } from "../answers/marks.js";
import { gap, leavesOf, sizeOfValues } from "../answers/values.js";
import type { Case } from "./bench.js";
import { canonical, comparedOf } from "./likeness.js";
import { mirrorsOf } from "./mirrors.js";
import { impersonate, type Model, type Request } from "./model.js";

const OTHER_CHOICES = 12;

function choosingAtRandom(model: Model, seed: number): Model {
  const random = xoroshiro128plus(seed);
  random.jump();
  return (request) =>
    model({ ...request, either: (_, choices) => choices[uniformInt(random, 0, Math.max(0, choices.length - 1))] });
}

/**
 * An entry is loose if the model's own value for it depends on how ties fall. False if the target differs in any other.
 * True if most entries are firm and the mistake shows in one of them. Otherwise undefined.
 */
export function fitsUpToTies(spec: OperationSpec, model: Model, one: Case, output: Fields): boolean | undefined {
  let isFree = false;
  const either: Request["either"] = (_, choices) => {
    isFree ||= choices.length > 1;
    return undefined;
  };
  const own = outputOf(spec, impersonate(model, { ...one, either }));
  if (!own) return false;
  const entriesOf = (fields: Fields): unknown[] =>
    leavesOf(Object.keys(output).map((name) => (own[name] === undefined ? undefined : fields[name])));
  const ours = entriesOf(canonical(spec, own));
  const apartIn = (fields: Fields): Set<number> =>
    new Set(
      entriesOf(fields).flatMap((value, i) =>
        gap(value, ours[i]) > one.profile.tolerance * sizeOfValues(value) ? i : [],
      ),
    );
  const { got, right } = comparedOf(spec, one);
  const apart = apartIn(got);
  if (apart.size === 0) return false;
  const choices = Array.from({ length: isFree ? OTHER_CHOICES : 0 }, (_, seed) => choosingAtRandom(model, seed));
  const loose = [...choices, ...mirrorsOf(spec, one as Request, model)]
    .map((other) => apartIn(canonical(spec, outputOf(spec, impersonate(other, one)) ?? own)))
    .reduce((all, some) => all.union(some), new Set<number>());
  if (!apart.isSubsetOf(loose)) return false;
  const isShown = one.outcome.status !== "fail" || !apartIn(right).isSubsetOf(loose);
  return (2 * loose.size <= ours.length && isShown) || undefined;
}
