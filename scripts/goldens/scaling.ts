import type contracts from "../../src/contract/preprocessing/scaling.js";
import { type GoldenCasesFor, single } from "./golden-cases.js";

const people = { x: [[20, 1000], [20, 3000], [40, 3000], [40, 9000]], queries: [[30, 1000], [50, 7000]] };
const sevens = { x: single(7, 7, 7), queries: single(9) };
const charges = { x: single(1.6e-19, 3.2e-19, 8e-19), queries: single(6.4e-19) };

export default {
  "scale.fit": [
    { id: "scale.standard/people", tier: "core", catches: "Dividing by the variance, or fitting on the queries.", input: { ...people, method: "standard" } },
    { id: "scale.min-max/people", tier: "core", catches: "Dividing by the greatest value, or clipping to the range from 0 to 1.", input: { ...people, method: "minMax" } },
    { id: "scale.min-max/negative", tier: "core", catches: "A search for the greatest value that starts from 0.", input: { x: single(-9, -5, -1), method: "minMax", queries: single(-3, -11) } },
    { id: "scale.constant/sevens", tier: "edge", catches: "A constant column that is not centred, or is divided by 0.", input: { ...sevens, method: "standard" } },
    { id: "scale.constant/no-range", tier: "edge", catches: "Dividing by a range of 0.", input: { ...sevens, method: "minMax" } },
    { id: "scale.constant/one-row", tier: "edge", catches: "Trouble with the smallest input.", input: { x: [[2, -3]], method: "standard", queries: [[2, 1]] } },
    { id: "scale.constant/tenths", tier: "numerics", catches: "A rounded mean, which gives a constant column a tiny spread.", input: { x: single(0.1, 0.1, 0.1), method: "standard", queries: single(0.1, 0.5) } },
    { id: "scale.standard/timestamps", tier: "numerics", catches: "The mean square less the squared mean, which cancels.", input: { x: single(1.7e9, 1.7e9 + 1, 1.7e9 + 5), method: "standard", queries: single(1.7e9 + 3) } },
    { id: "scale.standard/tiny-units", tier: "numerics", catches: "A small spread that is taken for none.", input: { ...charges, method: "standard" } },
    { id: "scale.min-max/tiny-units", tier: "numerics", catches: "A small range that is taken for none.", input: { ...charges, method: "minMax" } },
  ],
} satisfies GoldenCasesFor<typeof contracts>;
