/** Every tree that greedy growth allows, as a graph of nodes that is worked out only as far as a question needs. */
import type { Matrix, Vector } from "../../core/fields.js";
import { TooMuchWork } from "../../core/judge.js";
import { rangeOf } from "../judging/tolerances.js";
import { bestCuts, type Cut, type Rows, type TreeProblem } from "./tree-scores.js";

export interface ChoiceNode {
  /** Ascending, with a row repeated as often as it was sampled. */
  readonly rows: Rows;
  readonly depth: number;
  /** The splits that a right implementation may make here. */
  readonly cuts: readonly Cut[];
  readonly mayStop: boolean;
}

/** Counts steps of a search, and ends it with TooMuchWork. */
export type Spend = (steps: number) => void;

const MOST_LEVELS = 1000;

/** Enough to grow one tree 100 levels deep, and to follow many ties on a small input. */
export function budgetFor(x: Matrix, queries: Matrix, trees = 1): Spend {
  const most = 300_000 + 100 * trees * (x.length * x[0].length + queries.length);
  let spent = 0;
  return (steps) => {
    spent += steps;
    if (spent > most) throw new TooMuchWork(`the search among tied splits passed ${most} steps`);
  };
}

/** 0 for left and 1 for right. A value inside the gap may go either way. */
export function sidesOf({ low, high }: Cut, value: number): readonly number[] {
  if (high === undefined) return [Number(value !== low)];
  return value > low && value < high ? [0, 1] : [Number(value > low)];
}

export class TreeChoices {
  readonly root: ChoiceNode;
  private readonly nodes = new Map<string, ChoiceNode>();
  private readonly children = new Map<Cut, ChoiceNode[]>();

  constructor(
    readonly problem: TreeProblem,
    readonly spend: Spend,
    rows: Rows = problem.x.map((_, row) => row),
  ) {
    this.root = this.nodeOf(rows, 0);
  }

  private nodeOf(rows: Rows, depth: number): ChoiceNode {
    const { targets, columns, maxDepth, noise = 0 } = this.problem;
    const key = `${maxDepth && depth} ${rows}`;
    const known = this.nodes.get(key);
    if (known) return known;
    if (depth > MOST_LEVELS) throw new TooMuchWork(`the tree is more than ${MOST_LEVELS} levels deep`);
    const isLeaf = depth === maxDepth || rangeOf(rows.map((row) => targets[row])) <= 2 * noise;
    this.spend(isLeaf ? 0 : rows.length * columns.length);
    const { cuts, isGainless } = isLeaf ? { cuts: [], isGainless: true } : bestCuts(this.problem, rows);
    const node = { rows, depth, cuts, mayStop: isGainless };
    this.nodes.set(key, node);
    return node;
  }

  child(node: ChoiceNode, cut: Cut, side: number): ChoiceNode {
    const pair = this.children.get(cut) ?? [];
    if (!pair[side]) {
      const { feature, low, high } = cut;
      const { x } = this.problem;
      const isLeft = (row: number): boolean => (high === undefined ? x[row][feature] === low : x[row][feature] <= low);
      this.spend(node.rows.length);
      const rows = node.rows.filter((row) => isLeft(row) === (side === 0));
      pair[side] = this.nodeOf(rows, node.depth + 1);
      this.children.set(cut, pair);
    }
    return pair[side];
  }

  /** The query's leaf in one allowed tree: that of the very best cuts, with each threshold at the top of its gap. */
  firstLeaf(query: Vector): ChoiceNode {
    let node = this.root;
    while (node.cuts.length > 0) {
      const [cut] = node.cuts;
      node = this.child(node, cut, sidesOf(cut, query[cut.feature])[0]);
    }
    return node;
  }

  /** The query's leaves in all allowed trees. */
  leavesOf(query: Vector): ChoiceNode[] {
    const reached = new Set([this.root]);
    for (const node of reached) {
      this.spend(node.cuts.length);
      for (const cut of node.cuts) {
        for (const side of sidesOf(cut, query[cut.feature])) reached.add(this.child(node, cut, side));
      }
    }
    return [...reached].filter(({ mayStop }) => mayStop);
  }

  /** Whether one allowed tree gives all the answers at once. `explains` says if a leaf can give those to some queries. */
  someTree(queries: Matrix, explains: (leaf: Rows, asked: Rows) => boolean): boolean {
    const refuted = new Map<ChoiceNode, Set<string>>();

    const fitsCut = (node: ChoiceNode, cut: Cut, asked: Rows): boolean => {
      const { feature, low, high } = cut;
      const inGap = (value: number): boolean => high !== undefined && value > low && value < high;
      // Only a threshold's place among the queries matters, so these stand for all thresholds.
      for (const last of new Set([low, ...asked.map((i) => queries[i][feature]).filter(inGap)])) {
        this.spend(asked.length);
        const sides: number[][] = [[], []];
        for (const i of asked)
          sides[Number(high === undefined ? queries[i][feature] !== low : queries[i][feature] > last)].push(i);
        const smallerFirst = sides[0].length <= sides[1].length ? [0, 1] : [1, 0];
        const holds = (side: number): boolean => !sides[side].length || fits(this.child(node, cut, side), sides[side]);
        if (smallerFirst.every(holds)) return true;
      }
      return false;
    };

    const fits = (node: ChoiceNode, asked: Rows): boolean => {
      if (node.mayStop && explains(node.rows, asked)) return true;
      if (node.cuts.length === 0 || refuted.get(node)?.has(String(asked))) return false;
      for (const cut of node.cuts) if (fitsCut(node, cut, asked)) return true;
      refuted.set(node, (refuted.get(node) ?? new Set<string>()).add(String(asked)));
      return false;
    };

    return fits(
      this.root,
      queries.map((_, i) => i),
    );
  }
}
