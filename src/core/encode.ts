/** Writes an input as JSON in which every real has a decimal point, or NumPy would make an integer array of `[1, 2]`. */
import { type Fields, holds, type Shape } from "./shape.js";

function realText(value: number): string {
  const text = String(value);
  if (text.includes(".")) return text;
  return text.includes("e") ? text.replace("e", ".0e") : `${text}.0`;
}

export function encode(shape: Shape, value: unknown): string {
  if (shape.kind === "real") return realText(value as number);
  if (shape.kind === "object") {
    const present = Object.keys(shape.fields).filter((name) => (value as Fields)[name] !== undefined);
    return `{${present.map((name) => `"${name}":${encode(shape.fields[name], (value as Fields)[name])}`).join(",")}}`;
  }
  if (shape.kind !== "list" || !holds(shape, "real")) return JSON.stringify(value);
  return `[${(value as unknown[]).map((item) => encode(shape.item, item)).join(",")}]`;
}
