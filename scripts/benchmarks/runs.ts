/** Whole runs of the command line. */
import { readFileSync } from "node:fs";
import { defaultJobs } from "../../src/cli/connect.js";
import type { Report } from "../../src/core/report.js";
import { packagePath } from "../../src/package-files.js";
import { totalsOf } from "../../src/verify/run/summary.js";
import { markdownTable } from "../generation/spec-blocks.js";
import { againstGoal, commandSeconds, duration, memoryProbe, pythonPeer, ratio, scratchFile } from "./timing.js";

const HYPOTHESIS_EXAMPLES = 2000;

const SMALL_MODULE = `
  const squared = (a: number[], b: number[]) => a.reduce((total, value, j) => total + (value - b[j]) ** 2, 0);
  function run({ x, y, k, queries }: { x: number[][]; y: number[]; k: number; queries: number[][] }) {
    const nearest = (query: number[]) => [...x.keys()].sort((a, b) => squared(x[a], query) - squared(x[b], query)).slice(0, k);
    return { predictions: queries.map((query) => nearest(query).reduce((total, i) => total + y[i], 0) / k) };
  }
  export default { name: "small", version: "1", operations: { "knn.regress": { run } } };`;

async function defaultRun(): Promise<string[][]> {
  const [report, memory] = [scratchFile("report.json"), memoryProbe()];
  const seconds = await commandSeconds(["verify", "--report", `json=${report}`], 12, memory.options);
  const { answers } = totalsOf((JSON.parse(readFileSync(report, "utf8")) as Report).results);
  const [rate, peerRate] = [
    answers / seconds,
    HYPOTHESIS_EXAMPLES / pythonPeer<number>("hypothesis", `${HYPOTHESIS_EXAMPLES}`),
  ];
  const count = (value: number): string => Math.round(value).toLocaleString("en-US");
  return [
    [
      "`mlspec verify`",
      againstGoal(
        `${count(answers)} answers in ${duration(seconds)}: ${ratio(rate / peerRate)} the peer's rate`,
        answers >= 20_000 && rate >= 3 * peerRate,
      ),
      `Hypothesis, on a property that computes nothing: ${count(peerRate)} examples a second`,
      "20,000 answers, at 3x",
    ],
    ["Its peak memory", againstGoal(`${count(memory.megabytes())} MB`, memory.megabytes() < 500), "", "Under 500 MB"],
  ];
}

async function sklearnRun(): Promise<string[]> {
  const file = scratchFile("seconds");
  process.env.MLSPEC_SECONDS_FILE = file;
  const adapter = packagePath("scripts/benchmarks/timed-sklearn.py");
  const jobs = defaultJobs("sklearn");
  const oneCheck = ["--only", "cluster.flat/one-row"];
  const startUp =
    (await commandSeconds(["verify", adapter, ...oneCheck], 3)) - (await commandSeconds(["verify", ...oneCheck], 1));
  scratchFile("seconds");
  const seconds = await commandSeconds(["verify", adapter, "--jobs", `${jobs}`], 0);
  const inside = readFileSync(file, "utf8")
    .split("\n")
    .reduce((total, line) => total + Number(line), 0);
  const overhead = (seconds - startUp) / inside;
  return [
    "`mlspec verify sklearn`",
    againstGoal(`${duration(seconds)}: ${overhead.toFixed(2)}x, plus start-up`, overhead <= 1.25),
    `${duration(inside)} inside scikit-learn's calls in ${jobs} processes, and ${duration(startUp)} for Python to start`,
    "At most 1.25x",
  ];
}

async function quickRun(job: string, words: readonly string[], goal: number): Promise<string[]> {
  const seconds = await commandSeconds(words, 2);
  return [job, againstGoal(duration(seconds), seconds < goal), "", `Under ${duration(goal)}`];
}

export async function runs(): Promise<string[]> {
  return markdownTable(
    ["Job", "Measured", "Peer", "Goal"],
    [
      ...(await defaultRun()),
      await sklearnRun(),
      await quickRun("One operation of a small .ts module", ["verify", scratchFile("small.mts", SMALL_MODULE)], 1),
      await quickRun("`mlspec --help`", ["--help"], 0.2),
      await quickRun("`mlspec explain kmeans.fit`", ["explain", "kmeans.fit"], 0.2),
    ],
  );
}
