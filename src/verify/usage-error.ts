import { distance } from "fastest-levenshtein";
import { show } from "../core/show.js";

/** A mistake that the user can mend, as opposed to a bug in mlspec. The CLI prints its message and exits 2. */
export class UsageError extends Error {}

const MOST_SUGGESTIONS = 3;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The known names that are a few slips away from `name`, or that contain it; nearest first. */
export function nearNames(name: string, known: Iterable<string>): string[] {
  const typed = name.slice(0, 200).toLowerCase();
  const scored = [...new Set(known)].map((candidate) => {
    const slips = distance(typed, candidate.toLowerCase());
    const isPart = typed.length > 2 && candidate.toLowerCase().includes(typed);
    return { candidate, slips, isNear: isPart || slips <= Math.max(2, typed.length / 3) };
  });
  const near = scored.filter(({ isNear }) => isNear).sort((a, b) => a.slips - b.slips);
  return near.slice(0, MOST_SUGGESTIONS).map(({ candidate }) => candidate);
}

/** `unknown operation "kmean.fit". Did you mean kmeans.fit?` */
export function unknownName(what: string, name: string, known: Iterable<string>): string {
  const names = [...known];
  const near = nearNames(name, names);
  const choices = names.length === 0 ? " There are none." : ` The choices are ${names.join(", ")}.`;
  const hint = near.length > 0 ? ` Did you mean ${near.join(" or ")}?` : names.length <= 12 ? choices : "";
  return `unknown ${what} ${show(name)}.${hint}`;
}
