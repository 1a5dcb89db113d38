/** Benchmark data for trees and their ensembles: 8 features, and a target that no few splits can fit. */
import type { Draw } from "../../properties/generators/draw.js";
import type { TreeData } from "../../properties/trees/tree-data.js";
import { noisyRows } from "./workload.js";

export function curvedWorkload(draw: Draw, size: number): TreeData<number> {
  const x = noisyRows(draw, size, 8);
  const y = x.map(([a, b, c]) => a + b * c + draw.integer(-100, 100) / 401);
  return { x, y, queries: noisyRows(draw, 100, 8) };
}

export function signWorkload(draw: Draw, size: number): TreeData<number> {
  const data = curvedWorkload(draw, size);
  return { ...data, y: data.y.map((target) => Number(target > 0)) };
}
