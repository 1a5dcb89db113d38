/** The built command line as a process that a test can feed and interrupt, and small targets to give it. */
import { type ChildProcess, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { CLI, projectIn } from "../../testing/project.js";

export interface Finished {
  readonly code: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** A target for least squares on one feature. `change` is code that may alter `answer` before it is returned. */
export function lineFitter(change = "", extras = ""): string {
  return `
    const mean = (values) => values.reduce((a, b) => a + b) / values.length;
    function run({ x, y, queries }) {
      const [centre, level] = [mean(x.flat()), mean(y)];
      const spread = mean(x.map(([value]) => (value - centre) ** 2));
      const slope = spread && mean(x.map(([value], i) => (value - centre) * (y[i] - level))) / spread;
      let answer = { predictions: queries.map(([value]) => level + slope * (value - centre)) };
      ${change};
      return answer;
    }
    export default { name: "line", version: "1", operations: { "leastSquares.fit": { limits: { features: 1 }, run } }, ${extras} };`;
}

/** A target for k-NN regression. `change` may alter `answer`, and `declaration` is code for the operation's fields. */
export function nearestMean(change = "", declaration = ""): string {
  return `
    function run({ x, y, k, queries }) {
      const predictions = queries.map((query) => {
        const distances = x.map((row) => Math.hypot(...row.map((value, j) => value - query[j])));
        const nearest = [...x.keys()].sort((a, b) => distances[a] - distances[b]).slice(0, k);
        return nearest.reduce((total, row) => total + y[row], 0) / k;
      });
      let answer = { predictions };
      ${change};
      return answer;
    }
    export default { name: "nearest", version: "1", operations: { "knn.regress": { run, ${declaration} } } };`;
}

export const DECLINE = 'throw Object.assign(new Error("not today"), { name: "Unsupported" })';
export const OFF_BY_ONE = "answer.predictions = answer.predictions.map((value) => value + 1)";

/** The folder is removed when the test ends. */
export function project(files: Record<string, string> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "mlspec-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name: string): string => join(folder, name);
  const { read, write: writeAll } = projectIn(folder);
  const write = (name: string, content: string): void => writeAll({ [name]: content });

  /** A string is split at its spaces. */
  function start(words: string | string[], env = {}): { child: ChildProcess; finished: Promise<Finished> } {
    const args = typeof words === "string" ? words.split(" ") : words;
    const child = spawn(process.execPath, [CLI, ...args], { cwd: folder, env: { ...process.env, ...env } });
    const printed = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"] as const) {
      child[name].setEncoding("utf8").on("data", (text) => {
        printed[name] += text;
      });
    }
    return { child, finished: new Promise((resolve) => child.on("close", (code) => resolve({ code, ...printed }))) };
  }

  function mlspec(words: string | string[], input = ""): Promise<Finished> {
    const { child, finished } = start(words);
    child.stdin?.end(input);
    return finished;
  }

  writeAll(files);
  return { folder, path, read, write, start, mlspec, json: (name: string) => JSON.parse(read(name)) };
}

/** Text that would act as markup in each of the report formats and at a terminal, if it were let through. */
export const MARKED_UP =
  "</pre></title><h1 id=\"stray\">x</h1><script>document.title='ran'</script> ]]> &amp; \n```\n# heading\n` **bold** [link](page.html) | \u001b[31m\u0000\ud800\uffff";

/** A target that puts that text into its name, its notes, its log, an error and an answer. */
export const UNRULY = lineFitter(
  `const text = ${JSON.stringify(MARKED_UP)}; console.error(text); if (x.length % 2) throw new Error(text); answer = { predictions: text, [text]: text }`,
  `name: ${JSON.stringify(MARKED_UP)}, notes: [${JSON.stringify(MARKED_UP)}]`,
);
