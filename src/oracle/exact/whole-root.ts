/** ⌊√value⌋ by Newton's method, which falls to it from above. */
export function wholeRoot(value: bigint): bigint {
  if (value === 0n) return 0n;
  let root = 1n << BigInt(2 * value.toString(16).length);
  for (let next = (root + value / root) >> 1n; next < root; next = (root + value / root) >> 1n) root = next;
  return root;
}
