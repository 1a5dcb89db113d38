/** Measures the nested lists and objects that answers are made of. */

export function leavesOf(value: unknown, leaves: unknown[] = []): unknown[] {
  if (typeof value !== "object" || value === null) leaves.push(value);
  else for (const item of Array.isArray(value) ? value : Object.values(value)) leavesOf(item, leaves);
  return leaves;
}

/** The largest size of any finite number in it. */
export function sizeOfValues(value: unknown): number {
  const sizeOf = (leaf: unknown): number => (Number.isFinite(leaf) ? Math.abs(leaf as number) : 0);
  return leavesOf(value).reduce<number>((largest, leaf) => Math.max(largest, sizeOf(leaf)), 0);
}

/** The largest difference between two values. Infinite where they differ in anything but finite numbers. */
export function gap(a: unknown, b: unknown): number {
  const [left, right] = [leavesOf(a), leavesOf(b)];
  if (left.length !== right.length) return Number.POSITIVE_INFINITY;
  return left.reduce<number>((largest, value, i) => {
    if (Object.is(value, right[i])) return largest;
    const isNumeric = Number.isFinite(value) && Number.isFinite(right[i]);
    return Math.max(largest, isNumeric ? Math.abs((value as number) - (right[i] as number)) : Number.POSITIVE_INFINITY);
  }, 0);
}
