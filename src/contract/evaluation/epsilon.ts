/** Many implementations avoid 0/0 so. The bound keeps the shift far below what one miscounted row in a thousand does. */
export const epsilon = {
  about: "Added to the denominator of any of the ratios. At most 1e-5.",
  values: [0, 1e-12, 1e-10, 1e-9, 1e-8, 1e-7, 1e-6, 1e-5],
  most: 1e-5,
} as const;
