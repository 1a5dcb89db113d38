/** Fits an input to what a target has declared, or says why it cannot be sent. */
import { measure } from "./axes.js";
import { type Contract, readInput } from "./contract.js";
import type { Profile } from "./declaration.js";
import type { Label } from "./fields.js";
import { type Fields, rewrite, valuesOf } from "./shape.js";

export type Admission = { readonly input: Fields } | { readonly reason: string };

/** Squares of these sizes, and sums of many of them, stay inside the normal range of a float32. */
const FLOAT32_SIZES = { least: 1e-15, most: 1e15 };

function inOrder(a: Label, b: Label): number {
  return a < b ? -1 : Number(a > b);
}

function withIndexLabels(contract: Contract, input: Fields, profile: Profile): Fields {
  if (profile.labels === "any") return input;
  const classes = [...new Set(valuesOf<Label>(contract.inputShape, input, "label"))].sort(inOrder);
  const fits = (name: Label, i: number): boolean =>
    profile.labels === "indices" ? name === i : typeof name === "number";
  if (classes.every(fits)) return input;
  const indices = new Map<unknown, number>(classes.map((name, i) => [name, i]));
  return rewrite(contract.inputShape, input, (shape, value) =>
    shape.kind === "label" ? indices.get(value) : value,
  ) as Fields;
}

function inFloat32(contract: Contract, input: Fields): Admission {
  const reals = valuesOf<number>(contract.inputShape, input, "real").map(Math.abs);
  if (reals.some((size) => size !== 0 && (size < FLOAT32_SIZES.least || size > FLOAT32_SIZES.most))) {
    return { reason: "holds a number whose square does not fit float32" };
  }
  if (reals.every((size) => Math.fround(size) === size)) return { input };
  const rounded = rewrite(contract.inputShape, input, (shape, value) =>
    shape.kind === "real" ? Math.fround(value as number) : value,
  );
  const reading = readInput(contract, rounded);
  return "value" in reading ? { input: reading.value } : { reason: "is no longer valid once rounded to float32" };
}

function exceededLimit(contract: Contract, input: Fields, profile: Profile): string | undefined {
  for (const [name, most] of Object.entries(profile.limits)) {
    const classes = name === "classes" ? new Set(valuesOf(contract.inputShape, input, "label")).size : 0;
    const size = classes || (measure(contract.inputShape, input).axes.get(name)?.length ?? 0);
    if (most !== undefined && size > most) return `is past the declared limit on ${name} (${most})`;
  }
  return undefined;
}

export function unaccepted(names: readonly string[], profile: Profile): string | undefined {
  const missing = names.filter((name) => !profile.accepts.includes(name));
  return missing.length > 0 ? `needs ${missing.join(" and ")}, which the target does not list in accepts` : undefined;
}

/** Returns the very same object where the input fits as it is. */
export function admit(contract: Contract, input: Fields, profile: Profile): Admission {
  const optionalFields = contract.inputShape.optional.filter((name) => input[name] !== undefined);
  const reason =
    unaccepted(optionalFields, profile) ?? exceededLimit(contract, input, profile) ?? contract.unfit?.(input, profile);
  if (reason) return { reason };
  const relabelled = withIndexLabels(contract, input, profile);
  return profile.precision === "float32" ? inFloat32(contract, relabelled) : { input: relabelled };
}
