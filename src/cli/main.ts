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
  .argument("[target]", "a shipped adapter's name, or a .ts, .js, .py or .R module (default: reference)")
  .option("--jobs <n>", "how many processes of the target work at once", integerFrom(1, 64), 1)
  .option("--budget <seconds>", "the time that each target's whole run may take", seconds)
  .option("--shard <i/n>", "only the ith of n parts of the run, which mlspec merge joins", shard)
  .addHelpText(
    "after",
    examples(
      "mlspec verify mljs --only svm.fit",
      "mlspec verify adapter.ts --tier core --report html=report.html",
      "mlspec verify adapter.py --known known.json --update-known",
      "mlspec verify sklearn --data houses.csv --predict price",
      "mlspec verify -- ./my-adapter --fast",
    ),
  )
  .action(async (target, options) =>
    (await import("./verify.js")).verifyCommand(target ? [target] : [], command, options),
  );

program
  .command("init")
  .description("write a starter adapter; never overwrites a file")
  .argument("[file]", "a .ts, .py or .R file (default: adapter.ts)")
  .option("--only <prefix...>", "only these operations (default: all)")
  .option("--language <name>", "typescript, python or r (default: from the file's name)")
  .option("--ci", "also write a GitHub Actions workflow that verifies the adapter")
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

// A reader that has seen enough, as `head` has, is no error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  await program.parseAsync(words.slice(0, divider), { from: "user" });
} catch (error) {
  if (error instanceof UsageError) console.error(`mlspec: ${inert(error.message)}`);
  else if (!(error instanceof CommanderError))
    console.error("mlspec: an internal error, which is a bug in mlspec:", error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_USAGE;
}
