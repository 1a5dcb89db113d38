/** A counterexample drawn twice on the same scales: the expected answer beside the target's. Only numbers enter the SVG. */
import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { counted } from "../run/summary.js";
import { frameOf, numberText } from "./frame.js";
import { Markup, markup } from "./markup.js";
import type { Point, Scene } from "./scene.js";

/** Okabe and Ito's colours, which colour-blind readers can tell apart, less those that fade on white or black. */
export const PALETTE = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#8d6fd1", "#9a9a2b"];
const NEUTRAL = "#8a8f98";
/** Past this many points, the numbers beside them would hide one another. */
const MOST_LABELLED = 16;

interface Placed extends Point {
  readonly x: number;
  readonly y: number;
  readonly color: string;
}

function colorOf(position: number): string {
  return PALETTE[position % PALETTE.length];
}

/** With one feature, the height shows the value: a number, or a level for each class. */
function placed({ dimensions, classes }: Scene, points: readonly Point[]): Placed[] {
  return points.map((point) => {
    const { at, value, role } = point;
    const height = value === undefined ? (classes ? -1 : Number.NaN) : Number(value);
    const plain = role === "query" ? PALETTE[1] : PALETTE[0];
    const color = value === undefined ? NEUTRAL : classes ? colorOf(Number(value)) : plain;
    return { ...point, color, x: at[0], y: dimensions === 1 ? height : at[1] };
  });
}

/** Beyond this size, the width of an axis would overflow. */
function isDrawable({ x, y }: Placed): boolean {
  return Math.abs(x) < 1e300 && Math.abs(y) < 1e300;
}

function svgOf(scene: Scene, points: readonly Placed[], frame: Plot.PlotOptions): Markup {
  const as = (role: Point["role"]): Placed[] => points.filter((point) => point.role === role);
  const place = { x: "x", y: "y" };
  const isLabelled = !scene.classes && points.length <= MOST_LABELLED;
  const labels = (role: Point["role"], dy: number): Plot.Markish => {
    const valued = as(role).filter(({ value }) => isLabelled && value !== undefined);
    return Plot.text(valued, { ...place, dy, text: ({ value }) => numberText(value, 6) });
  };
  const differing = points.filter(({ differs }) => differs);
  const chart = Plot.plot({
    ...frame,
    document: parseHTML("<html></html>").document,
    style: { fontSize: "12px" },
    color: { type: "identity" },
    marks: [
      Plot.frame({ strokeOpacity: 0.3 }),
      Plot.dot(as("row"), { ...place, fill: "color", r: 4.5 }),
      Plot.dot(as("query"), { ...place, stroke: "color", symbol: "diamond2", r: 7, strokeWidth: 2.5 }),
      Plot.dot(as("center"), { ...place, stroke: "color", symbol: "times", r: 9, strokeWidth: 2.5 }),
      Plot.dot(differing, { ...place, className: "differs", stroke: "currentColor", r: 13 }),
      scene.dimensions === 2 ? labels("row", 15) : undefined,
      labels("query", -21),
    ],
  });
  return new Markup(chart.outerHTML);
}

function legendOf({ classes = [], given, actual = [], expected = [] }: Scene): Markup {
  const points = [...given, ...expected, ...actual];
  const has = (role: Point["role"]): boolean => points.some((point) => point.role === role);
  const symbols = [
    "● training row",
    has("query") && "◇ query, with its prediction",
    has("center") && "✕ centre",
    points.some(({ differs }) => differs) && "◯ differs from the expected answer",
  ];
  const shapes = symbols.filter((text) => text !== false).map((text) => markup`<li>${text}</li>`);
  const colors = classes.map((name, i) => markup`<li><span style="color:${colorOf(i)}">■</span> ${name}</li>`);
  return markup`<ul class="legend">${shapes}${colors}</ul>`;
}

export function plotsOf(scene: Scene): Markup {
  const answers = [scene.expected, scene.actual].map((points) => ({
    isAnswered: points !== undefined,
    points: placed(scene, points ?? scene.given),
  }));
  const frame = frameOf(scene, answers.flatMap(({ points }) => points).filter(isDrawable));
  const figures = answers.map(({ isAnswered, points }, i) => {
    const drawn = points.filter(isDrawable);
    const lost = points.length - drawn.length;
    const omission = lost > 0 ? `: ${counted(lost, "point")} not finite, and not drawn` : "";
    const caption = ["Expected", "Actual"][i] + (isAnswered ? omission : ": no answer to draw");
    return markup`<figure><figcaption>${caption}</figcaption>${svgOf(scene, drawn, frame)}</figure>`;
  });
  const isHidden = scene.expected && scene.actual?.every(({ role, differs }) => role !== "center" && !differs);
  const remark = isHidden ? markup`<p class="faint">The answers differ only in what the plots cannot show.</p>` : "";
  return markup`<div class="pair">${figures}</div>${legendOf(scene)}${remark}`;
}
