/**
 * Experiments that show how a forest draws its rows and features, from its predictions alone. Each has a known chance
 * of some event, whatever the splits' freedoms. spec/forests.md derives the chances.
 */

import type { ForestClassifyInput } from "../../src/contract/trees/forests.js";
import type { Label } from "../../src/core/fields.js";
import { roughly, show } from "../../src/core/show.js";
import { allOf, fail, PASS, type Verdict } from "../../src/core/verdict.js";
import { type Draw, listOf } from "../generators/draw.js";
import { seeded } from "../generic/seeds.js";
import type { Property } from "../property.js";
import { line } from "./tree-data.js";

export type ForestInput<Value> = Omit<ForestClassifyInput, "y"> & { readonly y: readonly Value[] };

export type ForestProperty<Value extends Label = number> = Property<
  ForestInput<Value>,
  { readonly predictions: readonly Value[] }
>;

/** By Chernoff's bound, a share this surprising comes up with a chance of at most 2e⁻²⁶, or 1e-11. */
const MOST_SURPRISE = 26;
const ROWS = 400;
const ONCE = { share: 0.01, shrinks: false } as const;

/** `what` names the event, of which `share` of the trials were cases. */
function judgeShare(what: string, share: number, chance: number, trials: number): Verdict {
  const term = (seen: number, expected: number): number => (seen <= 0 ? 0 : seen * Math.log(seen / expected));
  if (trials * (term(share, chance) + term(1 - share, 1 - chance)) <= MOST_SURPRISE) return PASS;
  return fail(
    "predictions",
    `expected about ${roughly(100 * chance)}% of ${trials} ${what}, got ${roughly(100 * share)}%`,
  );
}

function misfitShare(y: readonly Label[], predictions: readonly Label[], start = 0, end = y.length): number {
  const misfits = y
    .slice(start, end)
    .filter((target, i) => Math.abs(Number(target) - Number(predictions[start + i])) > 1 / 4);
  return misfits.length / (end - start);
}

/** Labels are coin tosses, so a tree guesses half of those it has not seen. Targets all differ, so it guesses none. */
export function unguessable(draw: Draw, kind: string, rows = ROWS): number[] {
  return listOf(rows, (i) => (kind === "labels" ? draw.integer(0, 1) : i - rows / 2));
}

function leavesRowsOut(kind: string, name: string, maxSamples?: number): ForestProperty {
  return {
    ...ONCE,
    id: `forest.sampling/${name}-${kind}`,
    about:
      "A lone tree misfits as many training rows, early and late, as a uniform sample with replacement leaves out.",
    needs: maxSamples ? ["maxSamples"] : [],
    draw: (draw) => seeded(draw, { ...line(unguessable(draw, kind)), trees: 1, ...(maxSamples && { maxSamples }) }),
    relate({ y }, { predictions }) {
      const chance = (1 - 1 / ROWS) ** (ROWS * (maxSamples ?? 1)) / (kind === "labels" ? 2 : 1);
      const parts = { "": [0, ROWS], "early ": [0, ROWS / 2], "late ": [ROWS / 2, ROWS] };
      return allOf(
        Object.entries(parts).map(([part, [start, end]]) =>
          judgeShare(
            `${part}rows to be misfit by one tree`,
            misfitShare(y, predictions, start, end),
            chance,
            end - start,
          ),
        ),
      );
    },
  };
}

/** A stump on the `best` feature says 0 for the query. One on any other puts it in a leaf of fifteen 1s and one 0. */
function drawsFeatures(kind: string): ForestProperty {
  const trees = 241;
  function judgeLean(maxFeatures: number, prediction: number): Verdict {
    const chance = 1 - maxFeatures;
    if (kind !== "labels") return judgeShare("stumps to miss the best feature", (prediction * 16) / 15, chance, trees);
    if (prediction === Math.round(chance)) return PASS;
    const reason = `${100 * chance}% of the stumps miss the best feature at maxFeatures ${maxFeatures}`;
    return fail(
      "predictions",
      `expected predictions [${Math.round(chance)}], since ${reason}, got [${show(prediction)}]`,
    );
  }
  return {
    ...ONCE,
    id: `forest.sampling/features-for-${kind}`,
    about: "With a quarter of the features most stumps miss the best one, and with three quarters most find it.",
    needs: ["maxFeatures", "maxDepth", "bootstrap"],
    draw(draw) {
      const best = draw.pick([0, 3]);
      const y = listOf(20, (i) => Number(i >= 5));
      const x = y.map((target, i) => listOf(4, (j) => (i === 0 ? Number(j !== best) : target)));
      return seeded(draw, { x, y, queries: [x[0]], trees, maxDepth: 1, bootstrap: false, maxFeatures: 1 / 4 });
    },
    async relate(input, { predictions }, ask) {
      const few = judgeLean(1 / 4, predictions[0]);
      return few.status === "fail"
        ? few
        : judgeLean(3 / 4, (await ask({ ...input, maxFeatures: 3 / 4 })).predictions[0]);
    },
  };
}

export function samplingProperties(kind: string): ForestProperty[] {
  return [
    leavesRowsOut(kind, "whole-sample-of"),
    leavesRowsOut(kind, "quarter-sample-of", 1 / 4),
    drawsFeatures(kind),
    {
      ...ONCE,
      id: `forest.sampling/two-${kind}`,
      about: "Of two rows, each is missed by a quarter of the trees.",
      draw: (draw) => seeded(draw, { ...line([0, 1]), trees: 201 }),
      // For labels the oracle itself knows that each row wins its vote.
      relate:
        kind === "labels"
          ? undefined
          : (_, { predictions: [first, last] }) =>
              allOf([first, 1 - last].map((share) => judgeShare("trees to miss a row", share, 1 / 4, 201))),
    },
  ];
}

/** A row is in most of 61 samples with a chance above 98%, and then wins its vote. Like trees misfit 18% of the rows. */
export const treesDiffer: ForestProperty = {
  ...ONCE,
  id: "forest.sampling/trees-differ",
  about: "Trees leave out different rows, so their vote fits nearly all.",
  draw: (draw) => seeded(draw, { ...line(unguessable(draw, "labels")), trees: 61 }),
  relate: ({ y }, { predictions }) =>
    judgeShare("rows, at most, to be outvoted", Math.max(0.02, misfitShare(y, predictions)), 0.02, ROWS),
};
