import type { Classification } from "../../src/contract/classifiers/probability-fields.js";
import type contracts from "../../src/contract/linear/logistic.js";
import type { LogisticInput } from "../../src/contract/linear/logistic.js";
import { type Link, truthOf } from "../../src/oracle/linear/logistic.js";
import { indices } from "../../src/reference/math/vectors.js";
import { awkwardRows, blobRows, gridValue, memberships, ordinaryRows, queriesNear } from "../generators/datasets.js";
import { type Draw, listOf } from "../generators/draw.js";
import { confusable, named } from "../generators/labels.js";
import { classCount, featureCount, largeRowCount, queryCount, rowCount } from "../generators/sizes.js";
import { inUnits, offsetUnit, PLAIN, type Unit } from "../generators/units.js";
import { reflected, renamed } from "../generic/changes.js";
import { thousandRowCount } from "../generic/derived.js";
import type { PropertiesFor, Property, Stated } from "../property.js";
import { queriesBeside } from "./boundary.js";

/** Adds queries just outside the band around the boundary between the two best classes at some point. */
function aimed(draw: Draw, link: Link, input: LogisticInput): LogisticInput {
  const { classes, points, scores, band } = truthOf(input, link, draw.profile);
  const close = listOf(link === "logistic" ? 1 : 2, () => {
    const sample = draw.pick(scores);
    const [best, second] = indices(classes.length).sort((a, b) => sample[b] - sample[a]);
    const leads = scores.map((row) => row[best] - row[second]);
    return queriesBeside(draw, points, leads, [-band, band], band, draw.integer(1, 6));
  });
  return { ...input, queries: [...input.queries, ...close.flat()] };
}

function withUnits({ x, queries, ...rest }: LogisticInput, units: readonly Unit[]): LogisticInput {
  return { ...rest, x: inUnits(x, units), queries: inUnits(queries, units) };
}

