/** Learns from a target's answers how it uses each freedom, such as which of two tied splits it takes. */
import type { Sheet, Working } from "../../core/working.js";
import { gap, leavesOf, sizeOfValues } from "../answers/values.js";
import { blankSheet } from "../working/lines.js";
import type { Bench } from "./bench.js";
import { canonical, comparedOf } from "./likeness.js";

const OTHER_PLACES = [1, -1];
const MOST_CASES = 32;

function choosing(places: ReadonlyMap<string, number>): Sheet["either"] {
  return (freedom, choices) => choices.at(places.get(freedom) ?? 0) ?? choices[0];
}

/** The way of choosing with which the worked solution agrees with the most entries of the target's answers. */
export function habitsOf({ spec, ordinary }: Bench, { work }: Working): Sheet["either"] {
  const freedoms = new Set<string>();
  function agreement(places: ReadonlyMap<string, number>): number {
    const either: Sheet["either"] = (freedom, choices) => {
      freedoms.add(freedom);
      return choosing(places)(freedom, choices);
    };
    const counts = ordinary.slice(0, MOST_CASES).map((one) => {
      try {
        const worked = canonical(spec, work(one.input, { ...blankSheet(spec, one.input, one.profile), either }));
        const { got } = comparedOf(spec, one);
        const [ours, theirs] = [worked, got].map((answer) => leavesOf(Object.keys(got).map((name) => answer[name])));
        return theirs.filter((value, i) => gap(value, ours[i]) <= one.profile.tolerance * sizeOfValues(value)).length;
      } catch (error) {
        if (error instanceof RangeError) return 0;
        throw error;
      }
    });
    return counts.reduce((sum, count) => sum + count, 0);
  }

  let places = new Map<string, number>();
  let best = agreement(places);
  for (const freedom of freedoms) {
    for (const place of OTHER_PLACES) {
      const tried = new Map(places).set(freedom, place);
      const count = agreement(tried);
      if (count > best) [places, best] = [tried, count];
    }
  }
  return choosing(places);
}
