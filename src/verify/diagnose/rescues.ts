/** Restates a failing input in kinder numbers or labels. If the failure then goes away, those were the trouble. */
import { admit } from "../../core/admit.js";
import { profileOf } from "../../core/declaration.js";
import { type Fields, holds, type ObjectShape, rewrite, valuesOf } from "../../core/shape.js";
import { type Bench, type FailedCase, hasFailed, hasPassed } from "./bench.js";
import { onInputs } from "./diagnosis.js";
import { type Experiment, found } from "./experiment.js";
import { canBeReordered, reversedAlong } from "./mirrors.js";
import { failsAlike, kindOf } from "./shrink.js";
import { POINTS } from "./telling-numbers.js";

interface Rescue {
  readonly likelyCause: string;
  readonly cure: string;
  /** Undefined where the input is kind in this respect already. */
  restate(input: Fields): Fields | undefined;
}

/** How far from 0 the data must lie, in its own spreads, and how far from 1 its size must be, for either to be a suspect. */
const FAR = 300;
const LEAST_RESCUED = 3;
const LEAST_SHARE = 0.75;
const MOST_PROBES = 40;

/** The values of some fields, with each feature as a column of its own, and the input with each value changed. */
function columnsOf(shape: ObjectShape, names: readonly string[], input: Fields) {
  const changed = (change: (value: number, column: number) => number, only = names): Fields => {
    const fields = only
      .filter((name) => name in input)
      .map((name) => [
        name,
        rewrite(shape.fields[name], input[name], (part, row) =>
          part.kind === "list" && part.item.kind === "real"
            ? (row as number[]).map((value, j) => change(value, part.axis === "features" ? j : 0))
            : row,
        ),
      ]);
    return { ...input, ...Object.fromEntries(fields) };
  };
  const byColumn = new Map<number, number[]>();
  // A far query is no property of the data.
  changed((value, j) => byColumn.getOrInsert(j, []).push(value), names.slice(0, 1));
  const columns = [...byColumn.values()];
  const spreads = columns.map((column) => Math.max(...column) - Math.min(...column));
  const sizes = columns.map((column, j) => spreads[j] || Math.abs(column[0]));
  return { columns, spreads, sizes, changed };
}

/** Scaling by a power of two rounds nothing. */
function unitNear(size: number): number {
  return size > 0 ? 2 ** Math.round(Math.log2(size)) : 1;
}

function rescuesOf(shape: ObjectShape, names: readonly string[]): Rescue[] {
  const [name] = names;
  const rescaled = (isSuspect: (size: number) => boolean) => (input: Fields) => {
    const { sizes, changed } = columnsOf(shape, names, input);
    const size = Math.max(...sizes);
    return size > 0 && isSuspect(size) ? changed((value) => value / unitNear(size)) : undefined;
  };
  return [
    {
      likelyCause: `digits are lost when ${name} lies far from 0: the same data passes once it is moved near 0`,
      cure: "Subtract a mean, or one value from another, before you square or multiply, and keep the values in float64.",
      restate(input) {
        const { columns, spreads, changed } = columnsOf(shape, names, input);
        const offsets = columns.map(([first], j) => (spreads[j] > 0 && Math.abs(first) > FAR * spreads[j] ? first : 0));
        return offsets.some(Boolean) ? changed((value, j) => value - offsets[j]) : undefined;
      },
    },
    {
      likelyCause: `it goes wrong when ${name} is in small units: the same data passes once it is scaled up`,
      cure: "Look for a fixed small constant, such as a threshold, a floor or a stopping rule, and for a product that underflows.",
      restate: rescaled((size) => size < 1 / FAR),
    },
    {
      likelyCause: `it goes wrong when ${name} is in large units: the same data passes once it is scaled down`,
      cure: "Look for an overflow or underflow in exp or a product, a clipped value, or a step size that suits only small numbers.",
      restate: rescaled((size) => size > FAR / 10),
    },
    {
      likelyCause:
        "it goes wrong when the features are in very different units: it passes once each is scaled to about 1",
      cure: "Scale each column inside the solver, and set no threshold by the largest column.",
      restate(input) {
        const { sizes, changed } = columnsOf(shape, names, input);
        const isMixed = Math.max(...sizes) > FAR * Math.min(...sizes.filter(Boolean));
        return isMixed ? changed((value, j) => value / unitNear(sizes[j])) : undefined;
      },
    },
  ];
}

