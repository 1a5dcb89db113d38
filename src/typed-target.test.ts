/** The built package's types, under the real compiler in a user's project. */
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { packagePath } from "./package-files.js";
import { guideFiles, temporaryProjects } from "./testing/project.js";

const newProject = temporaryProjects();

const PREAMBLE = `
  import { type Declaration, type KnnClassifyInput, type Operation, type Target, oracle, reference } from "mlspec";
  import { checksFor } from "mlspec/checks";
  import { conformance } from "mlspec/vitest";
  declare const run: () => never;
  declare const op: string;
  declare const declaration: Declaration;
  declare const operation: Operation;
  declare const madeElsewhere: string[];
  declare function fit(x: number[][], y: number[]): Float64Array;`;

const RIGHT = [
  '"knn.classify": { run: async ({ y }) => ({ predictions: y }) }',
  '"knn.classify": { run: ({ y }: KnnClassifyInput) => ({ predictions: y, milliseconds: 3 }) }',
  '"knn.classify": { run: (input: any) => JSON.parse(input) }',
  '"knn.classify": { labels: "indices", run: ({ x, y }) => ({ predictions: fit(x, y as number[]) }) }',
  '"knn.classify": { labels: "indices", run: (_: { x: number[][]; y: number[]; k: number; queries: number[][] }) => run() }',
  '"knn.regress": { run: ({ x, y }) => ({ predictions: fit(x, y) }) }',
  '"knn.regress": { run: ({ x }: { x: number[][] }) => ({ predictions: x[0] }) }',
  '"kmeans.fit": { run: () => ({ labels: new BigInt64Array(2), centers: [new Float32Array(1)], sse: undefined }) }',
  '"kmeans.fit": { run: () => ({ labels: [0], centers: [[1]], sse: null }) as const }',
  '"kmeans.fit": { accepts: ["centers", "seed"], precision: "float32", run }',
  '"kmeans.fit": { accepts: madeElsewhere, run }',
  '"svm.fit": { run: ({ y }) => ({ predictions: y.map(Math.sign) }) }',
  '"gaussianBayes.fit": { limits: { classes: 2 }, conventions: { variance: "sample", varianceFloor: 1e-6 }, run }',
  '"kmeans.fit": { ...declaration, run }, "svm.fit": { ...declaration, run }, "knn.regress": operation',
  '...reference.operations, "svm.fit": { ...oracle.operations["svm.fit"], tolerance: 1e-2 }',
  '"knn.classify": { ...reference.operations[op], run: ({ y }) => ({ predictions: y }) }',
  "[op]: reference.operations[op]",
  "...Object.fromEntries(madeElsewhere.map((name) => [name, operation]))",
];

/** Each with a part of what the compiler must say. */
const WRONG = [
  ['"knn.clasify": { run }', `'"knn.clasify"' does not exist in type 'Operations'`],
  ['"kmeans.fit": { accepts: ["seed", "centres"], run }', `Did you mean '"centers"'?`],
  ['"kmeans.fit": { precison: "float32", run }', "Did you mean to write 'precision'?"],
  ['"kmeans.fit": { conventions: { bias: "none" }, run }', "'bias' does not exist in type 'NoConventions'"],
  ['"gaussianBayes.fit": { conventions: { varience: "sample" }, run }', "Did you mean to write 'variance'?"],
  ['"gaussianBayes.fit": { conventions: { priors: "unifrom" }, run }', `Did you mean '"uniform"'?`],
  ['"gaussianBayes.fit": { conventions: { varianceFloor: "0" }, run }', "'string' is not assignable to type 'number'"],
  ['"knn.classify": { run: async ({ y }) => ({ labels: y }) }', "Property 'predictions' is missing"],
  ['"knn.classify": { run: ({ y }) => y }', "'(string | number)[]' is not assignable"],
  ['"knn.regress": { run: ({ x }) => ({ predictions: x }) }', "'number[]' is not assignable to type 'number'"],
  ['"knn.regress": { run: ({ querys }) => run() }', "Property 'querys' does not exist"],
  ['"knn.regress": { run: (_: { x: string[] }) => run() }', "Types of property 'x' are incompatible"],
  ['"metrics.binary": { run: () => ({ acuracy: 1 }) }', "'{ acuracy: number; }' is not assignable"],
];

const targetWith = (operations) => `({ name: "mine", version: "1", operations: { ${operations} } }) satisfies Target`;

function installed(files) {
  const project = newProject({ "package.json": '{ "type": "module" }', ...files });
  mkdirSync(join(project.folder, "node_modules"));
  symlinkSync(packagePath(), join(project.folder, "node_modules/mlspec"));
  return project;
}

function compile(project, ...words) {
  const compiler = packagePath("node_modules/typescript/bin/tsc");
  return project.run(
    process.execPath,
    compiler,
    "--noEmit",
    "--strict",
    "--skipLibCheck",
    "--module",
    "nodenext",
    ...words,
  );
}

it.each([[[]], [["--exactOptionalPropertyTypes"]]])(
  "admits every right adapter and no wrong one, with %j",
  (options) => {
    const lines = [
      PREAMBLE,
      ...RIGHT.map((operations) => `conformance(${targetWith(operations)});`),
      ...WRONG.map(([operations]) => `// @ts-expect-error\n${targetWith(operations)};`),
      'import adapter from "./adapter.js";',
      'import starter from "./starter.js";',
      "for (const target of [adapter, starter, reference, oracle] satisfies Target[]) await checksFor(target as Target);",
      'adapter.operations["knn.classify"].run({ x: [[0]], y: ["a"], k: 1, queries: [[0]] }).predictions[0];',
      'reference.operations["kmeans.fit"].run(JSON.parse(op) as unknown).centers[0][0] satisfies number;',
      '// @ts-expect-error\nreference.operations["kmeans.fit"].run({}).centres;',
    ];
    const project = installed({ "cases.ts": lines.join("\n"), "adapter.ts": guideFiles("adapters.md")["adapter.ts"] });
    expect(project.mlspec("init", "starter.ts").status).toBe(0);
    expect(compile(project, ...options, "cases.ts")).toEqual({ status: 0, text: "" });
  },
);

it("names each mistake", () => {
  const project = installed({ "cases.ts": [PREAMBLE, ...WRONG.map(([one]) => `${targetWith(one)};`)].join("\n") });
  const errors = compile(project, "cases.ts").text.split(/^(?=cases\.ts)/m);
  expect(errors).toEqual(WRONG.map(([, message]) => expect.stringContaining(message)));
});

it("knows the values of every convention", () => {
  const cases = `${PREAMBLE}
    type Each = Required<Target["operations"]>;
    type Declared<Name extends keyof Each> = Required<NonNullable<Each[Name]["conventions"]>>;
    type Loose = { [Name in keyof Each]: string extends Declared<Name>[keyof Declared<Name>] ? Name : never }[keyof Each];
    declare const lacksAsConst: Loose;
    lacksAsConst satisfies never;`;
  expect(compile(installed({ "cases.ts": cases }), "cases.ts")).toEqual({ status: 0, text: "" });
});
