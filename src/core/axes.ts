/** Measures the axes of a value, and finds lists that disagree about one. */
import { type Fields, type Path, pathText, type Shape } from "./shape.js";

export interface Extent {
  readonly length: number;
  /** The field that first gave this length. */
  readonly source: string;
}

export interface Measurement {
  readonly axes: ReadonlyMap<string, Extent>;
  readonly problem?: { readonly path: Path; readonly message: string };
}

/** `known` carries an input's axes over to its output. */
export function measure(shape: Shape, value: unknown, known: ReadonlyMap<string, Extent> = new Map()): Measurement {
  const axes = new Map(known);
  const path: (string | number)[] = [];
  let problem: Measurement["problem"];

  function agree(axis: string, length: number, verb: string): void {
    const extent = axes.get(axis);
    if (!extent) axes.set(axis, { length, source: pathText(path) });
    else if (extent.length !== length) {
      const message = `${verb} ${length}, but the number of ${axis} is ${extent.length} (from ${extent.source})`;
      problem ??= { path: [...path], message };
    }
  }

  function enter(step: string | number, part: Shape, partValue: unknown): void {
    if (partValue === undefined) return;
    path.push(step);
    visit(part, partValue);
    path.pop();
  }

  function visit(part: Shape, partValue: unknown): void {
    if (part.kind === "object") {
      for (const name in part.fields) enter(name, part.fields[name], (partValue as Fields)[name]);
    } else if (part.kind === "list") {
      const items = partValue as unknown[];
      if (part.axis) agree(part.axis, items.length, "has length");
      if (part.item.kind === "real" || part.item.kind === "label" || part.item.kind === "other") return;
      for (let i = 0; i < items.length; i++) enter(i, part.item, items[i]);
    } else if (part.kind === "integer") {
      if (part.counts) agree(part.counts, partValue as number, "is");
      const size = part.indexes ? axes.get(part.indexes)?.length : undefined;
      if (size !== undefined && (partValue as number) >= size) {
        problem ??= { path: [...path], message: `is ${partValue}, but ${part.indexes} run from 0 to ${size - 1}` };
      }
    }
  }

  visit(shape, value);
  return { axes, problem };
}
