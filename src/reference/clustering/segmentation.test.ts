import { describe, expect, it } from "vitest";
import { expectNear, frozen } from "../../testing/seeded.js";
import { segmentImage } from "./segmentation.js";

const [red, green, blue] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];

describe("claim cluster.segmentation", () => {
  it("recovers an image of k colours from those colours", () => {
    const image = frozen([
      [red, red, blue],
      [green, blue, blue],
    ]);
    const colors = [red, green, blue];
    expect(segmentImage(image, 3, { centers: colors })).toEqual({
      segments: [
        [0, 0, 2],
        [1, 2, 2],
      ],
      colors,
      sse: 0,
    });
  });

  it("gives each segment the mean of its shades", () => {
    const { segments, colors, sse } = segmentImage(
      [
        [[10], [200]],
        [[20], [220]],
        [[30], [240]],
      ],
      2,
    );
    expectNear(
      segments.map((row) => row.map((segment) => colors[segment][0])),
      [
        [20, 220],
        [20, 220],
        [20, 220],
      ],
    );
    expectNear(sse, 1000);
  });
});

it.each([
  [[], "image: must not be empty"],
  [[[red, red], [red]], "image[1]: has length 1, but 2 is needed"],
  [[[red], [[0]]], "image[1][0]: has length 1, but 3 is needed"],
  [[[0, 255]], "image[0][0]: must be an array"],
  [[[[Number.NaN]]], "image[0][0][0]: is NaN"],
  [[null], "image[0]: must be an array"],
  [[[null]], "image[0][0]: must be an array"],
])("refuses the image %j", (image, message) => {
  expect(() => segmentImage(image, 1)).toThrow(message);
});
