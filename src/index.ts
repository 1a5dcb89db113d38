/** The package's root. It runs in a browser: nothing here imports fast-check or a Node built-in. */
export type { Label, Matrix, Vector } from "./contract/support/fields.js";
export type { Report, Result } from "./contract/support/report.js";
export { type Declaration, type Operation, type Target, type Tier, Unsupported } from "./contract/support/target.js";
export * from "./library.js";
export { oracle, reference } from "./targets.js";
