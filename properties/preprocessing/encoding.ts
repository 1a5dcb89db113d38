import type contracts from "../../src/contract/preprocessing/encoding.js";
import type { OneHotInput } from "../../src/contract/preprocessing/encoding.js";
import { memberships } from "../generators/datasets.js";
import { type Draw, listOf } from "../generators/draw.js";
import { named } from "../generators/labels.js";
import { classCount, rowCount } from "../generators/sizes.js";
import type { PropertiesFor } from "../property.js";

function column(draw: Draw, categories = classCount(draw)): OneHotInput {
  const values = named(draw, memberships(draw, rowCount(draw, categories), categories));
  return { values, queries: listOf(draw.integer(1, 8), () => draw.pick(values)) };
}

export default {
  "encode.oneHot": [
    {
      id: "linreg.categorical/indicators",
      about: "Each query has a 1 in its own category's column, and 0 in the others.",
      draw: (draw) => column(draw),
    },
    {
      id: "linreg.categorical/many-categories",
      about: "The same with more categories than a machine word has bits.",
      share: 0.05,
      draw(draw) {
        const values = draw.shuffle(
          listOf(Math.min(draw.profile.limits.classes ?? 70, draw.integer(65, 70)), (i) => i),
        );
        return { values, queries: draw.shuffle(values) };
      },
    },
    {
      id: "linreg.categorical/odd-and-unseen-names",
      tier: "edge",
      about: "Awkward names, a single category, and queries that are no category.",
      draw(draw) {
        const { values, queries } = column(draw);
        const unseen = draw.chance(0.5) ? queries[0] : undefined;
        return { values: values.filter((value) => value !== unseen), queries };
      },
    },
    {
      prefix: "linreg.categorical/",
      ordinary(draw, rows) {
        // The last category first occurs in the last row.
        const last = classCount(draw, 4) - 1;
        const values = named(draw, [...memberships(draw, rows, last), last]);
        return { values, queries: values };
      },
      without: ["many-rows", "asked-again", "many-queries"],
    },
  ],
} satisfies PropertiesFor<typeof contracts>;