function propertiesOf(link: Link): Stated<LogisticInput, Classification>[] {
  const isBinary = link === "logistic";
  // A solver's step grows with the square of classes · features, so softmax has fewer features and fewer inputs.
  const weight = isBinary ? 1 : 0.7;
  const classesFor = (draw: Draw, most = 6): number =>
    isBinary ? 2 : Math.max(classCount(draw, most), classCount(draw, 3));
  const featuresFor = (draw: Draw, classes: number): number =>
    featureCount(draw, isBinary ? 20 : Math.floor(36 / classes));

  function over(draw: Draw, x: number[][], members: number[]): LogisticInput {
    const l2 = draw.pick([1 / 16, 1 / 4, 1 / 2, 1, 2, 4, 10, 32]);
    return { x, y: named(draw, members), l2, queries: queriesNear(draw, x, queryCount(draw, x[0].length)) };
  }

  function blobs(
    draw: Draw,
    classes = classesFor(draw),
    features = featuresFor(draw, classes),
    rows = rowCount(draw, 2 * classes),
  ): LogisticInput {
    const members = memberships(draw, rows, classes);
    return over(draw, blobRows(draw, members, features), members);
  }

  const properties: (Omit<Property<LogisticInput, Classification>, "id"> & { readonly name: string })[] = [
    {
      name: "blobs",
      about: "The scores are those of the one minimum of the penalised cross-entropy.",
      share: 1.5,
      draw: (draw) => blobs(draw),
    },
    {
      name: "mixed-classes",
      about: "The same where the classes overlap throughout.",
      draw(draw) {
        const classes = classesFor(draw, 4);
        const members = memberships(draw, rowCount(draw, 3 * classes), classes);
        return over(draw, ordinaryRows(draw, members.length, featuresFor(draw, classes)), members);
      },
    },
    {
      name: "strong-penalty",
      about: "With uneven classes and a strong penalty, the boundary is where the penalty's size puts it.",
      draw(draw) {
        const classes = classesFor(draw, 3);
        const members = draw.shuffle(
          listOf(draw.integer(2 * classes + 1, 12), (i) => (i < 2 * classes ? i % classes : 0)),
        );
        const input = over(draw, blobRows(draw, members, featureCount(draw, 3)), members);
        const outside = listOf(4, () => input.x[0].map(() => gridValue(draw, 16, 1)));
        return { ...input, l2: draw.pick([8, 16, 32, 64, 128]), queries: outside };
      },
    },
    {
      name: "ties-and-repeats",
      tier: "edge",
      about: "Repeated and contradictory rows, constant columns, classes of one row, and classes of any name.",
      share: 1.5,
      draw(draw) {
        const classes = classesFor(draw, 5);
        const members = memberships(draw, classes + draw.integer(0, 8), classes);
        return over(draw, awkwardRows(draw, members.length, featureCount(draw, 5)), members);
      },
    },
    {
      name: "label-spellings",
      tier: "edge",
      about: "Classes whose names are easily taken for one another, or for no name.",
      share: 0.3,
      draw(draw) {
        const input = blobs(draw, 2, 1, 4);
        return { ...input, y: confusable(draw, input.y) };
      },
    },
    {
      name: "far-queries",
      tier: "numerics",
      about: "Far outside the data, the exponential of a score overflows, and the probabilities are still 0 and 1.",
      share: 0.3,
      draw(draw) {
        const input = blobs(draw, classesFor(draw, 4), featureCount(draw, 4));
        const reach = draw.pick([2 ** 13, 2 ** 13, 2 ** 26]);
        return {
          ...input,
          queries: input.queries.map((query) => query.map(() => gridValue(draw, reach, reach / 128))),
        };
      },
    },
    {
      name: "real-units",
      tier: "numerics",
      about: "Years and serial numbers, whose offset a free bias absorbs, and small or large units.",
      share: 0.8,
      draw(draw) {
        const input = blobs(draw, classesFor(draw, 3), featureCount(draw, 3));
        const scale = draw.pick([1 / 1024, 1 / 64, 64, 1024]);
        const everywhere = input.x[0].map(() => ({ offset: 0, scale }));
        // The penalty is scaled with the unit, so that the problem stays as hard as it was.
        if (draw.chance(0.4)) return { ...withUnits(input, everywhere), l2: input.l2 * scale * scale };
        const hasOffset = draw.profile.conventions.bias === "free" && draw.chance(0.6);
        const unit = hasOffset ? offsetUnit(draw, 100_000) : { offset: 0, scale: draw.pick([1 / 64, 32]) };
        return withUnits(input, draw.shuffle(input.x[0].map((_, j) => (j === 0 ? unit : PLAIN))));
      },
    },
  ];
  const prefix = `logistic.fit/${isBinary ? "" : "softmax-"}`;
  const own = properties.map(({ name, share = 1, draw: drawInput, ...rest }) => ({
    ...rest,
    id: `${prefix}${name}`,
    share: share * weight,
    draw: (draw: Draw) => aimed(draw, link, drawInput(draw)),
  }));
  return [
    ...own,
    {
      prefix,
      ordinary: (draw, rows, features = featureCount(draw, 3)) =>
        aimed(draw, link, blobs(draw, features > 3 ? 2 : classesFor(draw, 3), features, rows)),
      changes: (input) => [reflected(input), { y: renamed(input.y) }, { l2: 4 * input.l2 }],
      "many-rows": {
        share: 0.1 * weight,
        draw(draw) {
          const input = blobs(draw, classesFor(draw, 3), featureCount(draw, 3), largeRowCount(draw));
          return aimed(draw, link, { ...input, l2: input.l2 * draw.pick([1, 32]) });
        },
      },
      "thousand-rows": {
        draw(draw) {
          const rows = thousandRowCount(draw);
          return aimed(draw, link, { ...blobs(draw, classesFor(draw, 3), featureCount(draw, 2), rows), l2: 32 });
        },
      },
    },
  ];
}

export default {
  "logistic.fit": propertiesOf("logistic"),
  "softmax.fit": propertiesOf("softmax"),
} satisfies PropertiesFor<typeof contracts>;
