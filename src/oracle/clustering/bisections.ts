/**
 * Whether bisecting k-means can end in given clusters. It can if they are the leaves of a binary tree in which every
 * split is a fixed point of 2-means, and no leaf has a greater SSE than a cluster that was split. The order of the
 * splits needs no search, because a part never has a greater SSE than its whole.
 */

import type { Profile } from "../../core/declaration.js";
import type { Matrix } from "../../core/fields.js";
import { TooMuchWork } from "../../core/judge.js";
import { boundsOf, relativeSlack } from "../judging/tolerances.js";
import { type Center, type Cloud, distanceTo } from "./centroids.js";

const MOST_CLUSTERS = 30;
const MOST_VALUES = 5e6;

/** A set of clusters is a mask, with bit j for cluster j. */
export class Bisections {
  private readonly slack: number;
  private readonly means = new Map<number, Center>();
  private readonly all: number;

  /** `labels` run from 0 to `count` − 1, and each is used. */
  constructor(
    private readonly cloud: Cloud,
    private readonly labels: readonly number[],
    private readonly count: number,
    profile: Profile,
  ) {
    if (count > MOST_CLUSTERS) throw new TooMuchWork(`there are more than ${MOST_CLUSTERS} clusters`);
    this.slack = relativeSlack(profile);
    this.all = (1 << count) - 1;
  }

  /** With `isOrdered` false, any cluster may be split next. */
  isReachable(isOrdered: boolean): boolean {
    const leaves = Array.from({ length: this.count }, (_, j) => this.rootSse(1 << j));
    const noise = 2 * Math.sqrt(this.labels.length) * this.cloud.drift;
    const worstLeaf = isOrdered ? boundsOf(leaves).most : 0;
    const known = new Map<number, boolean>();
    const canSplit = (set: number): boolean => {
      if (this.rootSse(set) * (1 + this.slack) + noise < worstLeaf) return false;
      // The first cluster stays on one side, so each split is met once.
      const others = set & (set - 1);
      for (let part = others; part > 0; part = (part - 1) & others) {
        if (this.isFixed(part, set ^ part) && canForm(part) && canForm(set ^ part)) return true;
      }
      return false;
    };
    const canForm = (set: number): boolean => {
      if (!known.has(set)) known.set(set, (set & (set - 1)) === 0 || canSplit(set));
      return known.get(set) as boolean;
    };
    return canForm(this.all);
  }

  private rowsOf(set: number): Matrix {
    return this.cloud.x.filter((_, i) => (set >> this.labels[i]) & 1);
  }

  private meanOf(set: number): Center {
    if (!this.means.has(set)) {
      const { x } = this.cloud;
      // Rounding a mean costs about as much as summing a hundred rows.
      if (this.means.size * (x.length + 100) * x[0].length > MOST_VALUES) {
        throw new TooMuchWork("the clusters can be grouped in too many ways to try");
      }
      const sides = this.labels.map((label) => (set >> label) & 1);
      this.means.set(set, this.cloud.means(sides, 2)[1] as Center);
    }
    return this.means.get(set) as Center;
  }

  private rootSse(set: number): number {
    const mean = this.meanOf(set);
    const distances = this.rowsOf(set).map((row) => distanceTo(row, mean));
    return Math.sqrt(distances.reduce((total, distance) => total + distance * distance, 0));
  }

  private isFixed(first: number, second: number): boolean {
    const staysIn = (own: number, other: number): boolean => {
      const [home, away] = [this.meanOf(own), this.meanOf(other)];
      return this.rowsOf(own).every(
        (row) => distanceTo(row, home) <= distanceTo(row, away) * (1 + this.slack) + 2 * this.cloud.drift,
      );
    };
    return staysIn(first, second) && staysIn(second, first);
  }
}
