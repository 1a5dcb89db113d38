/** What sets a check's failing inputs apart from its passing ones, for failures that no known cause explains. */
import { measure } from "../../core/axes.js";
import type { Contract } from "../../core/contract.js";
import { type Fields, valuesOf } from "../../core/shape.js";
import type { Survey } from "../run/survey.js";

/** A pattern is reported only where chance would seldom draw it. */
const MOST_CHANCE = 1e-3;
const LEAST_DIGITS_WORTH_NOTING = 3;

type Trait = readonly [phrase: string, holds: (input: Fields) => boolean];

function traitsOf({ inputShape }: Contract, failing: readonly Fields[]): Trait[] {
  const labels = (input: Fields): unknown[] => valuesOf(inputShape, input, "label");
  const options = inputShape.optional.map((name): Trait => [`when ${name} is given`, (input) => name in input]);
  const sizes = [...measure(inputShape, failing[0]).axes.keys()].flatMap((axis): Trait[] => {
    const length = (input: Fields): number => measure(inputShape, input).axes.get(axis)?.length ?? 0;
    const [least, most] = [Math.min(...failing.map(length)), Math.max(...failing.map(length))];
    return [
      [`when the number of ${axis} is ${least} or more`, (input) => length(input) >= least],
      [`when the number of ${axis} is ${most} or less`, (input) => length(input) <= most],
      [`when the number of ${axis} is odd`, (input) => length(input) % 2 === 1],
      [`when the number of ${axis} is even`, (input) => length(input) % 2 === 0],
    ];
  });
  return [
    ["with string labels", (input) => typeof labels(input)[0] === "string"],
    ["with negative labels", (input) => labels(input).some((label) => typeof label === "number" && label < 0)],
    ...options,
    ...sizes,
  ];
}

/** The chance that the failures would all fall among `sharing` of the inputs, if they fell at random. */
function chanceOf(failures: number, sharing: number, inputs: number): number {
  let chance = 1;
  for (let i = 0; i < failures; i++) chance *= (sharing - i) / (inputs - i);
  return chance;
}

/** `shown` is the shrunk input, which the pattern must fit too. */
export function evidenceOf(contract: Contract, { failures, passes }: Survey, shown: Fields): string | undefined {
  const failing = failures.map(({ input }) => input);
  const [pattern] = traitsOf(contract, [...failing, shown])
    .filter(([, holds]) => holds(shown) && failing.every(holds))
    .map(([phrase, holds]) => {
      const sharing = failing.length + passes.filter(holds).length;
      return { phrase, chance: chanceOf(failing.length, sharing, failing.length + passes.length) };
    })
    .filter(({ chance }) => chance < MOST_CHANCE)
    .sort((a, b) => a.chance - b.chance);
  const digits = Math.floor(Math.min(...failures.map((failure) => failure.digits ?? 0)));
  const sentences = [
    pattern && `In this check it fails only ${pattern.phrase}.`,
    digits >= LEAST_DIGITS_WORTH_NOTING && `The wrong answers agree with the right ones to ${digits} digits.`,
  ];
  return sentences.filter(Boolean).join(" ") || undefined;
}
