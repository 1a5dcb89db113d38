/** One operation's check on the user's data. */
import { admit } from "../../core/admit.js";
import type { Check, OperationSpec } from "../../core/check.js";
import { readInput } from "../../core/contract.js";
import type { Profile } from "../../core/declaration.js";
import type { Fields } from "../../core/shape.js";
import type { Dataset } from "./dataset.js";
import { type Misfit, recipeFor, settingsOf } from "./recipe.js";
import { acceptsAnyConstant, answeredBy, type Reference } from "./rehearsal.js";
import { largestSample, type Sample, type Sampler } from "./sample.js";
import { type Choices, combinationsFor } from "./settings.js";

const REHEARSED_ROWS = 32;

export interface DataCheck {
  readonly check: Check;
  readonly recoding?: string;
  /** What has been sent, once the check has run. */
  readonly sent: readonly (Sample & { readonly settings: Fields })[];
  /** The file's rows that an input is made of, if it is made of those alone. */
  rowNumbersOf(input: Fields): number[] | undefined;
}

export interface Source {
  readonly dataset: Dataset;
  readonly sampler: Sampler;
  readonly choices: Choices;
}

function rowKeys({ x, y }: Fields): string[] {
  const lists = [x, y].filter(Array.isArray);
  return lists[0].map((_, i) => JSON.stringify(lists.map((list) => list[i])));
}

function queryKeys({ queries = [] }: Fields): string[] {
  return (queries as unknown[]).map((query) => JSON.stringify(query));
}

/** The first property with no demand of its own stands for the operation's definition, which the oracle judges by. */
function definingClaim(builtIn: readonly Check[]): string {
  const plain = builtIn.filter(({ kind, relate }) => kind === "property" && !relate);
  return (plain.find(({ needs }) => needs.length === 0) ?? plain[0] ?? builtIn[0]).claim;
}

export async function dataCheck(
  spec: OperationSpec,
  reference: Reference,
  { dataset, sampler, choices }: Source,
): Promise<DataCheck | Misfit> {
  const { op, contract } = spec;
  const recipe = recipeFor(contract, dataset);
  if ("misfit" in recipe) return recipe;
  const builtIn = await spec.checks();
  const wanted = combinationsFor(spec, builtIn, choices);
  const readings = wanted.map((settings) =>
    readInput(contract, sampler.take(sampler.mostRows, recipe, settings).input),
  );
  const combinations = wanted.filter((_, i) => "value" in readings[i]);
  if (combinations.length === 0 && "problem" in readings[0]) return { misfit: readings[0].problem };

  const sent: DataCheck["sent"][number][] = [];
  /** For each row as it was sent, the file's rows that read so. */
  const origins = new Map<string, Set<number>>();
  const asked = new Set<string>();

  const take = (size: number, settings: Fields): Sample =>
    sampler.take(size, recipe as Exclude<typeof recipe, Misfit>, settings);

  /** Where any prediction would pass, the same settings follow with a switch turned off that leaves less to chance. */
  function withDecisive(settings: Fields, profile: Profile): Fields[] {
    const switches = [...settingsOf(contract)].filter(
      ([name, { type }]) => type === "boolean" && profile.accepts.includes(name) && !(name in settings),
    );
    const isOpen = (tried: Fields): boolean => {
      const answered = answeredBy(
        reference,
        spec,
        take(Math.min(sampler.mostRows, REHEARSED_ROWS), tried).input,
        profile,
      );
      return answered === undefined || acceptsAnyConstant(spec, answered.input, {}, profile);
    };
    if (switches.length === 0 || !isOpen(settings)) return [settings];
    const decisive = switches.map(([name]) => ({ ...settings, [name]: false })).find((tried) => !isOpen(tried));
    return decisive ? [settings, decisive] : [settings];
  }

  function* cases(profile: Profile): Generator<Fields> {
    sent.length = 0;
    for (const settings of combinations.flatMap((one) => withDecisive(one, profile))) {
      const sample = largestSample((size) => take(size, settings), sampler.mostRows, spec, reference, profile);
      sent.push({ ...sample, settings });
      const admission = admit(contract, sample.input, profile);
      for (const key of "input" in admission ? queryKeys(admission.input) : []) asked.add(key);
      for (const [i, key] of ("input" in admission ? rowKeys(admission.input) : []).entries()) {
        origins.set(key, (origins.get(key) ?? new Set()).add(dataset.table.rowNumbers[sample.rows[i]]));
      }
      yield sample.input;
    }
  }

  function rowNumbersOf(input: Fields): number[] | undefined {
    const unused = new Map<string, Iterator<number, undefined> | undefined>();
    const numbers = rowKeys(input).map((key) => {
      if (!unused.has(key)) unused.set(key, origins.get(key)?.values());
      return unused.get(key)?.next().value;
    });
    return numbers.every((number) => number !== undefined) ? numbers : undefined;
  }

  const claim = definingClaim(builtIn);
  const check: Check = {
    ...{ op, claim, cases },
    id: `${claim}/data-${op.replace(/\.|(?=[A-Z])/g, "-").toLowerCase()}`,
    kind: "property",
    // Real data has offsets and mixed units, which the other tiers' tolerances do not allow for.
    tier: builtIn.some(({ tier }) => tier === "numerics") ? "numerics" : "core",
    about: `The rows of ${dataset.table.path}.`,
    needs: contract.inputShape.optional.filter((name) => name in combinations[0]),
    shrinks: true,
    shrinksFirst: true,
    doubts: (input, output, profile) =>
      acceptsAnyConstant(spec, input, output, profile) ? "chance leaves any prediction open here" : undefined,
    // Shrinking may drop rows and queries but not alter them, so that the user can find the rest in the file.
    assume: (input) => rowNumbersOf(input) !== undefined && queryKeys(input).every((key) => asked.has(key)),
  };
  return { check, recoding: recipe.recoding, sent, rowNumbersOf };
}
