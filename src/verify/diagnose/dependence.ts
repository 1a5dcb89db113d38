/** Asks the target again with one thing changed, to learn what its wrong answers depend on. */

import type { Fields } from "../../core/shape.js";
import { outputOf } from "../answers/marks.js";
import { rightAnswer } from "../answers/right-answer.js";
import { gap, sizeOfValues } from "../answers/values.js";
import { type Bench, type Case, type FailedCase, hasFailed, hasPassed } from "./bench.js";
import { type Experiment, found, isBorneOut, MOST_INPUTS_VARIED, TRIALS } from "./experiment.js";
import { comparedOf, hasValues } from "./likeness.js";

const MOST_QUERIES = 12;
const MOST_RESTARTS = 8;
const OR = new Intl.ListFormat("en-GB", { type: "disjunction" });

export const mixesQueries: Experiment = async (bench, failures) => {
  const isRightAlone = async (one: FailedCase): Promise<boolean | undefined> => {
    const queries = one.input.queries as unknown[] | undefined;
    if (!queries || queries.length > MOST_QUERIES) return undefined;
    for (const query of queries) {
      if (!hasPassed(await bench.ask({ ...one, input: { ...one.input, queries: [query] } }))) return false;
    }
    return true;
  };
  if (!(await isBorneOut(failures, isRightAlone))) return undefined;
  const cure = "Start afresh for each query: clear each total and list, and take no statistic from the queries.";
  const evidence = `On each of ${TRIALS} failing inputs, every query is answered rightly when it is sent alone.`;
  return found("mixes queries", "the answer to one query depends on the other queries", cure, evidence, failures[0]);
};

function withoutStart(input: Fields, output: Fields): Fields {
  return Object.fromEntries(Object.entries(input).filter(([name]) => !(name in output)));
}

/** Where an answer can be sent back as the start, a loop that ends too soon goes on to the right answer. */
export const endsTooSoon: Experiment = async (bench, failures) => {
  const { spec } = bench;
  const goesOn = async (one: FailedCase): Promise<boolean | undefined> => {
    let latest: Case | undefined = one;
    for (let round = 0; round < MOST_RESTARTS && hasFailed(latest); round++) {
      const output = outputOf(spec, latest);
      const input: Fields | undefined = output && spec.contract.pinned?.(withoutStart(one.input, output), output);
      latest = input && (await bench.ask({ ...one, input }));
    }
    // An answer that is right as it stands, but not for the start that was given, did not end too soon.
    return latest && hasPassed(latest) && gap(comparedOf(spec, one).got, comparedOf(spec, latest).got) > 0;
  };
  if (!spec.contract.pinned || !(await isBorneOut(failures, goesOn))) return undefined;
  const cure = "Check the test that ends the loop: it must compare all of the old values with the new ones.";
  const evidence = `On each of ${TRIALS} failing inputs, the target went on to a right answer when it was restarted from its own.`;
  return found("ends too soon", "the loop ends before it has converged", cure, evidence, failures[0]);
};

/** For each part of an input, a way to change that part alone. A setting takes the value of another case. */
function variationsOf({ spec, ordinary }: Bench, { outcome }: FailedCase): [part: string, (input: Fields) => Fields][] {
  const { fields } = spec.contract.inputShape;
  const whole = Object.keys(fields).flatMap((name): ReturnType<typeof variationsOf> => {
    // That a seed changes nothing is a fault only where answers are compared.
    if (fields[name].kind === "seed" && !outcome.byRelation) return [];
    const otherThan = (value: unknown): unknown =>
      Array.isArray(value)
        ? value.toReversed()
        : ordinary.find(({ input }) => name in input && input[name] !== value)?.input[name];
    return [[name, (input) => (name in input ? { ...input, [name]: otherThan(input[name]) } : input)]];
  });
  const features = [0, 1, 2, -1].map((j): ReturnType<typeof variationsOf>[number] => [
    `the ${["first", "second", "third", "last"].at(j)} feature`,
    (input) => {
      const rows = input.x as unknown[][] | undefined;
      if (!Array.isArray(rows?.[0]) || rows[0].length <= Math.max(1, j)) return input;
      return { ...input, x: rows.map((row, i) => row.with(j, rows[rows.length - 1 - i].at(j))) };
    },
  ]);
  return [...whole, ...features];
}

export const ignoresAnInput: Experiment = async (bench, failures) => {
  const { spec } = bench;
  const { field } = failures[0].outcome;
  const cases = failures.filter(
    ({ outcome, reply }) => outcome.field === field && outcome.kind === "wrong" && hasValues(reply),
  );
  if (!field || 2 * cases.length < failures.length) return undefined;
  const ignored: string[] = [];
  for (const [part, vary] of variationsOf(bench, failures[0])) {
    if (part.endsWith("feature") && ignored.includes("x")) continue;
    const isUnmoved = async (one: Case): Promise<boolean | undefined> => {
      const input = vary(one.input);
      const varied = input === one.input ? undefined : await bench.ask({ ...one, input });
      if (!varied) return undefined;
      const [before, after] = [one, varied].map(
        (each) => Object(each.reply.kind === "output" && each.reply.output)[field],
      );
      if (gap(before, after) > 1e-9 * sizeOfValues(before)) return false;
      const [right, moved] = [one, varied].map((each) => rightAnswer(spec, each.input, each.profile)?.[field]);
      return gap(right, moved) > 0.01 * sizeOfValues(right) || undefined;
    };
    if (await isBorneOut([...cases, ...bench.ordinary], isUnmoved, MOST_INPUTS_VARIED)) ignored.push(part);
  }
  if (ignored.length === 0) return undefined;
  const parts = OR.format(ignored);
  const evidence = `A change there that moves the right answer left yours as it was, each time that it was tried.`;
  const cure = `Follow ${ignored[0]} through your code to where it should enter ${field}.`;
  return found(
    `ignores ${parts}`,
    `the target's ${field} stay${/[^a]s$/.test(field) ? "" : "s"} the same whatever ${parts} may be`,
    cure,
    evidence,
    cases[0],
  );
};
