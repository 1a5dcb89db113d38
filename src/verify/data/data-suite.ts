/** A suite whose checks are made from the user's file, and what its report must say about them. */
import type { OperationSpec, Suite } from "../../core/check.js";
import type { Report, Result } from "../../core/report.js";
import type { Fields } from "../../core/shape.js";
import { show } from "../../core/show.js";
import type { PureOperation } from "../../core/target.js";
import { DEFAULT_SEED } from "../run/report-frame.js";
import { matching } from "../run/selection.js";
import { counted } from "../run/summary.js";
import { UsageError } from "../usage-error.js";
import { type DataCheck, dataCheck } from "./data-check.js";
import { type Dataset, datasetOf, type ReadingOptions } from "./dataset.js";
import { settingsOf } from "./recipe.js";
import { DEFAULT_ROWS, MOST_SENT_CELLS, samplerOf } from "./sample.js";
import { readChoices } from "./settings.js";
import { readTable } from "./table.js";

export interface DataOptions extends ReadingOptions {
  readonly data: string;
  readonly delimiter?: string;
  readonly set?: readonly string[];
  readonly rows?: number;
  readonly seed?: number;
  readonly only?: readonly string[];
}

export interface DataSuite extends Suite {
  /** Adds how the file was read, what was sampled or left out, and which rows each failure is made of. */
  annotate(report: Report): Report;
}

const MOST_ROWS_NAMED = 40;

/** One line for each text, after the operations that share it. */
function grouped(heading: string, entries: readonly (readonly [op: string, text: string])[]): string[] {
  const groups = Map.groupBy(entries, ([, text]) => text);
  const lines = [...groups].map(([text, group]) => `${[...new Set(group.map(([op]) => op))].join(", ")}: ${text}`);
  return lines.length > 0 ? [[heading, ...lines].join("\n")] : [];
}

function sendingNotes(
  checks: readonly DataCheck[],
  { table }: Dataset,
  { seed = DEFAULT_SEED, rows = DEFAULT_ROWS }: DataOptions,
): string[] {
  const total = table.rowNumbers.length;
  const settings = checks.flatMap(({ check, sent, recoding }) => {
    const names = [...new Set(sent.flatMap((one) => Object.keys(one.settings)))];
    const valuesOf = (name: string): string =>
      [...new Set(sent.map((one) => (name in one.settings ? show(one.settings[name]) : "its default")))].join(" and ");
    const text = [
      ...names.map((name) => `${name} = ${valuesOf(name)}`),
      ...(recoding && sent.length > 0 ? [recoding] : []),
    ];
    return text.length > 0 ? [[check.op, text.join(", ")] as const] : [];
  });
  const samples = checks.flatMap(({ check, sent }) =>
    sent
      .filter((one) => one.rows.length < total)
      .map(({ rows: { length }, obstacle }) => {
        const limit =
          length === rows ? "--rows raises this limit" : `a request holds at most ${counted(MOST_SENT_CELLS, "cell")}`;
        return [
          check.op,
          `${length.toLocaleString("en-US")} of ${counted(total, "row")} (${obstacle ? `with more, ${obstacle}` : limit})`,
        ] as const;
      }),
  );
  return [
    ...grouped("Settings, which --set NAME=VALUE changes:", settings),
    ...grouped(
      `Sampled at random with seed ${seed}, the outlying rows included. Another --seed takes other rows:`,
      samples,
    ),
  ];
}

function withSample(result: Result, made: DataCheck | undefined, total: number): Result {
  const rows = Math.min(...(made?.sent ?? []).map((one) => one.rows.length));
  return rows < total && result.status !== "skip" ? { ...result, sample: { rows, of: total } } : result;
}

function withRowNumbers(result: Result, made: DataCheck | undefined, path: string): Result {
  const numbers = result.input && made?.rowNumbersOf(result.input);
  if (!numbers || numbers.length > MOST_ROWS_NAMED) return result;
  const origin = `The input is ${numbers.length === 1 ? "row" : "rows"} ${numbers.join(", ")} of ${path}.`;
  return { ...result, evidence: [result.evidence, origin].filter(Boolean).join(" ") };
}

export async function dataSuite(
  suite: Suite,
  reference: Readonly<Record<string, PureOperation<Fields, Fields>>>,
  options: DataOptions,
): Promise<DataSuite> {
  const dataset = datasetOf(readTable(options.data, options.delimiter), options);
  const specs = [...suite.specs.values()];
  const choices = readChoices(options.set ?? [], specs);
  const source = {
    dataset,
    choices,
    sampler: samplerOf(dataset, options.seed ?? DEFAULT_SEED, options.rows ?? DEFAULT_ROWS),
  };
  const checks = new Map<string, DataCheck>();
  const misfits: (readonly [op: string, reason: string])[] = [];
  for (const spec of specs) {
    const made = await dataCheck(spec, reference[spec.op], source);
    if ("misfit" in made) misfits.push([spec.op, made.misfit]);
    else checks.set(spec.op, made);
  }
  for (const [name, value] of choices) {
    const takers = specs.filter(({ contract }) => settingsOf(contract).has(name)).map(({ op }) => op);
    const [refusal] = grouped(
      `--set ${name}=${value} fits no operation on this data:`,
      misfits.filter(([op]) => takers.includes(op)),
    );
    if (!takers.some((op) => checks.has(op))) throw new UsageError(refusal);
  }
  const selects = (prefix: string, op: string): boolean => matching(suite, [{ op }], prefix).length > 0;
  for (const prefix of options.only ?? []) {
    const isMet = [...checks.values()].some(({ check }) => matching(suite, [check], prefix).length > 0);
    const [refusal] = grouped(
      `--only ${prefix} does not fit ${options.data}:`,
      misfits.filter(([op]) => selects(prefix, op)),
    );
    if (refusal && !isMet) throw new UsageError(refusal);
  }

  const replaced = (spec: OperationSpec): OperationSpec => ({
    ...spec,
    checks: async () => [checks.get(spec.op)?.check ?? []].flat(),
    probes: spec.checks,
  });
  return {
    ...suite,
    specs: new Map(specs.map((spec) => [spec.op, replaced(spec)])),
    annotate(report) {
      const ran = report.results.flatMap(({ op }) => checks.get(op) ?? []);
      const isAskedFor = (op: string): boolean =>
        op in report.target.operations && (options.only ?? [""]).some((prefix) => selects(prefix, op));
      const notes = [
        ...report.target.notes,
        dataset.summary,
        ...sendingNotes(ran, dataset, options),
        ...grouped(
          "Not run on this data:",
          misfits.filter(([op]) => isAskedFor(op)),
        ),
      ];
      const results = report.results.map((result) => {
        const made = checks.get(result.op);
        return withSample(withRowNumbers(result, made, options.data), made, dataset.table.rowNumbers.length);
      });
      return { ...report, target: { ...report.target, notes }, results };
    },
  };
}
