/** The suspects for one operation: its known faults, the ways to misread a request, and a slip in each step. */
import { blankSheet } from "../working/lines.js";
import { slipsOf } from "../working/slips.js";
import type { Bench, Case } from "./bench.js";
import { countsOf } from "./counts.js";
import { habitsOf } from "./habits.js";
import { misreadingsOf } from "./misreadings.js";
import { modelSuspect, readingSuspect, type Suspect } from "./suspect.js";

/** Enough inputs that the worked solution takes each of its branches. */
const MOST_EXAMPLES = 24;

async function faultSuspects({ spec }: Bench, given: ReadonlySet<string>): Promise<Suspect[]> {
  return (await spec.faults()).flatMap(({ name, mistake, cure, run, otherRuns = [], fails }) =>
    // That a target changes its argument is seen, and how it does is not.
    (fails === "mutation" ? [] : [run, ...otherRuns]).map((form) => ({
      ...modelSuspect(
        spec,
        given,
        { cause: { kind: "fault", name }, likelyCause: mistake, cure },
        ({ input, previous }) => form(structuredClone(input), previous),
      ),
      claim: "That known fault gives your answer",
    })),
  );
}

function misreadingSuspects({ spec }: Bench): Suspect[] {
  return misreadingsOf(spec.contract).map((misreading, oddity) => {
    const { name, cure } = misreading;
    const statement = {
      cause: { kind: "misreading", name },
      likelyCause: `the answers are right for ${name}`,
      cure,
    } as const;
    return { ...readingSuspect(spec, statement, misreading), oddity };
  });
}

async function slipSuspects(bench: Bench, given: ReadonlySet<string>): Promise<Suspect[]> {
  const { spec, ordinary } = bench;
  const working = await spec.working();
  const habits = habitsOf(bench, working);
  const examples = ordinary.slice(0, MOST_EXAMPLES);
  const counts = countsOf(
    spec.contract.inputShape,
    examples.map(({ input }) => input),
  );
  const sheets = examples.map(({ input, profile }) => [input, blankSheet(spec, input, profile)] as const);
  return slipsOf(working, sheets, counts).map(({ name, step, oddity, work }) => ({
    ...modelSuspect(
      spec,
      given,
      {
        cause: { kind: "slip", name },
        likelyCause: `the answers are what comes out when ${name}`,
        cure: `Print ${step} in your code, and compare with the worked solution.`,
      },
      ({ input, profile, either }) =>
        work(input, {
          ...blankSheet(spec, input, profile),
          either: (freedom, choices) => either?.(freedom, choices) ?? habits(freedom, choices),
        }),
    ),
    step,
    oddity,
  }));
}

/** In groups, of which an earlier one says more about the cure. `cases` show which outputs the target gives. */
export async function suspectsOf(bench: Bench, cases: readonly Case[]): Promise<Suspect[][]> {
  const outputs = cases.flatMap(({ reply }) => (reply.kind === "output" ? Object.entries(Object(reply.output)) : []));
  const given = new Set(outputs.flatMap(([name, value]) => (value === undefined ? [] : name)));
  return [await faultSuspects(bench, given), misreadingSuspects(bench), await slipSuspects(bench, given)];
}
