/** What an operation takes and returns, and the reading of both. */
import { z } from "zod";
import { measure } from "./axes.js";
import type { Convention, Profile } from "./declaration.js";
import type { Label } from "./fields.js";
import {
  type Fields,
  holds,
  jsonSchemaOf,
  type ObjectShape,
  pathText,
  runsOf,
  type Shape,
  shapeOf,
  valuesOf,
} from "./shape.js";

type AnyConventions = Readonly<Record<string, Convention>>;

export interface Definition<Input, Output, Conventions = AnyConventions> {
  /** One sentence on what the operation computes. */
  readonly meaning: string;
  readonly input: z.ZodType<Input>;
  readonly output: z.ZodType<Output>;
  /** Give these in place, or `as const`, so that the type `Target` knows their values. */
  readonly conventions?: Conventions;
  /** The rules that tie fields together, beyond their axes. Returns "field: cause" for an invalid input. */
  invalid?(input: Input): string | undefined;
  /** Why a valid input is not for a target with this profile, for reasons that the declarations do not cover. */
  unfit?(input: Input, profile: Profile): string | undefined;
  /** The answer with its free numbering or order fixed, so that diagnosis can tell two equal answers. */
  canonical?(output: Output): Output;
  /** Where the input leaves a choice to the target: one that binds a known fault to the choice that the answer shows. */
  pinned?(input: Input, output: Output): Input | undefined;
}

export interface Contract<Input = Fields, Output = Fields, Conventions = AnyConventions>
  extends Definition<Input, Output, Conventions> {
  readonly inputShape: ObjectShape;
  readonly outputShape: ObjectShape;
}

export type InputOf<Of> = Of extends Contract<infer Input, infer _> ? Input : never;
export type OutputOf<Of> = Of extends Contract<infer _, infer Output> ? Output : never;

export type Reading<Value> = { readonly value: Value } | { readonly field: string; readonly problem: string };

export function defineContract<Input, Output, const Conventions extends AnyConventions = never>(
  definition: Definition<Input, Output, Conventions>,
): Contract<Input, Output, Conventions> {
  let inputShape: ObjectShape | undefined;
  let outputShape: ObjectShape | undefined;
  return {
    ...definition,
    get inputShape(): ObjectShape {
      inputShape ??= shapeOf(jsonSchemaOf(definition.input)) as ObjectShape;
      return inputShape;
    },
    get outputShape(): ObjectShape {
      outputShape ??= shapeOf(jsonSchemaOf(definition.output)) as ObjectShape;
      return outputShape;
    },
  };
}

/** zod would otherwise record a problem for each item of a long list, and millions of them fill the heap. */
const FIRST_PROBLEM_ONLY: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true };

const compiled = new WeakMap<z.ZodType, z.ZodType<Fields>>();

/** A schema is compiled on its first use, since a run checks thousands of values against it. */
function parse(schema: z.ZodType<Fields>, raw: unknown): z.ZodSafeParseResult<Fields> {
  const quick = compiled.get(schema) ?? z.compile(schema);
  compiled.set(schema, quick);
  return quick.safeParse(raw, FIRST_PROBLEM_ONLY);
}

function problemAt(path: readonly PropertyKey[], whole: string, message: string): Reading<never> {
  return { field: String(path[0] ?? whole), problem: `${pathText(path) || whole}: ${message}` };
}

function mixesKinds(runs: readonly (readonly Label[])[]): boolean {
  const areStrings = typeof runs.find((run) => run.length > 0)?.[0] === "string";
  return runs.some((run) => run.some((label) => (typeof label === "string") !== areStrings));
}

export function readInput(contract: Contract, raw: unknown): Reading<Fields> {
  const parsed = parse(contract.input, raw);
  if (!parsed.success) return problemAt(parsed.error.issues[0].path, "input", parsed.error.issues[0].message);
  const { problem } = measure(contract.inputShape, parsed.data);
  if (problem) return problemAt(problem.path, "input", problem.message);
  if (mixesKinds(runsOf<Label>(contract.inputShape, parsed.data, "label"))) {
    const names = Object.keys(parsed.data).filter((name) => holds(contract.inputShape.fields[name], "label"));
    return problemAt([], names.join(", "), "labels must be all integers or all strings");
  }
  const cause = contract.invalid?.(parsed.data);
  return cause ? { field: "input", problem: cause } : { value: parsed.data };
}

/** About how many values the answer's largest field holds, or 0 for an invalid input. */
export function mostOutputValues(contract: Contract, raw: unknown): number {
  const reading = readInput(contract, raw);
  if ("problem" in reading) return 0;
  const { inputShape, outputShape } = contract;
  const { axes } = measure(inputShape, reading.value);
  // An axis that only the output has runs over the classes of the training rows.
  const classes = new Set(valuesOf(inputShape, { ...reading.value, queries: undefined }, "label")).size;
  function sizeOf(shape: Shape): number {
    if (shape.kind === "object") return Math.max(...Object.values(shape.fields).map(sizeOf));
    if (shape.kind !== "list") return 1;
    const axis = shape.axis ?? (shape.item.kind === "integer" ? shape.item.indexes : undefined);
    return (axis === undefined ? 1 : (axes.get(axis)?.length ?? (classes || 1))) * sizeOf(shape.item);
  }
  return sizeOf(outputShape);
}

/** Many encoders write an absent field as null. A lone computed number keeps its null, which stands for NaN. */
function withoutAbsentFields(shape: ObjectShape, raw: unknown): unknown {
  if (typeof raw !== "object" || raw === null || Array.isArray(raw)) return raw;
  const isAbsent = (name: string): boolean => (raw as Fields)[name] === null && shape.fields[name].kind !== "other";
  const absent = shape.optional.filter(isAbsent);
  return absent.length === 0 ? raw : Object.fromEntries(Object.entries(raw).filter(([name]) => !absent.includes(name)));
}

/** Checks an answer's types and lengths. Fields that the contract does not name are dropped. */
export function readOutput(contract: Contract, input: Fields, raw: unknown): Reading<Fields> {
  const parsed = parse(contract.output, withoutAbsentFields(contract.outputShape, raw));
  if (!parsed.success) return problemAt(parsed.error.issues[0].path, "output", parsed.error.issues[0].message);
  const { problem } = measure(contract.outputShape, parsed.data, measure(contract.inputShape, input).axes);
  return problem ? problemAt(problem.path, "output", problem.message) : { value: parsed.data };
}
