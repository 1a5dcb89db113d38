/** Follows every way in which ties let agglomerative clustering go. */
import type { AgglomerativeInput } from "../../contract/clustering/hierarchical.js";
import type { Profile } from "../../core/declaration.js";
import { TooMuchWork } from "../../core/judge.js";
import { lengthOf, relativeSlack } from "../judging/tolerances.js";
import { Cloud } from "./centroids.js";
import { LinkageTable } from "./linkage-table.js";

const MOST_ROWS = 5000;
const MOST_PATHS = 500;
const MOST_WORK = 3e8;

export interface Join {
  readonly sides: readonly [readonly number[], readonly number[]];
  readonly height: number;
}

export interface MergePath {
  readonly joins: readonly Join[];
  /** Each row's cluster when k are left. */
  readonly labels: readonly number[];
}

/** What a path must agree with. */
interface Demands {
  readonly labels?: readonly number[];
  readonly heights?: readonly number[];
}

interface Pair {
  readonly a: number;
  readonly b: number;
  readonly height: number;
}

/** Picks one of `count` tied merges, or none if this state has been explored. */
type Choose = (count: number, table: LinkageTable) => number | undefined;

export class MergePaths {
  private readonly slack: number;
  private readonly diagonal: number;
  /** How far a Ward distance may move when it is computed from two rounded means. */
  private readonly noise: number;
  private work = 0;

  constructor(
    private readonly input: AgglomerativeInput,
    profile: Profile,
  ) {
    const { x, linkage } = input;
    if (x.length > MOST_ROWS) throw new TooMuchWork(`there are more than ${MOST_ROWS} rows`);
    const { bounds, drift } = new Cloud(x, profile);
    this.slack = relativeSlack(profile);
    this.diagonal = lengthOf(bounds.map(({ least, most }) => most - least));
    this.noise = linkage === "ward" ? Math.sqrt(2 * x.length) * drift : 0;
  }

  /** The greatest distance that is tied with this one. */
  reach(distance: number): number {
    return distance * (1 + this.slack) + this.noise;
  }

  tolerance(height: number): number {
    return this.slack * (height + this.diagonal) + 2 * this.noise;
  }

  /** Depth first. Each path is replayed from the start, which needs no copies of the table. */
  *meeting(demands: Demands): Generator<MergePath> {
    const forks: { pick: number; count: number }[] = [];
    const explored = new Set<string>();
    for (let paths = 0; paths < MOST_PATHS; paths++) {
      let depth = 0;
      const path = this.follow(demands, (count, table) => {
        if (depth === forks.length) {
          const state = String(table.labels());
          if (explored.has(state)) return undefined;
          explored.add(state);
          forks.push({ pick: 0, count });
        }
        return forks[depth++].pick;
      });
      if (path) yield path;
      forks.length = forks.findLastIndex(({ pick, count }) => pick + 1 < count) + 1;
      if (forks.length === 0) return;
      forks[forks.length - 1].pick++;
    }
    throw new TooMuchWork("the ties allow too many paths to follow");
  }

  private follow({ labels, heights }: Demands, choose: Choose): MergePath | undefined {
    const { x, linkage, k } = this.input;
    const table = new LinkageTable(x, linkage);
    const joins: Join[] = [];
    let cut: readonly number[] = [];
    for (let left = x.length; ; left--) {
      if (left === k) cut = table.labels();
      if (left === 1) return { joins, labels: cut };
      const isAllowed = ({ a, b }: Pair): boolean => !labels || left <= k || labels[a] === labels[b];
      const options = this.options(table, isAllowed).filter(
        ({ height }) => !heights || Math.abs(heights[joins.length] - height) <= this.tolerance(height),
      );
      this.work += table.work;
      table.work = 0;
      if (this.work > MOST_WORK) throw new TooMuchWork("the ties take too much work to follow");
      const pair = options[options.length > 1 ? (choose(options.length, table) ?? -1) : 0];
      if (!pair) return undefined;
      joins.push({ sides: [table.members[pair.a], table.members[pair.b]], height: pair.height });
      table.merge(pair.a, pair.b);
    }
  }

  /** The allowed merges that are tied for closest. Where the order of some cannot matter, only one is offered. */
  private options(table: LinkageTable, isAllowed: (pair: Pair) => boolean): Pair[] {
    const isSingle = this.input.linkage === "single";
    const least = table.slots.reduce((best, slot) => Math.min(best, table.gaps[slot]), Number.POSITIVE_INFINITY);
    // While a tied pair waits, the least distance can rise to its own, which brings further pairs into the band.
    const horizon = this.reach(this.reach(this.reach(least)));
    const close = table.slots.filter((slot) => table.gaps[slot] <= horizon);
    const rivals = new Map<number, number>();
    const options: Pair[] = [];
    for (const [position, a] of close.entries()) {
      for (const b of close.slice(position + 1)) {
        const height = table.distance(a, b);
        if (height > horizon) continue;
        for (const slot of [a, b]) rivals.set(slot, (rivals.get(slot) ?? 0) + 1);
        const pair = { a, b, height };
        if (height > this.reach(least) || !isAllowed(pair)) continue;
        // Merging copies of a row, or merging under single linkage, never takes another merge away.
        if (height === 0 || (isSingle && height === least)) return [pair];
        options.push(pair);
      }
    }
    options.sort((first, second) => first.height - second.height);
    // A pair with no rival merges sooner or later on every path, since no union is nearer than both of its parts.
    const forced = options.find(({ a, b }) => isSingle || (rivals.get(a) === 1 && rivals.get(b) === 1));
    return forced ? [forced] : options;
  }
}
