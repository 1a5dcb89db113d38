import * as Plot from "@observablehq/plot";
import type { Vector } from "../../src/core/fields.js";
import { mergeTree } from "../../src/reference/clustering/hierarchical.js";
import { assignToCenters, lloyd } from "../../src/reference/clustering/kmeans.js";
import { segmentImage } from "../../src/reference/clustering/segmentation.js";
import { randomSource } from "../../src/reference/math/random.js";
import { indices, squaredDistance } from "../../src/reference/math/vectors.js";
import { axis, BLUE, COLORS, FRAME, panels, svgOf } from "./canvas.js";
import { RUN_CHANNELS, runsOf } from "./runs.js";

export function lloydSteps(): string {
  const random = randomSource(1);
  const blobs = [
    [2, 2.5],
    [4.5, 7.5],
    [8, 3.5],
  ];
  const x = blobs.flatMap((middle) =>
    indices(10).map(() => middle.map((value) => value + 3 * random.fraction() - 1.5)),
  );
  const start = [
    [1, 6],
    [3, 9],
    [4, 1],
  ];
  const first = lloyd(x, start, 1);
  const states = [
    { name: "Assign", labels: first.labels, centers: start },
    { name: "Update", ...first },
    { name: "Assign again", labels: assignToCenters(x, first.centers), centers: first.centers },
    { name: "Fixed point", ...lloyd(x, start) },
  ];
  const hidden = { domain: [0, 10], axis: null };
  const marks = states.flatMap(({ name, labels, centers }) => {
    const fx = (): string => name;
    return [
      Plot.dot(x, { fx, r: 3, fill: (_, i) => COLORS[labels[i]] }),
      Plot.dot(centers, { fx, r: 8, symbol: "times", strokeWidth: 3, stroke: (_, j) => COLORS[j] }),
    ];
  });
  const moves = Plot.arrow(indices(start.length), {
    fx: () => "Update",
    x1: (j) => start[j][0],
    y1: (j) => start[j][1],
    x2: (j) => first.centers[j][0],
    y2: (j) => first.centers[j][1],
    insetEnd: 7,
  });
  return svgOf({
    ...panels(states.map(({ name }) => name)),
    width: 720,
    height: 200,
    x: hidden,
    y: hidden,
    marks: [FRAME, marks, moves],
  });
}

export function dendrogram(): string {
  const x = [[0], [1], [3], [7]];
  const linkages = ["single", "complete", "average"] as const;
  const nameOf = (linkage: string): string => `${linkage} linkage`;
  const marks = linkages.flatMap((linkage) => {
    const fx = (): string => nameOf(linkage);
    const nodes = x.map(([place]) => [place, 0]);
    return mergeTree(x, linkage).map(({ left, right, height }) => {
      const [a, b] = [nodes[left], nodes[right]];
      nodes.push([(a[0] + b[0]) / 2, height]);
      return Plot.line([a, [a[0], height], [b[0], height], b], { fx, stroke: BLUE, strokeWidth: 2 });
    });
  });
  return svgOf({
    ...panels(linkages.map(nameOf)),
    width: 640,
    height: 260,
    x: axis("row", [-1, 8], x.flat()),
    y: { ...axis("height of the merge", [0, 7.5], indices(8)), grid: true },
    marks,
  });
}

/** A sun and a hill under a sky, each shaded from top to bottom. */
function landscapeAt(row: number, column: number): Vector {
  if (squaredDistance([row, column], [4, 15]) < 8) return [250, 235 - 8 * row, 60];
  if (row > 7 + ((column - 6) * (column - 6)) / 30) return [170 - 10 * row, 250 - 10 * row, 60];
  return [50 + 10 * row, 120 + 8 * row, 235];
}

export function segmentedImage(): string {
  const [rows, columns] = [indices(14), indices(20)];
  const image = rows.map((row) => columns.map((column) => landscapeAt(row, column)));
  const counts = [2, 3];
  const pictures = [
    { name: "Image", pixels: image },
    ...counts.map((k) => {
      const { segments, colors } = segmentImage(image, k, { restarts: 10 });
      return { name: `k = ${k}`, pixels: segments.map((row) => row.map((segment) => colors[segment])) };
    }),
  ];
  const cells = pictures.flatMap(({ name, pixels }) =>
    runsOf(pixels.map((row) => row.map((color) => `rgb(${color.map(Math.round)})`))).map((run) => ({ name, ...run })),
  );
  return svgOf({
    ...panels(pictures.map(({ name }) => name)),
    width: 660,
    height: 176,
    x: { axis: null },
    y: { axis: null, reverse: true },
    marks: [Plot.rect(cells, { ...RUN_CHANNELS, fx: "name" })],
  });
}
