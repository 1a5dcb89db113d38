/** Image segmentation: k-means on the pixels' colours, wherever in the image they lie. See spec/kmeans.md. */
import type { Matrix } from "../../core/fields.js";
import { checkList, checkMatrix } from "../math/arguments.js";
import { type KMeansOptions, kMeans } from "./kmeans.js";

export interface Segmentation {
  /** `segments[row][column]` is that pixel's position in `colors`. */
  readonly segments: Matrix;
  /** Each segment's mean colour. */
  readonly colors: Matrix;
  readonly sse: number;
}

/** `image[row][column]` is a pixel: a list of channels, such as red, green and blue. */
export function segmentImage(image: readonly Matrix[], k: number, options?: KMeansOptions): Segmentation {
  checkList("image", image);
  image.forEach((pixels, row) => {
    checkList(`image[${row}]`, pixels, image[0]?.length);
    checkMatrix(`image[${row}]`, pixels, image[0][0]?.length);
  });
  const width = image[0].length;
  const { labels, centers, sse } = kMeans(image.flat(), k, options);
  return { segments: image.map((_, row) => labels.slice(row * width, (row + 1) * width)), colors: centers, sse };
}
