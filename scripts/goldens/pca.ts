import type contracts from "../../src/contract/preprocessing/pca.js";
import type { GoldenCasesFor } from "./golden-cases.js";

const slanted = [[7, 9], [1, 1], [6, 3.5], [2, 6.5], [4, 5]];
const solid = [[1, 2, 0], [4, 1, 3], [0, 7, 1], [9, 5, 2], [3, 3, 8]];
const later = (rows: number[][]): number[][] => rows.map(([a, b]) => [1.7e9 + a, b]);

export default {
  "pca.fit": [
    { id: "pca.reconstruction/slanted", tier: "core", catches: "Rows that are not centred, or a mean that is not added back.", input: { x: slanted, k: 1, queries: [[11, 6], [4, 5]] } },
    { id: "pca.components/three-features", tier: "core", catches: "Unsorted eigenvalues, or rows taken for columns among the eigenvectors.", input: { x: solid, k: 2, queries: [[1, 2, 0], [5, 5, 5]] } },
    { id: "pca.reconstruction/all-components", tier: "core", catches: "Losing anything when every component is kept.", input: { x: slanted, k: 2, queries: [[11, 6]] } },
    { id: "pca.components/opposed", tier: "edge", catches: "Power iteration from a start of all ones, which here is the second component.", input: { x: [[2, -2], [-2, 2], [1, 1], [-1, -1]], k: 1, queries: [[3, 1]] } },
    { id: "pca.components/constant-column", tier: "edge", catches: "Dividing a column by its spread of 0.", input: { x: [[7, 1], [7, 3]], k: 1, queries: [[9, 4]] } },
    { id: "pca.ties/square", tier: "edge", catches: "Dividing by the difference of two equal variances.", input: { x: [[0, 0], [0, 2], [2, 0], [2, 2]], k: 1, queries: [[3, 1], [1, 4]] } },
    { id: "pca.ties/on-a-line", tier: "edge", catches: "A component of length 0 or NaN where no variance is left.", input: { x: [[0, 0, 0], [1, 2, 2], [2, 4, 4]], k: 2, queries: [[3, 0, 0], [0, 3, 0], [0, 0, 3]] } },
    { id: "pca.components/timestamps", tier: "numerics", catches: "The mean product less the product of the means, which cancels.", input: { x: later([...slanted, ...slanted, ...slanted, ...slanted, ...slanted]), k: 1, queries: later([[11, 6]]) } },
    { id: "pca.components/tiny-units", tier: "numerics", catches: "A solver that stops at a fixed threshold.", input: { x: slanted.map((row) => row.map((value) => value / 2 ** 30)), k: 1, queries: [[0, 0]] } },
  ],
} satisfies GoldenCasesFor<typeof contracts>;
