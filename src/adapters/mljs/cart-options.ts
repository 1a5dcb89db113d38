/** ml-cart's options for a tree that grows until pure. By default it stops at 3 rows, or below a gain of 0.01. */
export function unprunedCart(maxDepth = Number.POSITIVE_INFINITY): object {
  return { minNumSamples: 1, gainThreshold: 0, maxDepth };
}
