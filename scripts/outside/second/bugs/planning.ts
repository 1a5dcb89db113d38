import type { Bug } from "../../bug.js";

export default [
  {
    name: "value-change-without-abs",
    file: "value-iteration-lookahead",
    truth: "The stopping test has no absolute value, so falling values count as converged.",
    edits: [["Math.abs(v - V[s])", "v - V[s]"]],
  },
  {
    name: "reward-discounted-too",
    file: "value-iteration-lookahead",
    truth: "The discount is applied to the immediate reward as well.",
    edits: [["R[s][a] + gamma * dot(p, V)", "gamma * (R[s][a] + dot(p, V))"]],
  },
] satisfies Bug[];
