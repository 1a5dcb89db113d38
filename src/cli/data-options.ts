/** The options of `verify --data`. */
import { type Command, InvalidArgumentError, Option } from "commander";
import type { DataOptions } from "../verify/data/data-suite.js";
import { UsageError } from "../verify/usage-error.js";
import { integerFrom } from "./options.js";

export type OwnDataOptions = Partial<Omit<DataOptions, "seed" | "only">>;

function delimiter(text: string): string {
  if (text === "tab") return "\t";
  if (!/^[\t !#-~]$/.test(text)) throw new InvalidArgumentError('It must be one ASCII character other than ", or tab.');
  return text;
}

/** The options as words again, for the command that repeats a failure. */
export function dataWords(options: OwnDataOptions): string[] {
  const { data, predict, ignore, text, delimiter, decimalComma, set, rows } = options;
  const valued = Object.entries({ data, predict, ignore, text, delimiter: delimiter?.replace("\t", "tab"), set, rows });
  // After the first, a value that starts with a dash would be read as an option, so each gets its own flag.
  const words = valued.flatMap(([name, values]) => [values ?? []].flat().flatMap((value) => [`--${name}`, `${value}`]));
  return decimalComma ? [...words, "--decimal-comma"] : words;
}

export function dataOptions(command: Command): void {
  const about = "use the rows of this CSV or TSV file in place of the built-in cases";
  command
    .addOption(new Option("--data <file>", about).conflicts(["known", "shard", "runs"]))
    .option("--predict <column>", "with --data: the column to predict; the others are features")
    .option("--ignore <column...>", "with --data: leave these columns out")
    .option("--text <column...>", "with --data: take these columns as names, even where they look like numbers")
    .option("--delimiter <character>", "with --data: what parts the cells (default: as in the header)", delimiter)
    .option("--decimal-comma", "with --data: numbers are written as 1,5")
    .option("--set <name=value...>", "with --data: a setting of the operations, such as k=5")
    .option("--rows <n>", "with --data: the most rows in one request (default: 2000)", integerFrom(1, 1_000_000))
    .hook("preAction", () => {
      const [stray] = dataWords(command.opts());
      if (stray && stray !== "--data") throw new UsageError(`${stray} needs --data FILE`);
    });
}
