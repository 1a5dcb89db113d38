/** Brackets that keep a formula readable once its numbers are filled in. */
import type { Sheet } from "../core/working.js";

/** A `say` that writes 3 − (-2) and (1/3) / (2/3), where it would have written 3 − -2 and 1/3 / 2/3. */
export function withBrackets({ say }: Pick<Sheet, "say">): Sheet["say"] {
  return (text, ...values) => {
    const parts = [...text];
    for (const [i, value] of values.entries()) {
      if (typeof value !== "number") continue;
      const followsOperator = value < 0 && /[−+·/] $/.test(text[i]);
      const isInQuotient = !Number.isInteger(value) && (text[i].endsWith("/ ") || text[i + 1].startsWith(" /"));
      if (followsOperator || isInQuotient) [parts[i], parts[i + 1]] = [`${parts[i]}(`, `)${parts[i + 1]}`];
    }
    say(Object.assign(parts, { raw: parts }), ...values);
  };
}
