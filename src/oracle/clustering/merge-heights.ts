/** The linkage distance between two sets of rows, from its definition and to more than 38 digits. */

import type { AgglomerativeInput } from "../../contract/clustering/hierarchical.js";
import { precise } from "../exact/precise.js";
import { Rational } from "../exact/rational.js";
import { integerSquaredDistance, scaledTable } from "../exact/scaled.js";
import { wholeRoot } from "../exact/whole-root.js";
import type { Truth } from "../judging/expectations.js";
import type { Join } from "./merge-paths.js";

const EXTRA_BITS = 128n;

/** Σ √square / divisor. It is a fraction only if every root is whole. */
function sumOfRoots(squares: readonly bigint[], divisor: bigint): Truth {
  const widened = squares.map((square) => square << (2n * EXTRA_BITS));
  const roots = widened.map(wholeRoot);
  const total = new Rational(
    roots.reduce((a, b) => a + b),
    divisor << EXTRA_BITS,
  );
  return roots.every((root, i) => root * root === widened[i]) ? total : precise(total);
}

export function exactHeights({ x, linkage }: AgglomerativeInput, joins: readonly Join[]): Truth[] {
  const { integers, scale } = scaledTable(x);
  const weightedSum = (members: readonly number[], weight: bigint): bigint[] =>
    x[0].map((_, j) => weight * members.reduce((total, i) => total + integers[i][j], 0n));
  return joins.map(({ sides: [left, right] }) => {
    const [a, b] = [BigInt(left.length), BigInt(right.length)];
    if (linkage === "ward") {
      // height² = 2ab/(a + b) · ‖mean of A − mean of B‖² = 2·‖b·ΣA − a·ΣB‖² / (ab(a + b))
      const divisor = a * b * (a + b);
      const square = 2n * integerSquaredDistance(weightedSum(left, b), weightedSum(right, a));
      return sumOfRoots([square * divisor], divisor * scale);
    }
    const squares = left.flatMap((i) => right.map((j) => integerSquaredDistance(integers[i], integers[j])));
    if (linkage === "average") return sumOfRoots(squares, a * b * scale);
    const extreme = squares.reduce((best, square) => (square < best === (linkage === "single") ? square : best));
    return sumOfRoots([extreme], scale);
  });
}
