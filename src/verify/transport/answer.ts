/** Calls a module target, for the in-process session and the protocol server alike. */
import type { Fields } from "../../core/shape.js";
import { PROTOCOL_VERSION, type Target, Unsupported } from "../../core/target.js";
import { messageOf, unknownName } from "../usage-error.js";

export type Answer =
  | { readonly output: unknown; readonly changed?: readonly string[] }
  | { readonly error: string }
  | { readonly unsupported: string };

export function descriptionOf({ name, version, operations, notes }: Target): object {
  const declarations = Object.entries(operations).map(([op, { run: _, ...declaration }]) => [op, declaration]);
  return { protocol: PROTOCOL_VERSION, name, version, operations: Object.fromEntries(declarations), notes };
}

/** A deep copy of JSON data. `structuredClone` is ten times slower on tables of numbers. */
function copyOf(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf);
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, copyOf(field)]));
}

function isIntact(copy: unknown, original: unknown): boolean {
  if (typeof original !== "object" || original === null) return copy === original;
  if (!Array.isArray(original)) {
    return Object.entries(original).every(([name, field]) => isIntact((copy as Fields | undefined)?.[name], field));
  }
  return Array.isArray(copy) && copy.length === original.length && original.every((item, i) => isIntact(copy[i], item));
}

/** `onError` hears what `run` threw, stack and all. */
export async function answer(
  target: Target,
  op: string,
  input: Fields,
  onError?: (error: unknown) => void,
): Promise<Answer> {
  if (op === "describe") return { output: descriptionOf(target) };
  if (!Object.hasOwn(target.operations, op))
    return { error: unknownName("operation", op, Object.keys(target.operations)) };
  // The wrapper object is the adapter's own to alter. The arrays in it are what a library's caller would own.
  const copy = copyOf(input) as Fields;
  try {
    const output = await target.operations[op].run({ ...copy });
    const changed = Object.keys(input).filter((name) => !isIntact(copy[name], input[name]));
    return { output: output ?? null, changed: changed.length > 0 ? changed : undefined };
  } catch (error) {
    // By name, since the target may have loaded its own copy of this package.
    const declines = error instanceof Error && error.name === Unsupported.name;
    if (declines) return { unsupported: error.message };
    onError?.(error);
    return { error: messageOf(error) };
  }
}
