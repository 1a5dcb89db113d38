/** The ways to misread a request that follow from its shape alone. */

import type { Contract } from "../../core/contract.js";
import { jsonSchemaOf, type ObjectShape } from "../../core/shape.js";
import { show } from "../../core/show.js";
import { dataMisreadings, type Misreading, rowsOf } from "./misread-data.js";

const FACTORS = [2, 0.5, 0.1, 0.25, 0.8, 0.9, 0.95, 1.05, 1.1, 1.2, 1.5, 4, 10];
const USUAL_INTEGERS = [1, 2, 3, 5, 10];
const USUAL_REALS = [1, 0.1, 0.01, 0.5, 0.9, 0.99];

function ofSetting(shape: ObjectShape, name: string, choices: readonly unknown[]): Misreading[] {
  const changed = (how: string, cure: string, change: (value: number, rows: number) => unknown): Misreading => ({
    name: `${name} ${how}`,
    cure,
    read: (input) =>
      name in input ? { ...input, [name]: change(input[name] as number, rowsOf(shape, input)) } : input,
  });
  const passOn = `Pass ${name} on to where it is used.`;
  const fixed = (value: unknown): Misreading =>
    changed(`= ${show(value)}, whatever ${name} is sent`, passOn, () => value);
  const { kind } = shape.fields[name];
  if (kind === "real") {
    const cure = `Compare the way that ${name} enters the formula with the spec's.`;
    return [
      changed(
        "times the number of rows",
        `${cure} Mind where it has a sum, and where a mean.`,
        (value, rows) => value * rows,
      ),
      changed(
        "over the number of rows",
        `${cure} Mind where it has a sum, and where a mean.`,
        (value, rows) => value / rows,
      ),
      ...FACTORS.map((factor) => changed(`times about ${factor}`, cure, (value) => value * factor)),
      changed("replaced by its reciprocal", cure, (value) => 1 / value),
      changed("replaced by 1 minus itself", cure, (value) => 1 - value),
      changed("squared", cure, (value) => value * value),
      changed("next to 0, as if its term were left out", cure, (value) => value * 1e-6),
      changed("so large that it limits nothing", cure, (value) => value * 1e6),
      ...USUAL_REALS.map(fixed),
    ];
  }
  if (kind !== "integer") {
    const swaps = choices.flatMap((sent) =>
      choices.flatMap((taken) =>
        sent === taken
          ? []
          : changed(`${show(taken)} where ${show(sent)} is sent`, `Check the branch for ${show(sent)}.`, (value) =>
              value === sent ? taken : value,
            ),
      ),
    );
    return [...choices.map(fixed), ...(choices.length > 2 ? swaps : [])];
  }
  const cure = `Check each loop and comparison that ${name} bounds.`;
  return [
    { ...changed("plus 1", cure, (value) => value + 1), asksAsMuch: true },
    { ...changed("minus 1", cure, (value) => value - 1), asksAsMuch: true },
    changed("= the number of rows, whatever is sent", passOn, (_, rows) => rows),
    ...USUAL_INTEGERS.map(fixed),
  ];
}

function ignored(name: string): Misreading {
  return {
    name: `a request without ${name}`,
    cure: `Pass ${name} on, or leave it out of accepts.`,
    read: ({ [name]: _, ...rest }) => rest,
  };
}

export function misreadingsOf({ input, inputShape: shape }: Contract): Misreading[] {
  const { properties = {} } = jsonSchemaOf(input);
  const choicesOf = (name: string): readonly unknown[] =>
    properties[name].enum ??
    (properties[name].type === "boolean" ? [true, false] : shape.fields[name].kind === "label" ? [1, 0] : []);
  return [
    ...shape.optional.map(ignored),
    ...Object.keys(shape.fields).flatMap((name) => ofSetting(shape, name, choicesOf(name))),
    ...dataMisreadings(shape),
  ];
}
