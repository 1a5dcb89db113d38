/**
 * How big a dataset is. Most are small, since small inputs are quick and tie often, but faults hide past a size or
 * at one parity, so some fall on both sides of 32 and 64 and each operation also has a few large ones.
 */
import type { Draw } from "./draw.js";

export function rowCount(draw: Draw, least = 2): number {
  if (draw.chance(0.8)) return least + draw.integer(0, draw.pick([4, 8, 20]));
  return Math.max(least, draw.chance(0.6) ? draw.integer(29, 40) : draw.integer(61, 72));
}

/** Just past the sizes at which libraries change algorithm or start a second block. */
export function largeRowCount(draw: Draw, most = 1100): number {
  return draw.pick([100, 128, 200, 256, 500, 512, 1000, 1024].filter((size) => size < most)) + draw.integer(1, 12);
}

export function featureCount(draw: Draw, most = 20): number {
  const limit = Math.max(1, Math.min(most, draw.profile.limits.features ?? most));
  return draw.integer(1, Math.min(limit, draw.pick([2, 3, 3, 4, 4, 6, 9, 20])));
}

/** The counts that `featureCount` seldom reaches, and most often those at which an unrolled loop comes out even. */
export function wideFeatureCount(draw: Draw): number {
  const count = draw.chance(0.5) ? draw.pick([8, 16, 20]) : draw.integer(5, 20);
  return Math.max(1, Math.min(count, draw.profile.limits.features ?? count));
}

export function classCount(draw: Draw, most = 12): number {
  const limit = Math.max(2, Math.min(most, draw.profile.limits.classes ?? most));
  return draw.integer(2, Math.min(limit, draw.pick([2, 3, 3, 4, 5, 12])));
}

/** Sometimes equal to the number of features, or one more, where a shape check on the wrong axis goes wrong. */
export function queryCount(draw: Draw, features: number): number {
  if (draw.chance(0.2)) return features + draw.integer(0, 1);
  return draw.chance(0.05) ? draw.pick([32, 64]) + draw.integer(0, 3) : draw.integer(1, 8);
}
