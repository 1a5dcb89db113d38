import { expect, it } from "vitest";
import { awkwardRows, ordinaryRows } from "../../../properties/generators/datasets.js";
import { listOf } from "../../../properties/generators/draw.js";
import { forDraws } from "../../testing/seeded.js";
import { argMin, squaredDistance } from "../math/vectors.js";
import { nearestCenters } from "./nearest-centers.js";

it("gives each row the first of its nearest centres, whatever is left over of the rows and centres", () => {
  forDraws((draw) => {
    const x = draw.pick([awkwardRows, ordinaryRows])(draw, draw.integer(1, 13), draw.integer(1, 3));
    const centers = listOf(draw.integer(1, 6), () => draw.pick(x));
    const nearest = x.map((row) => argMin(centers.map((center) => squaredDistance(row, center))));
    expect(nearestCenters(x, centers)).toEqual(nearest);
  });
});
