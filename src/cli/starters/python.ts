/** The Python starter. */
import { preamble, prefixed, type Sketch } from "./sketch.js";

function definition({ words, help }: Sketch): string[] {
  return [
    `def ${words.join("_")}(input):`,
    ...prefixed("    # ", help),
    '    raise NotImplementedError("not written yet")',
    "",
    "",
  ];
}

function entry({ spec, words, optionalInputs }: Sketch): string[] {
  const start = `    "${spec.op}": {"run": ${words.join("_")}`;
  return optionalInputs
    ? [`    # Add to accepts the optional inputs that you honour: ${optionalInputs}`, `${start}, "accepts": []},`]
    : [`${start}},`];
}

export function pythonStarter(sketches: readonly Sketch[]): string[] {
  return [
    ...prefixed("# ", preamble("`raise NotImplementedError`")),
    "# Inputs and outputs are dicts. An output may hold lists or NumPy arrays.",
    "",
    'name = "my-library"',
    'version = "0.1.0"',
    "",
    "",
    ...sketches.flatMap(definition),
    "operations = {",
    ...sketches.flatMap(entry),
    "}",
  ];
}
