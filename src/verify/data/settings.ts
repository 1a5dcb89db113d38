/** The values of an operation's settings, such as k, which a table does not hold. */
import type { Check, OperationSpec } from "../../core/check.js";
import { profileOf } from "../../core/declaration.js";
import type { Fields, SchemaNode } from "../../core/shape.js";
import { UsageError, unknownName } from "../usage-error.js";
import { settingsOf } from "./recipe.js";

const EXAMPLES = 20;

/** The user's `NAME=VALUE` words, by name. */
export type Choices = ReadonlyMap<string, string>;

export function readChoices(words: readonly string[], specs: readonly OperationSpec[]): Choices {
  const known = specs.flatMap(({ contract }) => [...settingsOf(contract).keys()]);
  return new Map(
    words.map((word) => {
      const [, name, value] = /^([^=]+)=(.+)$/s.exec(word) ?? [];
      if (value === undefined) throw new UsageError(`--set ${word}: write it as NAME=VALUE, such as k=5`);
      if (!known.includes(name)) throw new UsageError(`--set: ${unknownName("setting", name, new Set(known))}`);
      return [name, value];
    }),
  );
}

/** Text that does not spell a value of the field's type stays text, for the contract to refuse. */
function chosenValue(text: string, { type }: SchemaNode): unknown {
  if (type === "boolean") return text === "true" || (text !== "false" && text);
  return type !== "string" && text.trim() !== "" && Number.isFinite(Number(text)) ? Number(text) : text;
}

/** Every value of a choice of names. Of a number, the middle one among the ordinary built-in inputs. */
function usualValues(name: string, node: SchemaNode, examples: () => readonly Fields[]): readonly unknown[] {
  if (node.enum) return node.enum;
  const values = examples()
    .map((input) => input[name] as number)
    .sort((a, b) => a - b);
  return [values[values.length >> 1]];
}

/** Each combination to send. An optional field is sent only if the user sets it. */
export function combinationsFor({ contract }: OperationSpec, builtIn: readonly Check[], choices: Choices): Fields[] {
  const ordinary = builtIn.filter(({ tier, needs }) => tier === "core" && needs.length === 0);
  let examples: Fields[] | undefined;
  const drawn = (): Fields[] =>
    (examples ??= ordinary.flatMap((check) => [...check.cases(profileOf(contract), 0, EXAMPLES)]));
  let combinations: Fields[] = [{}];
  for (const [name, node] of settingsOf(contract)) {
    const text = choices.get(name);
    if (text === undefined && contract.inputShape.optional.includes(name)) continue;
    const values = text === undefined ? usualValues(name, node, drawn) : [chosenValue(text, node)];
    combinations = combinations.flatMap((others) => values.map((value) => ({ ...others, [name]: value })));
  }
  return combinations;
}
