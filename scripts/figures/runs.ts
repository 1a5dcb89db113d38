/** A grid of colours as one rectangle for each run of equal cells, which keeps its SVG small. */
import type { RectOptions } from "@observablehq/plot";

interface Run {
  readonly row: number;
  readonly from: number;
  readonly to: number;
  readonly color: string;
}

export function runsOf(grid: readonly (readonly string[])[]): Run[] {
  return grid.flatMap((colors, row) => {
    const starts = colors.flatMap((color, column) => (color === colors[column - 1] ? [] : column));
    return starts.map((from, i) => ({ row, from, to: starts[i + 1] ?? colors.length, color: colors[from] }));
  });
}

/** Without crisp edges, the background would show between the rows. */
export const RUN_CHANNELS: RectOptions = {
  x1: "from",
  x2: "to",
  y1: "row",
  y2: ({ row }) => row + 1,
  fill: "color",
  shapeRendering: "crispEdges",
};
