/** Names for classes. The runner renumbers them for a target that declares `integers` or `indices`. */
import type { Label } from "../../src/core/fields.js";
import { type Draw, listOf } from "./draw.js";

/** Each list is a family of spellings that trips up a common shortcut. */
const AWKWARD_NAMES: readonly (readonly Label[])[] = [
  // Used as array positions, or tested for truth or sign.
  [-1, 1, 0, -2, 2],
  [1, 2, 3, 4, 5],
  // Sorted as text, or taken to be small.
  [2, 10, 9, 100, -30, 1000],
  // Used as keys of a plain object, or tested for truth.
  ["__proto__", "constructor", "", "toString", "length"],
  // Parsed as numbers.
  ["1", "01", "1.0", "10", "2"],
  // Trimmed, folded to one case, cut short, or joined with a separator.
  ["a", "A", "a ", "a,a", "ab"],
  ["猫", "é", "no", "null", "true"],
];

/** Equal once wrapped or rounded to 32 bits, which a target may do if it declares `integers` or `float32`. */
const LONG_NUMBERS: readonly Label[] = [2 ** 32, 2 ** 32 + 1, 0, 1, -(2 ** 40)];

/** Pairs that become one name when trimmed, folded to one case, parsed as numbers, or cut short. */
const CONFUSABLE_NAMES: readonly (readonly string[])[] = [
  ["a", "a "],
  ["a", "A"],
  ["1", "1.0"],
  ["0", ""],
  ["a", "ab"],
];

/** 0 to K − 1, or letters. */
export function plainNames(draw: Draw, classes: number): Label[] {
  const asLetters = draw.profile.labels === "any" && draw.chance(0.3);
  return draw.shuffle(listOf(classes, (i) => (asLetters ? String.fromCharCode(97 + i) : i)));
}

export function awkwardNames(draw: Draw, classes: number): Label[] {
  const { labels, precision } = draw.profile;
  const spellings = AWKWARD_NAMES.filter(([first]) => labels === "any" || typeof first === "number");
  const families = labels === "any" && precision === "float64" ? [...spellings, LONG_NUMBERS] : spellings;
  const family = draw.pick(families);
  const names = draw.chance(0.5) ? family : draw.shuffle(family);
  const spare = (i: number): Label => (typeof family[0] === "number" ? 2000 + i : `class ${i}`);
  return draw.shuffle(listOf(classes, (i) => names[i] ?? spare(i)));
}

/** Renames two classes to a confusable pair, for a target that takes any label. */
export function confusable(draw: Draw, labels: readonly Label[]): readonly Label[] {
  if (draw.profile.labels !== "any") return labels;
  const names = draw.pick(CONFUSABLE_NAMES);
  return labels.map((name) => names[Number(name === labels[0])]);
}

/** Gives each group number a name: plain, or awkward on the `edge` tier. */
export function named(draw: Draw, members: readonly number[]): Label[] {
  const classes = members.reduce((a, b) => Math.max(a, b)) + 1;
  const names = draw.profile.tier === "edge" ? awkwardNames(draw, classes) : plainNames(draw, classes);
  return members.map((group) => names[group]);
}
