/**
 * Checks least squares against NIST's Statistical Reference Datasets for linear regression.
 *
 *   npx --no-install tsx scripts/nist.ts FOLDER
 *
 * FOLDER holds the .dat files. Given their decimal text, the oracle must round to every certified coefficient. Given
 * the nearest doubles, `mlspec solve` must get 13 digits of each and the reference 6.
 */
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fromDecimal, Precise, precise } from "../src/oracle/exact/precise.js";
import { exactPowers, problemOf } from "../src/oracle/linear/least-squares.js";
import { unscaled } from "../src/oracle/linear/normal-equations.js";
import { modulePath } from "../src/package-files.js";
import { markdownTable } from "./generation/spec-blocks.js";

const CERTIFIED_DIGITS = 15;
const LEAST_DIGITS = { solve: 13, serve: 6 };

interface Dataset {
  readonly name: string;
  /** B0 first, if the model has it. */
  readonly certified: readonly string[];
  readonly hasIntercept: boolean;
  readonly y: readonly string[];
  readonly x: readonly (readonly string[])[];
}

function readDataset(folder: string, file: string): Dataset {
  const text = readFileSync(join(folder, file), "utf8");
  const [, first, last] = /Data\s+\(lines (\d+) to (\d+)\)/.exec(text) ?? [];
  if (!first) throw new Error(`${file} does not say which lines hold its data`);
  const rows = text
    .split(/\r?\n/)
    .slice(Number(first) - 1, Number(last))
    .map((line) => line.trim().split(/\s+/));
  const estimates = [...text.matchAll(/^\s+B(\d+)\s+(\S+)\s+\S+\s*$/gm)];
  return {
    name: file.replace(".dat", ""),
    certified: estimates.map(([, , value]) => value),
    hasIntercept: estimates[0][1] === "0",
    y: rows.map(([y]) => y),
    x: rows.map(([, ...x]) => x),
  };
}

/** One predictor with an intercept is a polynomial in it. */
function degreeOf({ x, certified, hasIntercept }: Dataset): number | undefined {
  return x[0].length === 1 && hasIntercept ? certified.length - 1 : undefined;
}

function roundsToCertified(dataset: Dataset): boolean {
  const x = dataset.x.map((row) => row.map(fromDecimal));
  const degree = degreeOf(dataset);
  const rows =
    degree === undefined ? x.map((row) => (dataset.hasIntercept ? [1, ...row] : row)) : exactPowers(x.flat(), degree);
  const weights = unscaled(problemOf(rows, []).design.solve(dataset.y.map(fromDecimal)));
  return weights.every((weight, j) =>
    precise(weight).toSignificantDigits(CERTIFIED_DIGITS).equals(dataset.certified[j]),
  );
}

function requestFor(dataset: Dataset, id: number): string {
  const [x, y, degree] = [dataset.x.map((row) => row.map(Number)), dataset.y.map(Number), degreeOf(dataset)];
  if (degree !== undefined)
    return JSON.stringify({ id, op: "polynomial.fit", input: { x: x.flat(), y, degree, queries: x[0] } });
  return JSON.stringify({
    id,
    op: "leastSquares.fit",
    input: { x, y, queries: [x[0]], intercept: dataset.hasIntercept },
  });
}

/** The fewest correct digits in any coefficient, for each dataset, through the real command. */
function digitsOf(command: keyof typeof LEAST_DIGITS, datasets: readonly Dataset[]): number[] {
  const input = datasets.map(requestFor).join("\n");
  const replies = execFileSync(process.execPath, [...process.execArgv, modulePath("cli/main"), command], {
    input,
    encoding: "utf8",
  });
  return replies
    .trim()
    .split("\n")
    .map((line, i) => {
      const { output, error } = JSON.parse(line);
      if (error) throw new Error(`${datasets[i].name}: ${error}`);
      const coefficients: number[] =
        output.coefficients ?? (datasets[i].hasIntercept ? [output.bias, ...output.weights] : output.weights);
      const errors = datasets[i].certified.map((value, j) => precise(coefficients[j]).div(value).minus(1).abs());
      return Math.min(CERTIFIED_DIGITS, -Math.log10(Precise.max(...errors).toNumber()));
    });
}

const folder = process.argv[2];
if (!folder) throw new Error("name the folder that holds NIST's .dat files");
const datasets = readdirSync(folder)
  .filter((file) => file.endsWith(".dat"))
  .sort()
  .map((file) => readDataset(folder, file));
if (datasets.length === 0) throw new Error(`${folder} holds no .dat file`);
const [solved, served] = [digitsOf("solve", datasets), digitsOf("serve", datasets)];
const exact = datasets.map(roundsToCertified);
const rows = datasets.map(({ name }, i) => [name, exact[i] ? "yes" : "NO", solved[i].toFixed(1), served[i].toFixed(1)]);
console.log(
  markdownTable(["Dataset", "Oracle rounds to the certified values", "Digits: solve", "Digits: reference"], rows).join(
    "\n",
  ),
);
const isMet =
  exact.every(Boolean) && Math.min(...solved) >= LEAST_DIGITS.solve && Math.min(...served) >= LEAST_DIGITS.serve;
process.exitCode = isMet ? 0 : 1;
