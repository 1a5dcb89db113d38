import type contracts from "../../src/contract/trees/trees.js";
import type { Label } from "../../src/core/fields.js";
import { show } from "../../src/core/show.js";
import { fail, PASS } from "../../src/core/verdict.js";
import { ordinaryRows } from "../generators/datasets.js";
import { type Draw, listOf } from "../generators/draw.js";
import { featureCount, largeRowCount, rowCount } from "../generators/sizes.js";
import { askingAgain, reflected } from "../generic/changes.js";
import type { PropertiesFor, Stated } from "../property.js";
import {
  awkwardData,
  coarseRows,
  inRealUnits,
  LABELS,
  lateNewcomers,
  line,
  oneTellingFeature,
  ordinaryData,
  perhapsShallow,
  REALS,
  type Targets,
  type TreeData,
  withTargets,
} from "./tree-data.js";

type Input<Value> = TreeData<Value> & { maxDepth?: number; categorical?: readonly number[] };

/** Few features and many queries, so that the shape of every level shows. */
function crowded<Value>(draw: Draw, targets: Targets<Value>): TreeData<Value> {
  const features = Math.min(draw.integer(2, 4), draw.profile.limits.features ?? 4);
  return withTargets(draw, targets, coarseRows(draw, draw.integer(10, 32), features), 24);
}

