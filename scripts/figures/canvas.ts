/** What the figures share: colours that read on white and on black, and an SVG file that is the same on every Node. */
import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { PALETTE } from "../../src/verify/reports/plot.js";

export const [BLUE, ORANGE, GREEN] = PALETTE;
export const COLORS = [BLUE, ORANGE, GREEN];

/** An image cannot see the page's theme. This grey has a contrast above 4 to 1 with both white and near-black. */
const INK = "#757c85";

export const FRAME = Plot.frame({ strokeOpacity: 0.4 });

/** Panels side by side, each under its name. */
export function panels(names: readonly string[]): Plot.PlotOptions {
  return { fx: { domain: names, axis: "top", label: null, padding: 0.06 }, marginTop: 28 };
}

export function axis(label: string, domain: readonly number[], ticks: readonly number[]): Plot.ScaleOptions {
  return { label, domain, ticks, tickFormat: String, labelAnchor: "center", labelArrow: false };
}

/** `count` evenly spaced numbers, both ends included. */
export function evenlySpaced(from: number, to: number, count: number): number[] {
  return Array.from({ length: count }, (_, i) => from + ((to - from) * i) / (count - 1));
}

export function svgOf(options: Plot.PlotOptions): string {
  const { document } = parseHTML("<html></html>");
  const margins = options.x?.axis === null ? { margin: 2 } : { marginLeft: 50, marginBottom: 42, marginTop: 8 };
  const chart = Plot.plot({ document, color: { type: "identity" }, ...margins, ...options });
  chart.querySelector("style")?.remove();
  chart.setAttribute("xmlns", "http://www.w3.org/2000/svg");
  chart.setAttribute("color", INK);
  chart.setAttribute("font-family", "sans-serif");
  chart.setAttribute("font-size", "13");
  // A hundredth of a pixel cannot be seen, and the last digits of a double may differ between versions of Node.
  return `${chart.outerHTML.replace(/-?\d+\.\d{3,}(e-\d+)?/g, (number) => String(Number(Number(number).toFixed(2))))}\n`;
}
