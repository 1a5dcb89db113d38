/** The package's root. It runs in a browser: nothing here imports fast-check or a Node built-in. */

export type { Declaration, Tier } from "./core/declaration.js";
export type { Label, Matrix, Vector } from "./core/fields.js";
export type { Report, Result } from "./core/report.js";
export { type Operation, Unsupported } from "./core/target.js";
export type * from "./generated/types.js";
export * from "./library.js";
export { oracle, reference } from "./targets.js";
export type { Target } from "./typed-target.js";
