/** The R starter. */
import { preamble, prefixed, type Sketch } from "./sketch.js";

function definition({ words, help }: Sketch): string[] {
  return [
    ...prefixed("# ", help),
    `${words.join("_")} <- function(input) {`,
    '  unsupported("not written yet")',
    "}",
    "",
  ];
}

function entry({ spec, words, optionalInputs }: Sketch, position: number, all: readonly Sketch[]): string[] {
  const start = `  "${spec.op}" = list(run = ${words.join("_")}`;
  const end = position < all.length - 1 ? ")," : ")";
  return optionalInputs
    ? [`  # Add to accepts the optional inputs that you honour: ${optionalInputs}`, `${start}, accepts = c()${end}`]
    : [start + end];
}

export function rStarter(sketches: readonly Sketch[]): string[] {
  return [
    ...prefixed("# ", preamble("`unsupported(...)`")),
    "# Inputs and outputs are named lists, and tables are matrices. Positions count from 0, both ways.",
    "",
    'name <- "my-library"',
    'version <- "0.1.0"',
    "",
    ...sketches.flatMap(definition),
    "operations <- list(",
    ...sketches.flatMap(entry),
    ")",
  ];
}