/** `kind` ends each name, since the two operations share their claims. */
function treeProperties<Value extends Label>(
  kind: string,
  targets: Targets<Value>,
): Stated<Input<Value>, { predictions: readonly Value[] }>[] {
  return [
    {
      id: `tree.fits/training-${kind}`,
      about: "An unlimited tree gives each training row its own target back.",
      share: 0.6,
      draw(draw) {
        const x = ordinaryRows(draw, rowCount(draw), featureCount(draw));
        return { x, y: targets.of(draw, x), queries: x };
      },
    },
    {
      id: `tree.fits/alternating-${kind}`,
      about: "Targets that alternate along a line are fitted, although that takes a level for each row.",
      share: 0.02,
      draw: (draw) =>
        line(
          targets.forGroups(
            draw,
            listOf(draw.integer(135, 150), (i) => i % 2),
          ),
        ),
      shrinks: false,
      // On a line every impure node has a split that gains, so this needs no search among the many ties.
      relate({ y }, { predictions }) {
        const missed = y.findIndex(
          (target, i) => target !== predictions[i] && !(Math.abs(Number(target) - Number(predictions[i])) < 0.01),
        );
        if (missed < 0) return PASS;
        return fail(
          "predictions",
          `expected predictions[${missed}] ${show(y[missed])}, got ${show(predictions[missed])}`,
        );
      },
    },
    {
      id: `tree.fits/faint-gain-${kind}`,
      about: "An exclusive or with one row to spare is fitted: its first split gains very little, but not nothing.",
      share: 0.06,
      draw(draw) {
        const cells = listOf(4 * draw.pick([8, 64]) + 1, (i) => i % 4);
        const rowOf = (cell: number): number[] => [cell >> 1, cell & 1];
        const groups = cells.map((cell) => Number(cell === 1 || cell === 2));
        return { x: cells.map(rowOf), y: targets.forGroups(draw, groups), queries: listOf(4, rowOf) };
      },
    },
    {
      id: `tree.fits/rare-${kind}`,
      about: "One odd row among hundreds gets a leaf, and so does each of 20 different targets.",
      share: 0.08,
      draw(draw) {
        const kinds = Math.min(20, draw.profile.limits.classes ?? 20);
        const groups = draw.chance(0.5) ? listOf(250, (i) => Number(i === 0)) : listOf(20, (i) => i % kinds);
        return line(targets.forGroups(draw, draw.shuffle(groups)));
      },
    },
    {
      id: `tree.fits/one-telling-feature-${kind}`,
      about: "Of up to 20 features, the only one that tells the rows apart is found, and it is often the last.",
      share: 0.6,
      draw: (draw) => oneTellingFeature(draw, targets),
    },
    {
      id: `tree.greedy/${kind}-at-another-depth`,
      about: "The same data, asked again with a greater depth, get a deeper tree.",
      needs: ["maxDepth"],
      share: 0.1,
      draw: (draw) => ({ ...crowded(draw, targets), maxDepth: 1 }),
      relate: askingAgain((_: Input<Value>) => [{ maxDepth: 3 }]),
    },
    {
      id: `tree.greedy/ordinary-${kind}`,
      about: "Predictions off the training rows are those of some greedy tree.",
      draw: (draw) => ordinaryData(draw, targets),
    },
    {
      id: `tree.greedy/crowded-${kind}`,
      about: "The same where rows share their values, so that the choice of each split shows.",
      draw: (draw) => crowded(draw, targets),
    },
    {
      id: `tree.greedy/many-${kind}`,
      about: "The same on hundreds of rows, where binning or sampling the thresholds shows.",
      share: 0.06,
      draw(draw) {
        const rows = largeRowCount(draw, draw.pick([300, 600, 1100]));
        const x = listOf(featureCount(draw, 2), () => draw.shuffle(listOf(rows, (i) => i / 8)));
        const data = withTargets(
          draw,
          targets,
          listOf(rows, (i) => x.map((values) => values[i])),
          100,
        );
        return perhapsShallow(draw, { ...data, queries: [...data.queries, ...data.x.slice(-12)] });
      },
    },
    {
      id: `tree.greedy/limited-depth-${kind}`,
      about: "Growth stops at maxDepth, and a leaf there predicts from all its rows.",
      needs: ["maxDepth"],
      share: 1.5,
      draw: (draw) => ({ ...ordinaryData(draw, targets), maxDepth: draw.pick([1, 1, 1, 2, 2, 3, 4, 6]) }),
    },
    {
      id: `tree.categorical/coded-${kind}`,
      about: "Columns of category codes are split by equality, and the others by order.",
      needs: ["categorical"],
      share: 0.5,
      draw(draw) {
        const data = crowded(draw, targets);
        const columns = draw.shuffle(data.x[0].map((_, j) => j));
        return perhapsShallow(draw, { ...data, categorical: columns.slice(0, draw.integer(1, columns.length)) });
      },
    },
    {
      id: `tree.greedy/awkward-${kind}`,
      tier: "edge",
      about: "Tied splits, repeated rows that disagree, constant columns, one row, and odd labels.",
      share: 1.5,
      draw: (draw) => perhapsShallow(draw, awkwardData(draw, targets)),
    },
    {
      id: `tree.greedy/real-unit-${kind}`,
      tier: "numerics",
      about: "Timestamps, years, and tiny or huge units.",
      draw: (draw) =>
        perhapsShallow(draw, inRealUnits(draw, targets, ordinaryData(draw, targets, draw.integer(4, 20)))),
    },
    {
      prefix: `tree.greedy/${kind}-`,
      ordinary: (draw, rows, features) => ordinaryData(draw, targets, rows, features),
      changes: (input) => [reflected(input), { y: input.y.toReversed() }],
      "thousand-rows": { id: `tree.greedy/thousand-${kind}`, draw: (draw) => lateNewcomers(draw, targets) },
      without: ["many-rows"],
    },
  ];
}

export default {
  "tree.classify": [
    ...treeProperties("labels", LABELS),
    {
      id: "tree.greedy/named-criterion",
      about: "The criterion that is asked for chooses the splits.",
      needs: ["criterion"],
      share: 0.8,
      draw: (draw) => ({
        ...perhapsShallow(draw, crowded(draw, LABELS)),
        criterion: draw.pick(["entropy", "entropy", "gini"]),
      }),
    },
  ],
  "tree.regress": treeProperties("targets", REALS),
} satisfies PropertiesFor<typeof contracts>;