function rescuesFor({ spec }: Bench): Rescue[] {
  const shape = spec.contract.inputShape;
  const lists = Object.keys(shape.fields).filter((name) => {
    const field = shape.fields[name];
    return field.kind === "list" && field.item.kind !== "object" && holds(field, "real");
  });
  const { true: points = [], false: targets = [] } = Object.groupBy(lists, (name) => String(POINTS.includes(name)));
  const isSorted = (input: Fields): boolean => valuesOf(shape, input, "real").length > 0 && canBeReordered(spec, input);
  return [
    {
      likelyCause: "it goes wrong on some labels: the same data passes once its classes are named 0, 1, 2 and so on",
      cure: "Look for a label that is used as a position, or as the key of a plain object. Map the labels to positions and back.",
      restate(input) {
        const admission = admit(
          spec.contract,
          input,
          profileOf(spec.contract, { accepts: shape.optional, labels: "indices" }),
        );
        return "input" in admission && admission.input !== input ? admission.input : undefined;
      },
    },
    ...[points, targets].flatMap((names) => (names.length > 0 ? rescuesOf(shape, names) : [])),
    {
      likelyCause: "it goes wrong for a query far from the training rows: it passes once the query is brought near",
      cure: "Look for an exponential that overflows, or a product that underflows to 0. Work with logarithms.",
      restate(input) {
        const { columns, sizes, changed } = columnsOf(shape, points, input);
        let isFar = false;
        const near = changed(
          (value, j) => {
            const spreads = (value - columns[j][0]) / (sizes[j] || 1);
            isFar ||= Math.abs(spreads) > FAR / 30;
            return Math.abs(spreads) > 1 ? columns[j][0] + Math.sign(spreads) * sizes[j] : value;
          },
          points.filter((name) => name === "queries"),
        );
        return isFar ? near : undefined;
      },
    },
    {
      likelyCause: "the answer depends on the order of the rows: the same rows pass in reverse",
      cure: "Look for a loop that starts late or ends early, and for a value that is taken from the first or last row alone.",
      restate: (input) =>
        isSorted(input) && !("seed" in shape.fields) ? reversedAlong(shape, input, ["rows"]) : undefined,
    },
  ];
}

export const needsKinderInput: Experiment = async (bench, failures) => {
  for (const { likelyCause, cure, restate } of rescuesFor(bench)) {
    const isRescued = async (one: FailedCase): Promise<boolean> => {
      const input = restate(one.input);
      const kinder = input && (await bench.ask({ ...one, input }));
      // An exception is gone too where the answer is then wrong, or another is raised, through some other fault.
      const isGone =
        hasPassed(kinder) ||
        (one.outcome.kind === "error" && hasFailed(kinder) && !failsAlike(kinder.outcome, one.outcome));
      // A target that draws at random may pass by chance, and then the input as it was may pass too.
      return isGone && hasFailed(await bench.ask(one));
    };
    let [rescued, tried] = [0, 0];
    const isLost = (): boolean => tried - rescued > (1 - LEAST_SHARE) * Math.max(failures.length, tried);
    for (const one of failures) {
      if (isLost()) break;
      tried++;
      rescued += Number(await isRescued(one));
    }
    const alike = isLost()
      ? []
      : bench.probes.filter(({ check, input }) => check.tier === failures[0].check.tier && restate(input));
    for (const probe of alike.slice(0, MOST_PROBES)) {
      if (rescued >= LEAST_RESCUED) break;
      const one = await bench.askOnce(probe);
      if (!hasFailed(one) || kindOf(one.outcome) !== kindOf(failures[0].outcome)) continue;
      tried++;
      rescued += Number(await isRescued(one));
    }
    if (rescued < LEAST_RESCUED || isLost()) continue;
    const diagnosis = found(
      likelyCause.split(":")[0],
      likelyCause,
      cure,
      `That holds ${onInputs(rescued, tried)}.`,
      failures[0],
    );
    return { ...diagnosis, explains: (one) => restate(one.input) !== undefined };
  }
  return undefined;
};
