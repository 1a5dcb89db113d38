/** Quick, seeded property tests of our own code. */
import { expect } from "vitest";
import { type Draw, drawFrom, seededRandom } from "../../properties/generators/draw.js";
import { profileOf } from "../core/declaration.js";

/** Calls `test` with `runs` different draws. Every call of this makes the same ones. */
export function forDraws(test: (draw: Draw) => void, runs = 100): void {
  const draw = drawFrom(seededRandom(1), profileOf({}));
  for (let run = 0; run < runs; run++) test(draw);
}

/** Equal in structure, with each number within `tolerance` of the expected one: relatively, or absolutely below 1. */
export function expectNear(actual: unknown, expected: unknown, tolerance = 1e-9): void {
  const snapped = (got: unknown, wanted: unknown): unknown => {
    if (typeof got === "number" && typeof wanted === "number") {
      return Math.abs(got - wanted) <= tolerance * Math.max(1, Math.abs(wanted)) && Number.isFinite(wanted)
        ? wanted
        : got;
    }
    if (typeof got !== "object" || got === null || typeof wanted !== "object" || wanted === null) return got;
    const entries = Object.entries(got).map(([key, value]) => [
      key,
      snapped(value, (wanted as Record<string, unknown>)[key]),
    ]);
    return Array.isArray(got) ? entries.map(([, value]) => value) : Object.fromEntries(entries);
  };
  expect(snapped(actual, expected)).toEqual(expected);
}

/** The value itself, frozen all the way down, so that a change to it throws. */
export function frozen<Value>(value: Value): Value {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** What is left of a model after it has been saved as JSON and read back. */
export function roundTrip<Model>(model: Model): Model {
  return JSON.parse(JSON.stringify(model));
}
