/** The right answer beside the target's, field by field. */
import type { Result } from "../../core/report.js";
import type { Fields } from "../../core/shape.js";
import { show } from "../../core/show.js";
import { gap, sizeOfValues } from "../answers/values.js";

export interface AnswerRow {
  readonly field: string;
  readonly expected: string;
  readonly got: string;
  readonly mark: "right" | "also right" | "wrong" | "";
}

const LEAST_DIGITS = 6;
const MOST_DIGITS = 17;

function toDigits(value: number, digits: number): string {
  return String(Number.isSafeInteger(value) ? value : Number(value.toPrecision(digits)));
}

/** The fewest digits, from six up, at which `areApart` holds. */
function fewestDigits(areApart: (digits: number) => boolean): number {
  let digits = LEAST_DIGITS;
  while (digits < MOST_DIGITS && !areApart(digits)) digits++;
  return digits;
}

/** A message with its numbers rounded, but never so far that two of them become one. */
export function withFewerDigits(message: string): string {
  const number = /\d+(\.\d+)?(e[+-]\d+)?/g;
  const values = [...new Set(message.match(number)?.map(Number))];
  const digits = fewestDigits((tried) => new Set(values.map((value) => toDigits(value, tried))).size === values.length);
  return message.replace(number, (text) => (text.includes(".") ? toDigits(Number(text), digits) : text));
}

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A row for each field that the target gave. `room` is the characters that one value may take. */
export function answerRows(
  { expected, output, marks = {}, field: atFault, failure }: Result,
  room: number,
): AnswerRow[] {
  if (!isFields(expected) || !isFields(output) || (failure !== "wrong" && failure !== "shape")) return [];
  return Object.keys(expected).flatMap((field) => {
    const mark = failure === "shape" && field === atFault ? "wrong" : (marks[field] ?? "");
    if (output[field] === undefined && !mark) return [];
    const textsAt = (digits: number): string[] =>
      [expected[field], output[field]].map((value) =>
        value === undefined ? "none" : show(value, room, (number) => toDigits(number, digits)),
      );
    const texts = textsAt(fewestDigits((digits) => mark !== "wrong" || new Set(textsAt(digits)).size === 2));
    // Where several answers are right, the target's need not be the one that is shown.
    const isAnother = mark === "right" && gap(expected[field], output[field]) > 0.01 * sizeOfValues(expected[field]);
    return { field, expected: texts[0], got: texts[1], mark: isAnother ? "also right" : mark };
  });
}
