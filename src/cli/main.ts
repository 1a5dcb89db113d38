#!/usr/bin/env node
/** The command line. Each command's code loads only when it runs, so that `--help` is quick. */
import { Command, CommanderError } from "commander";
import { VERSION } from "../package-files.js";
import { inert } from "../verify/reports/text.js";
import { UsageError } from "../verify/usage-error.js";
import { dataOptions } from "./data-options.js";
import { integerFrom, knownOptions, reportOption, seconds, selectionOptions, shard, timeoutOption } from "./options.js";

const BAD_USAGE = 2;

function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;
}

// Everything after `--` is the target's own command line.
const words = process.argv.slice(2);
const divider = words.includes("--") ? words.indexOf("--") : words.length;
const command = divider < words.length ? words.slice(divider + 1) : undefined;

const program = new Command("mlspec")
  .description("Checks an implementation of classical machine learning against exact answers.")
  .version(VERSION)
  .exitOverride()
  .hook("preAction", (_, action) => {
    if (command && !action.usage().includes("-- command"))
      throw new UsageError(`${action.name()} takes nothing after --`);
  })
  .addHelpText("after", examples("mlspec verify sklearn", "mlspec verify adapter.py --only kmeans"));

/** A command, with the groups of options that it shares with others. */
function subcommand(name: string, ...groups: ((command: Command) => void)[]): Command {
  const added = program.command(name);
  for (const addOptions of groups) addOptions(added);
  return added;
}

subcommand("verify", selectionOptions, knownOptions, reportOption, timeoutOption, dataOptions)
  .description("run the goldens and properties against a target")
  .usage("[target...] [options] [-- command...]")
  .argument("[target...]", "shipped adapters' names, or .ts, .js, .py or .R modules (default: reference)")
  .option(
    "--jobs <n>",
    "how many processes of the target work at once (default: 1, or 2 for reference, oracle and sklearn)",
    integerFrom(1, 64),
  )
  .option("--budget <seconds>", "the time that each target's whole run may take", seconds)
  .option("--shard <i/n>", "only the ith of n parts of the run, which mlspec merge joins", shard)
  .option("--scores <file>", "write a CSV file with a row for each target")
  .option("--require <input...>", "also score the checks that need these optional inputs")
  .option("--allow <name...>", "let these count in a score: precision, tolerance, labels, limits, unsupported")
  .addHelpText(
    "after",
    examples(
      "mlspec verify mljs --only svm.fit",
      "mlspec verify adapter.ts --tier core --report html=report.html",
      "mlspec verify adapter.py --known known.json --update-known",
      "mlspec verify sklearn --data houses.csv --predict price",
      "mlspec verify -- ./my-adapter --fast",
      "mlspec verify submissions/*.py --only knn --budget 60 --scores scores.csv --report 'html={target}.html'",
    ),
  )
  .action(async (targets, options) => (await import("./verify.js")).verifyCommand(targets, command, options));

program
  .command("init")
  .description("write a starter adapter; never overwrites a file")
  .argument("[file]", "a .ts, .py or .R file (default: adapter.ts)")
  .option("--only <prefix...>", "only these operations (default: all)")
  .option("--language <name>", "typescript, python or r (default: from the file's name)")
  .option("--ci", "also write a GitHub Actions workflow that verifies the adapter")
  .option("--known <file>", "with --ci: the file of known failures that the workflow uses", "known.json")
  .addHelpText("after", examples("mlspec init --only kmeans knn.classify", "mlspec init adapter.py --only svm --ci"))
  .action(async (file, options) => (await import("./init.js")).initCommand(file, options));

subcommand("replay", reportOption, timeoutOption)
  .description("send the input of one saved failure again")
  .usage("<report> <id> [target] [options] [-- command...]")
  .argument("<report>", "a JSON report")
  .argument("<id>", "the check that failed in it")
  .argument("[target]", "the target, named as for verify")
  .addHelpText(
    "after",
    examples(
      "mlspec replay report.json kmeans.terminates/fixed-point adapter.py",
      "mlspec replay report.json kmeans.terminates/fixed-point -- ./my-adapter",
    ),
  )
  .action(async (path, id, target, options) =>
    (await import("./replay.js")).replayCommand(path, id, target, command, options),
  );

subcommand("merge", reportOption)
  .description("join the JSON reports of a run's shards")
  .argument("<report...>", "the report of each verify --shard")
  .addHelpText("after", examples("mlspec merge shard-*.json --report html=report.html"))
  .action(async (paths, options) => (await import("./merge.js")).mergeCommand(paths, options));

subcommand("export", selectionOptions)
  .description("write a run's requests, for code that mlspec cannot start")
  .option("--describe <file>", "the target's description, as JSON (default: every operation, nothing declared)")
  .option("--out <file>", "where to write them (default: standard output)")
  .addHelpText(
    "after",
    examples(
      "mlspec export --only knn.classify --out requests.jsonl",
      "mlspec export --describe mylib.json --runs 20 > requests.jsonl",
    ),
  )
  .action(async (options) => (await import("./export.js")).exportCommand(options));

subcommand("check", knownOptions, reportOption)
  .description("judge a file of answers to exported requests")
  .argument("<requests>", "the file that mlspec export wrote")
  .argument("<answers>", "one protocol reply a line, in any order")
  .option("--extend", "add the follow-up requests that these answers call for to the file of requests")
  .addHelpText(
    "after",
    examples("mlspec check requests.jsonl answers.jsonl", "mlspec check requests.jsonl answers.jsonl --extend"),
  )
  .action(async (requests, answers, options) => (await import("./check.js")).checkCommand(requests, answers, options));

subcommand("explain")
  .description("print a claim, an operation or a check, with its statement and an example")
  .argument("[id]", "a claim, an operation or a check id (default: list the operations and claims)")
  .addHelpText(
    "after",
    examples("mlspec explain kmeans.assign", "mlspec explain kmeans.fit", "mlspec explain kmeans.assign/euclidean"),
  )
  .action(async (id) => (await import("./explain/command.js")).explainCommand(id));

for (const [name, target, description] of [
  ["serve", "reference", "the reference, speaking the protocol"],
  ["solve", "oracle", "the oracle, speaking the protocol: correctly rounded answers"],
] as const) {
  const request = '{"id":1,"op":"metrics.confusion","input":{"actual":[0,1],"predicted":[1,1]}}';
  program
    .command(name)
    .description(description)
    .addHelpText("after", examples(`echo '${request}' | mlspec ${name}`))
    .action(async () => (await import("./serve.js")).serveCommand(target));
}

let isOutputLost = false;
// A reader that has seen enough, as `head` has, is no error. A run goes on, to write its files and give its exit code.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE" || isOutputLost) return;
  isOutputLost = true;
  console.error(`mlspec: cannot write to standard output: ${error.message}`);
});
// With nowhere to say so, a full standard error changes nothing.
process.stderr.on("error", () => {});
process.on("exit", (code) => {
  if (code === 0 && isOutputLost) process.exitCode = BAD_USAGE;
});

try {
  await program.parseAsync(words.slice(0, divider), { from: "user" });
} catch (error) {
  if (error instanceof UsageError) console.error(`mlspec: ${inert(error.message)}`);
  else if (!(error instanceof CommanderError))
    console.error("mlspec: an internal error, which is a bug in mlspec:", error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_USAGE;
}
