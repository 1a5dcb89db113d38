/** Requests that chance seldom makes: the same one with one field changed, many rows or queries, and round sizes. */
import type { Ask } from "../../src/core/check.js";
import type { Label, Matrix, Vector } from "../../src/core/fields.js";
import { PASS, type Verdict } from "../../src/core/verdict.js";
import { type Draw, listOf } from "../generators/draw.js";
import { featureCount, wideFeatureCount } from "../generators/sizes.js";
import type { Property } from "../property.js";

interface Supervised {
  readonly x: readonly unknown[];
  readonly queries: readonly unknown[];
}

export interface Variations<Input> {
  /** Draws a `core` input, with about this many rows and features. */
  make(draw: Draw, rows: number, features: number): Input;
  /** Changes that leave the input as ordinary as it was, and that each change the answer. */
  changes(input: Input): Partial<Input>[];
  readonly assume?: Property<Input>["assume"];
}

export function negated(values: Vector): number[] {
  return values.map((value) => 0 - value);
}

/** The same problem, reflected through the origin. */
export function reflected({ x, queries }: { x: Matrix; queries: Matrix }): { x: Matrix; queries: Matrix } {
  return { x: x.map(negated), queries: queries.map(negated) };
}

/** Each class takes the name of the next. */
export function renamed(labels: readonly Label[]): Label[] {
  const names = [...new Set(labels)];
  return labels.map((name) => names[(names.indexOf(name) + 1) % names.length]);
}

/** Sends each changed input straight after the original, where a cache that is keyed by the other fields answers it. */
export function askingAgain<Input, Output>(changes: (input: Input) => Partial<Input>[]) {
  return async (input: Input, _output: Output, ask: Ask<Input, Output>): Promise<Verdict> => {
    for (const [turn, change] of changes(input).entries()) {
      if (turn > 0) await ask(input);
      await ask({ ...input, ...change });
    }
    return PASS;
  };
}

/** A check whose every input is past the last size at which libraries start another block or narrow an index. */
export function pastThousandRows<Input, Output>(
  id: string,
  make: (draw: Draw, rows: number) => Input,
  assume?: Property<Input>["assume"],
): Property<Input, Output> {
  return {
    id,
    tier: "core",
    about: "The rows past the first 1,024 count as the others do.",
    share: 0.02,
    draw: (draw) => make(draw, draw.integer(1080, 1120)),
    assume,
  };
}

/** `make` draws a small input, whose queries and rows are then asked for again and again. */
export function manyQueries<Input extends Supervised, Output>(
  id: string,
  make: (draw: Draw) => Input,
  assume?: Property<Input>["assume"],
): Property<Input, Output> {
  return {
    id,
    tier: "core",
    about: "Hundreds of queries, which libraries take in batches.",
    share: 0.03,
    draw(draw) {
      const input = make(draw);
      const pool = [...input.queries, ...input.x];
      return { ...input, queries: listOf(draw.integer(513, 540), () => draw.pick(pool)) };
    },
    assume,
  };
}

/** The checks that any operation with training rows and queries has. Their ids start with `prefix`. */
export function variationsOf<Input extends Supervised, Output>(
  prefix: string,
  { make, changes, assume }: Variations<Input>,
): Property<Input, Output>[] {
  const small = (draw: Draw): Input => make(draw, draw.integer(6, 12), featureCount(draw, 3));
  const properties: Omit<Property<Input, Output>, "tier">[] = [
    {
      id: `${prefix}asked-again`,
      about: "A request that differs from the one before in one respect gets its own answer.",
      share: 0.08,
      draw: small,
      relate: askingAgain((input) => [...changes(input), { ...input, queries: input.queries.slice(-1) }]),
    },
    manyQueries(`${prefix}many-queries`, small),
    {
      id: `${prefix}round-sizes`,
      about: "Rows that fill their blocks exactly, or up to 20 features. The last row is among the queries.",
      share: 0.25,
      draw(draw) {
        const input = draw.chance(0.75)
          ? make(draw, 16, wideFeatureCount(draw))
          : make(draw, draw.pick([32, 64]), featureCount(draw, 3));
        return { ...input, queries: [...input.queries, ...input.x.slice(-1)] };
      },
    },
  ];
  return properties.map((property) => ({ ...property, tier: "core", assume }));
}
