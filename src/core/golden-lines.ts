/** A golden's values in words, for the spec and for `mlspec explain`, which must start without loading zod. */
import type { Comparison, Step } from "./comparison.js";
import type { Golden } from "./golden.js";
import { roughly, show } from "./show.js";

const ROOM = 1500;

function stepText(step: Step, position: number): string {
  if (typeof step === "string") return position === 0 ? step : `.${step}`;
  if (typeof step === "number") return `[${step}]`;
  return "positionOf" in step ? `[${show(step.positionOf)}]` : `[${step.valueIn}[${step.at}]]`;
}

function expectationText(comparison: Comparison): string {
  const where = comparison.path.map(stepText).join("");
  if (comparison.compare === "oneOf") return `${where} = ${comparison.values.map((value) => show(value)).join(" or ")}`;
  if (comparison.compare !== "near") {
    return `${where} = ${show(comparison.value, ROOM)} in any ${comparison.compare === "samePartition" ? "numbering" : "order"}`;
  }
  const values = [comparison.value].flat();
  const texts = [comparison.exact ?? []].flat();
  const spelled = values.map((value, i) => (texts[i]?.length <= 12 ? texts[i] : String(Number(value.toPrecision(10)))));
  const tolerance = roughly(Math.max(...[comparison.tolerance].flat()));
  return `${where} = ${Array.isArray(comparison.value) ? `[${spelled.join(", ")}]` : spelled[0]}  (± ${tolerance})`;
}

/** The input a field a line, an empty line, then what is expected. */
export function goldenLines({ input, expect }: Golden): string[] {
  return [
    ...Object.entries(input).map(([name, value]) => `${name} = ${show(value, ROOM)}`),
    "",
    ...expect.map(expectationText),
  ];
}
