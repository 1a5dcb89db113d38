import type { Label } from "../../core/fields.js";

/** The distinct labels in ascending order. */
export function classesOf<Name extends Label>(labels: readonly Name[]): Name[] {
  return [...new Set(labels)].sort((a, b) => (a < b ? -1 : 1));
}

/** Each label's position in `classes`. A Map, since a plain object mistakes "__proto__" and "constructor". */
export function classIndices(labels: readonly Label[], classes: readonly Label[]): number[] {
  const positions = new Map(classes.map((name, position) => [name, position]));
  return labels.map((label) => positions.get(label) ?? -1);
}
