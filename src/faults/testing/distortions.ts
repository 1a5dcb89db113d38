/**
 * Faults that any operation can have, derived from its contract alone: the input is spoilt on its way in. Nobody has
 * to think of them, so they show what a new operation's generators leave out.
 */
import type { Fields, ObjectShape, Shape } from "../../core/shape.js";
import { rewrite } from "../../core/shape.js";

type List = Extract<Shape, { kind: "list" }>;

export interface Distortion {
  readonly name: string;
  /** Which lists of an input it spoils. */
  suits(list: List): boolean;
  change(items: readonly unknown[]): unknown[];
}

function ofEach<Item>(kind: Shape["kind"], name: string, change: (item: Item) => Item): Distortion {
  return { name, suits: ({ item }) => item.kind === kind, change: (items) => (items as Item[]).map(change) };
}

/** Positions wrap round, as they do in a narrow index or a buffer of fixed size. */
function past(count: number, axis: string): Distortion {
  return {
    name: `${axis} past ${count}`,
    suits: (list) => list.axis === axis,
    change: (items) => items.map((_, i) => items[i % count]),
  };
}

const DISTORTIONS: readonly Distortion[] = [
  ofEach<number>("real", "float32", Math.fround),
  ofEach<number>("real", "six digits", (value) => Number(value.toPrecision(6))),
  ofEach<number>("real", "ten decimals", (value) => Number(value.toFixed(10))),
  ofEach<number>("real", "clipped at a million", (value) => Math.max(-1e6, Math.min(1e6, value))),
  ofEach<unknown>("label", "32-bit labels", (name) => (typeof name === "number" ? name | 0 : name)),
  ofEach<unknown>("label", "lower-case labels", (name) => (typeof name === "string" ? name.toLowerCase() : name)),
  past(128, "rows"),
  past(1024, "rows"),
  past(512, "queries"),
  past(16, "features"),
];

function listsIn(shape: Shape): List[] {
  if (shape.kind === "list") return [shape, ...listsIn(shape.item)];
  return shape.kind === "object" ? Object.values(shape.fields).flatMap(listsIn) : [];
}

export function distortionsOf(shape: ObjectShape): Distortion[] {
  return DISTORTIONS.filter(({ suits }) => listsIn(shape).some(suits));
}

export function distort(shape: ObjectShape, input: Fields, { suits, change }: Distortion): Fields {
  return rewrite(shape, input, (part, value) =>
    part.kind === "list" && suits(part) ? change(value as unknown[]) : value,
  ) as Fields;
}
