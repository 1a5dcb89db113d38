/** k-nearest neighbours, worked: each row's distance, the nearest rows, and their vote or mean. */
import type contracts from "../../contract/neighbours/knn.js";
import type { KnnSearch } from "../../contract/neighbours/knn.js";
import type { Vector } from "../../core/fields.js";
import { show } from "../../core/show.js";
import type { Sheet, WorkingsFor } from "../../core/working.js";
import { argMax, subtract, sum } from "../../reference/math/vectors.js";
import { KNOWN_LABELS, WITHIN_TARGETS } from "../classifiers/predictions.js";

type Pen = Pick<Sheet, "say" | "step" | "each">;

/** The positions of the k nearest rows. */
function nearestRows({ x, k, metric }: KnnSearch, query: Vector, { say, step, each }: Pen): readonly number[] {
  const isManhattan = metric === "manhattan";
  say`query ${query}`;
  const candidates = each("the training rows", [...x.keys()]).map((i) => {
    const differences = each("the features", step("the difference in a feature", subtract(x[i], query)));
    const terms = differences.map((difference) => (isManhattan ? Math.abs(difference) : difference * difference));
    const total = step("the sum in the distance", sum(step("a feature's term in the distance", terms)));
    const distance = step("the distance", isManhattan || total < 0 ? total : Math.sqrt(total));
    say`  distance to x[${i}] = ${x[i]}: ${isManhattan ? "" : "√"}Σ ${terms} = ${distance}`;
    return { i, distance };
  });
  const ranked = each(
    "the rows in order of distance",
    candidates.toSorted((a, b) => a.distance - b.distance),
  );
  const isTied = ranked[k]?.distance === ranked[k - 1]?.distance;
  const chosen = each("the k nearest rows", ranked.slice(0, k));
  const nearest = step(
    "the position of a neighbour",
    chosen.map(({ i }) => i),
  );
  step(
    "a neighbour's distance",
    chosen.map(({ distance }) => distance),
  );
  say`  nearest with k = ${k}: rows ${nearest}${isTied ? ", or others at the same distance" : ""}`;
  return nearest;
}

export default {
  "knn.classify": {
    work: (input, sheet) => ({
      predictions: input.queries.map((query) => {
        const nearest = nearestRows(input, query, sheet);
        const labels = nearest.map((i) => input.y[i]);
        const names = sheet.each("the labels that have votes", [...new Set(labels)]);
        const counts = names.map((name) => labels.filter((label) => label === name).length);
        const votes = sheet.step("a label's count of votes", counts);
        const place = argMax(votes);
        const winner = sheet.either(
          "tied votes",
          names.filter((_, i) => votes[i] === votes[place]),
        );
        sheet.say`  labels ${names} have ${counts} votes, so the prediction is ${show(winner)}`;
        sheet.step("the winner's count of votes", counts[place]);
        sheet.step("the position of the nearest row", nearest[0]);
        return typeof winner === "number" ? sheet.step("the predicted label", winner) : winner;
      }),
    }),
    stages: [KNOWN_LABELS],
  },
  "knn.regress": {
    work: (input, { say, step, each }) => ({
      predictions: input.queries.map((query) => {
        const targets = step(
          "a neighbour's target",
          nearestRows(input, query, { say, step, each }).map((i) => input.y[i]),
        );
        const mean = step("the sum of the targets", sum(targets)) / step("the divisor of the mean", targets.length);
        say`  prediction = Σ ${targets} / ${targets.length} = ${mean}`;
        return mean;
      }),
    }),
    stages: [WITHIN_TARGETS],
  },
} satisfies WorkingsFor<typeof contracts>;
