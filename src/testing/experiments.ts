/** Seeded experiments, for claims that state a tendency. spec/model-selection.md says how to repeat them on more seeds. */
import { expect } from "vitest";
import { checkInteger } from "../reference/math/arguments.js";
import { type RandomSource, randomSource } from "../reference/math/random.js";
import { indices, mean, transpose } from "../reference/math/vectors.js";

const { MLSPEC_EXPERIMENT_SEEDS } = process.env;

/** Runs the experiment once a seed, and expects each figure that it returns to lie strictly between its two bounds. */
export function expectOnEverySeed<Name extends string>(
  bounds: Record<Name, readonly [number, number]>,
  experiment: (random: RandomSource) => Record<Name, number>,
): void {
  const seeds = Number(MLSPEC_EXPERIMENT_SEEDS ?? 3);
  checkInteger("MLSPEC_EXPERIMENT_SEEDS", seeds, 1);
  const runs = indices(seeds).map((seed) => experiment(randomSource(seed)));
  const strays: string[] = [];
  for (const name of Object.keys(bounds) as Name[]) {
    const [least, most] = [Math.min, Math.max].map((extreme) =>
      runs.map((run) => run[name]).reduce((a, b) => extreme(a, b)),
    );
    if (MLSPEC_EXPERIMENT_SEEDS)
      console.log(`${name}: ${least.toPrecision(3)} to ${most.toPrecision(3)} on ${seeds} seeds`);
    const [low, high] = bounds[name];
    if (!(least > low && most < high)) strays.push(`${name} is ${least} to ${most}, not between ${low} and ${high}`);
  }
  expect(strays).toEqual([]);
}

/** The mean of each figure over several trials. */
export function meansOfTrials(trials: number, trial: () => number[]): number[] {
  return transpose(indices(trials).map(trial)).map(mean);
}

/** Rows whose features are uniform from −1 to 1. */
export function uniformRows(random: RandomSource, rows: number, features: number): number[][] {
  return indices(rows).map(() => indices(features).map(() => 2 * random.fraction() - 1));
}
