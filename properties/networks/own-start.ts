/** The properties of a network that is trained from the target's own start. */

import type { NetworkClassifyInput, NetworkClassifyOutput } from "../../src/contract/networks/descent.js";
import { show } from "../../src/core/show.js";
import { fail, PASS, undecided } from "../../src/core/verdict.js";
import { gridValue } from "../generators/datasets.js";
import { type Draw, listOf } from "../generators/draw.js";
import { confusable, named } from "../generators/labels.js";
import { classCount, featureCount } from "../generators/sizes.js";
import { withManyQueries } from "../generic/derived.js";
import { differsIn, seeded } from "../generic/seeds.js";
import type { Stated } from "../property.js";

/** A trainer that learns XOR from half of its starts fails all of these less than once in 10⁹ runs. */
const XOR_TRIES = 32;

/** Each class lies far out along its own half of an axis. */
function separable(draw: Draw, mostClasses = 4): NetworkClassifyInput {
  const features = featureCount(draw, 3);
  const classes = classCount(draw, Math.min(mostClasses, 2 * features));
  const directions = draw.shuffle(listOf(2 * features, (i) => i));
  const members = draw.shuffle(listOf(2 * classes + draw.integer(0, 5), (i) => i % classes));
  const x = members.map((member) => {
    const [axis, sign] = [directions[member] >> 1, directions[member] % 2 ? 1 : -1];
    return listOf(features, (j) => (j === axis ? sign * (3 + gridValue(draw, 1)) : gridValue(draw, 1 / 2)));
  });
  return seeded(draw, { x, y: named(draw, members), hiddenUnits: draw.pick([8, 12]), queries: draw.shuffle(x) });
}

/** Random classes and far queries, so that the start decides. The draw of a seed favours 0. */
function openEnded(draw: Draw): NetworkClassifyInput {
  const features = Math.min(4, draw.profile.limits.features || 4);
  const rows = (count: number, size: number): number[][] =>
    listOf(count, () => listOf(features, () => gridValue(draw, size, 1 / 64)));
  const y = named(draw, [0, 1, 0, 1]);
  return { x: rows(4, 2), y, hiddenUnits: 8, queries: rows(200, 8), seed: draw.chance(0.4) ? 0 : draw.seed() };
}

export const ownStartProperties: readonly Stated<NetworkClassifyInput, NetworkClassifyOutput>[] = [
  {
    id: "gd.random-start/separable",
    about: "Small, distant classes are learnt from any start.",
    share: 0.12,
    draw: separable,
  },
  {
    id: "nn.xor/is-learnt",
    about: `A hidden layer learns XOR from at least one of ${XOR_TRIES} starts.`,
    share: 0.02,
    shrinks: false,
    draw(draw) {
      const x = listOf(4, (i) => [i >> 1 ? 2 : -2, i & 1 ? 2 : -2].slice(0, draw.profile.limits.features || 2));
      return seeded(draw, {
        x,
        y: named(
          draw,
          x.map((row) => Number(row[0] !== (row[1] ?? 2))),
        ),
        hiddenUnits: 16,
        queries: x,
      });
    },
    async relate(input, output, ask) {
      let { predictions } = output;
      for (let tries = 1; predictions.some((label, i) => label !== input.y[i]); tries++) {
        if (tries === XOR_TRIES)
          return fail("predictions", `none of ${tries} starts gave predictions ${show(input.y)}`);
        // Another width gives another start even where the target has one fixed seed.
        const wider = { ...input, hiddenUnits: input.hiddenUnits + tries };
        ({ predictions } = await ask(input.seed === undefined ? wider : { ...wider, seed: tries }));
      }
      return PASS;
    },
  },
  {
    id: "gd.random-start/other-seeds",
    about: "Four rows leave most of the space open, and different seeds divide it differently.",
    needs: ["seed"],
    share: 0.02,
    shrinks: false,
    draw: openEnded,
    // With fewer features the rows can pin the boundary down.
    relate: (input, output, ask) =>
      input.x[0].length < 4
        ? undecided("needs four features")
        : differsIn<NetworkClassifyInput, NetworkClassifyOutput>("predictions", 12)(input, output, ask),
  },
  {
    id: "gd.random-start/awkward-labels",
    tier: "edge",
    about: "Labels that are negative, empty, or the names of an object's own members.",
    share: 0.2,
    draw: separable,
  },
  {
    id: "gd.random-start/label-spellings",
    tier: "edge",
    about: "Classes whose names are easily taken for one another, or for no name.",
    share: 0.12,
    draw(draw) {
      const input = separable(draw, 2);
      return { ...input, y: confusable(draw, input.y) };
    },
  },
  {
    prefix: "gd.random-start/",
    ordinary: (draw) => separable(draw),
    "many-queries": { draw: (draw) => withManyQueries(draw, separable(draw)) },
    "same-seed": { share: 0.08, draw: openEnded },
    without: ["many-rows", "thousand-rows", "asked-again", "round-sizes"],
  },
];
