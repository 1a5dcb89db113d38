/** The size and the axes that a counterexample's two plots share. */
import type { PlotOptions } from "@observablehq/plot";
import type { Scene } from "./scene.js";

type Range = [least: number, most: number];

const SIZE = { width: 460, height: 340, marginTop: 26, marginRight: 30, marginBottom: 40 };
const INSET = 32;
const PIXELS_A_CHARACTER = 7.5;
/** Features whose ranges differ by more than this are in different units, and one scale would flatten one of them. */
const MOST_STRETCH = 20;

export function numberText(value: number, digits: number): string {
  const rounded = Number(value.toPrecision(digits));
  return Math.abs(rounded) >= 1e13 ? rounded.toExponential() : String(rounded);
}

function rangeOf(values: readonly number[]): Range {
  const sorted = values.toSorted((a, b) => a - b);
  const [least = 0, most = 0] = [sorted.at(0), sorted.at(-1)];
  const margin = least === most ? Math.abs(least) / 2 || 1 : 0;
  return [least - margin, most + margin];
}

/** Widens one range until a unit is as long across as it is up, so that what is nearer also looks nearer. */
function onOneScale(ranges: readonly Range[], pixels: readonly number[]): readonly Range[] {
  const units = ranges.map(([least, most], i) => (most - least) / pixels[i]);
  const unit = Math.max(...units);
  if (unit > MOST_STRETCH * Math.min(...units)) return ranges;
  return ranges.map(([least, most], i) => {
    const margin = ((unit - units[i]) * pixels[i]) / 2;
    return [least - margin, most + margin];
  });
}

/** Room for ticks that tell the range's values apart, however far from zero it lies. */
function marginFor([least, most]: Range): number {
  const digits = 2 + Math.ceil(Math.log10(Math.max(-least, most) / (most - least)));
  const texts = [least, most].map((end) => numberText(end, digits >= 2 ? Math.min(digits, 14) : 2));
  return Math.max(48, 16 + PIXELS_A_CHARACTER * Math.max(...texts.map(({ length }) => length)));
}

export function frameOf({ dimensions, classes }: Scene, points: readonly { x: number; y: number }[]): PlotOptions {
  const ranges = [rangeOf(points.map(({ x }) => x)), rangeOf(points.map(({ y }) => y))];
  const tickFormat = (at: number): string => numberText(at, 14);
  const axis = (label: string, domain: Range): PlotOptions["x"] =>
    ({ label, domain, tickFormat, inset: INSET, ticks: 4, grid: true, labelArrow: false }) as const;
  if (dimensions === 1 && classes) {
    const levels = { domain: ranges[1], inset: INSET, axis: null };
    return { ...SIZE, height: 210, marginLeft: SIZE.marginRight, x: axis("x", ranges[0]), y: levels };
  }
  const marginLeft = marginFor(ranges[1]);
  if (dimensions === 1) return { ...SIZE, marginLeft, x: axis("x", ranges[0]), y: axis("y", ranges[1]) };
  const [across, up] = onOneScale(ranges, [
    SIZE.width - marginLeft - SIZE.marginRight - 2 * INSET,
    SIZE.height - SIZE.marginTop - SIZE.marginBottom - 2 * INSET,
  ]);
  return { ...SIZE, marginLeft, x: axis("feature 0", across), y: axis("feature 1", up) };
}
