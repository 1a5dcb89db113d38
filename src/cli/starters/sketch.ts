/** What a starter says of one operation, whatever its language. All of it comes from the contract and the goldens. */
import type { OperationSpec } from "../../core/check.js";
import { goldenLines } from "../../core/golden-lines.js";
import { fieldOutlines } from "../../core/outline.js";
import { show } from "../../core/show.js";
import { goldenFileOf } from "../../suite.js";

export interface Sketch {
  readonly spec: OperationSpec;
  /** The operation's name in lower-case words: `["least", "squares", "fit"]`. */
  readonly words: readonly string[];
  /** What it computes, its fields, and an example, as lines for a comment. */
  readonly help: readonly string[];
  /** The optional inputs, as text to put in `accepts`. Empty if there are none. */
  readonly optionalInputs: string;
}

/** A starter's opening comment. `declining` is how its language declines a request. */
export function preamble(declining: string): string[] {
  return [
    "An mlspec adapter. Each function takes an operation's input and returns its output.",
    `Replace each ${declining} with a call to your code. Until then that operation is skipped.`,
    "Pass features and labels on as they came: re-encoding them here would hide the commonest bugs.",
    "A field marked ? is optional. Declarations are in spec/guide/adapters.md, in the mlspec package.",
  ];
}

export function prefixed(prefix: string, lines: readonly string[]): string[] {
  return lines.map((line) => `${prefix}${line}`.trimEnd());
}

function fieldLines(heading: string, schema: OperationSpec["contract"]["input"]): string[] {
  return [heading, ...fieldOutlines(schema).map(({ name, type, meaning }) => `  ${name}: ${type}  ${meaning}`)];
}

/** The shortest ordinary golden among those that need the fewest optional inputs. */
function exampleLines({ op, contract }: OperationSpec): string[] {
  const examples = goldenFileOf(op)
    .goldens.filter(({ tier }) => tier === "core")
    .map((golden) => ({
      options: contract.inputShape.optional.filter((name) => name in golden.input).length,
      lines: goldenLines(golden).map((line) => (line === "" ? "gives" : `  ${line}`)),
    }));
  const [simplest] = examples.sort((a, b) => a.options - b.options || String(a.lines).length - String(b.lines).length);
  return ["For example", ...simplest.lines];
}

export function sketchOf(spec: OperationSpec): Sketch {
  const { op, topic, contract } = spec;
  const conventions = Object.entries(contract.conventions ?? {}).map(
    ([name, { values, about }]) => `  ${name}: ${values.map((value) => show(value)).join(" or ")}  ${about}`,
  );
  return {
    spec,
    words: op.split(/\.|(?=[A-Z])/).map((word) => word.toLowerCase()),
    help: [
      `${contract.meaning} See spec/${topic}.md.`,
      "",
      ...fieldLines("Input", contract.input),
      ...fieldLines("Output", contract.output),
      ...(conventions.length > 0 ? ["Conventions, the default first", ...conventions] : []),
      "",
      ...exampleLines(spec),
    ],
    optionalInputs: contract.inputShape.optional.map((name) => `"${name}"`).join(", "),
  };
}
