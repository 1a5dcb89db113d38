import type contracts from "../../contract/networks/networks.js";
import type {
  Activation,
  NetworkForwardInput,
  NetworkForwardOutput,
  NetworkGradientInput,
  NetworkGradientOutput,
  NetworkLayer,
} from "../../contract/networks/networks.js";
import type { FaultsFor } from "../../core/check.js";
import { sigmoid } from "../../reference/math/activations.js";
import { sum, transpose, zeros } from "../../reference/math/vectors.js";
import { ACTIVATION_RULES, type ActivationRule } from "../../reference/networks/activation-rules.js";
import reference from "../../reference/networks/networks.js";
import { firstFeatures, mapNumbers, undeclaredFloat32 } from "../generic/changes.js";
import { gradientBy, outputsBy, type RuleOf } from "./passes.js";

const { run: forward } = reference["network.forward"];
const { run: differentiate } = reference["network.gradient"];

function rulesWith(activation: Activation, change: Partial<ActivationRule>): RuleOf {
  const changed = { ...ACTIVATION_RULES[activation], ...change };
  return (name) => (name === activation ? changed : ACTIVATION_RULES[name]);
}

/** The reference with one activation replaced. */
export function withForward(
  activation: Activation,
  rule: ActivationRule["forward"],
): (input: NetworkForwardInput) => NetworkForwardOutput {
  const rules = rulesWith(activation, { forward: rule });
  return (input) => ({ outputs: outputsBy(rules, input) });
}

/** The reference with one activation's derivative replaced by a function of each unit's output. */
export function withSlope(
  activation: Activation,
  slope: (a: number) => number,
  rule = ACTIVATION_RULES[activation].forward,
): (input: NetworkGradientInput) => NetworkGradientOutput {
  const rules = rulesWith(activation, { forward: rule, backward: (a, by) => by.map((g, j) => g * slope(a[j])) });
  return (input) => gradientBy(rules, input);
}

/** A ReLU whose output is −0 below its kink and 0 on it, so that `slope` can tell the two apart. */
export function withKinkSlope(atKink: number): (input: NetworkGradientInput) => NetworkGradientOutput {
  return withSlope(
    "relu",
    (a) => (Object.is(a, 0) ? atKink : Number(a > 0)),
    (z) => z.map((score) => (score < 0 ? -0 : score + 0)),
  );
}

function withLayers(change: (layer: NetworkLayer, isHidden: boolean) => Partial<NetworkLayer>) {
  return ({ layers, x }: NetworkForwardInput): NetworkForwardOutput =>
    forward({ x, layers: layers.map((layer, l) => ({ ...layer, ...change(layer, l < layers.length - 1) })) });
}

export default {
  "network.forward": [
    {
      name: "always-tanh",
      mistake: "hidden layers use tanh, whatever activation is asked for",
      cure: "Look the activation up by its name, and refuse a name that is unknown.",
      run: withLayers((_, isHidden) => (isHidden ? { activation: "tanh" } : {})),
    },
    {
      name: "no-hidden-biases",
      mistake: "hidden layers leave out their biases",
      cure: "Add each unit's bias to its score, in every layer.",
      run: withLayers(({ biases }, isHidden) => (isHidden ? { biases: zeros(biases.length) } : {})),
    },
    {
      name: "transposed-square-layers",
      mistake: "a square table of weights is read as one row an input",
      cure: "Always read `weights[j][i]` as leading from input i to unit j; do not guess from the shape.",
      run: withLayers(({ weights }) => (weights.length === weights[0].length ? { weights: transpose(weights) } : {})),
    },
    {
      name: "first-sixteen-inputs",
      mistake: "each unit adds up only its first sixteen inputs",
      cure: "Finish the loop over the inputs that are left after the first block.",
      run: withLayers(({ weights }) => ({ weights: firstFeatures(weights, 16) })),
    },
    {
      name: "leaky-relu",
      mistake: "ReLU lets a hundredth of a negative score through",
      cure: "Use max(0, z).",
      run: withForward("relu", (z) => z.map((score) => Math.max(score, score / 100))),
    },
    {
      name: "capped-relu",
      mistake: "ReLU is capped at 6",
      cure: "Use max(0, z), which has no upper bound.",
      run: withForward("relu", (z) => z.map((score) => Math.min(6, Math.max(0, score)))),
    },
    {
      name: "clamped-sigmoid",
      mistake: "scores are clamped to ±6 before the sigmoid",
      cure: "Clamp nothing: 1 / (1 + exp(−z)) is safe at any z.",
      run: withForward("sigmoid", (z) => z.map((score) => sigmoid(Math.min(6, Math.max(-6, score))))),
    },
    {
      name: "overflowing-tanh",
      mistake: "tanh is a ratio of exponentials, which overflow",
      cure: "Call the language's own tanh.",
      run: withForward("tanh", (z) => z.map((score) => Math.expm1(2 * score) / (Math.exp(2 * score) + 1))),
    },
    {
      name: "unshifted-softmax",
      mistake: "the softmax exponentiates the scores as they are, which overflows",
      cure: "Subtract each row's largest score first.",
      run: withForward("softmax", (z) => z.map((score) => Math.exp(score) / sum(z.map(Math.exp)))),
    },
    {
      name: "uncounted-biases",
      mistake: "the count of parameters leaves out the biases",
      cure: "Count (inputs + 1) · units for each layer.",
      run: (input) => ({ ...forward(input), parameters: input.layers.flatMap(({ weights }) => weights.flat()).length }),
    },
    undeclaredFloat32(forward),
  ],
  "network.gradient": [
    {
      name: "sigmoid-applied-twice",
      mistake: "the sigmoid's derivative is taken at the unit's output, not at its score",
      cure: "From the output a, the derivative is a·(1 − a).",
      run: withSlope("sigmoid", (a) => sigmoid(a) * sigmoid(-a)),
    },
    {
      name: "tanh-with-sigmoid-slope",
      mistake: "tanh is given the sigmoid's derivative",
      cure: "From the output a, the derivative of tanh is 1 − a².",
      run: withSlope("tanh", (a) => a * (1 - a)),
    },
    {
      name: "relu-always-on",
      mistake: "the gradient flows through ReLU units that are off",
      cure: "Test whether the output is above 0; it is never below.",
      run: withSlope("relu", () => 1),
    },
    {
      name: "relu-kink-nan",
      mistake: "ReLU's derivative is relu(z) / z, which is 0/0 at the kink",
      cure: "Compare z with 0.",
      run: withKinkSlope(Number.NaN),
    },
    {
      name: "diagonal-softmax",
      mistake: "the softmax is differentiated as if each output depended only on its own score",
      cure: "Use ∂L/∂zⱼ = aⱼ·(gⱼ − Σₖ aₖgₖ), where g is ∂L/∂a.",
      run: withSlope("softmax", (a) => a * (1 - a)),
    },
    {
      name: "loss-averaged-over-outputs",
      mistake: "the squared loss is averaged over the outputs, but its gradient is summed over them",
      cure: "Divide both by the number of outputs, or neither.",
      run(input) {
        const { gradient, total } = differentiate(input);
        return { gradient, total: input.loss === "squared" ? total / input.y[0].length : total };
      },
    },
    {
      name: "last-row-for-biases",
      mistake: "each row overwrites the biases' gradient, so only the last row counts",
      cure: "Add every row's δ.",
      run(input) {
        const { gradient, total } = differentiate(input);
        const ofLastRow = differentiate({ ...input, x: input.x.slice(-1), y: input.y.slice(-1) }).gradient;
        return { gradient: gradient.map(({ weights }, l) => ({ weights, biases: ofLastRow[l].biases })), total };
      },
    },
    {
      name: "hidden-penalty",
      mistake: "an L2 penalty of 1e-4 is added to the weights' gradient",
      cure: "Set the penalty to 0, and see that 0 is not taken for no value.",
      run(input) {
        const gradient = differentiate(input).gradient.map(({ weights, biases }, l) => ({
          weights: weights.map((unit, j) => unit.map((slope, i) => slope + 1e-4 * input.layers[l].weights[j][i])),
          biases,
        }));
        return { gradient };
      },
    },
    {
      name: "clipped-gradient",
      mistake: "each partial derivative is clipped to ±5",
      cure: "Report the gradient as it is; clipping belongs to an optimiser.",
      run: (input) => ({
        gradient: mapNumbers(differentiate(input).gradient, (slope) => Math.min(5, Math.max(-5, slope))),
      }),
    },
    {
      name: "stale-gradient",
      mistake: "the gradient of the call before is not cleared when the network has the same shape",
      cure: "Start every call from zeros.",
      run(input, previous) {
        const shapeOf = ({ layers }: NetworkGradientInput): string => JSON.stringify(mapNumbers(layers, () => 0));
        const { gradient, total } = differentiate(input);
        if (!previous || shapeOf(previous) !== shapeOf(input)) return { gradient, total };
        const stale = differentiate(previous).gradient.flatMap(({ weights, biases }) => [...weights.flat(), ...biases]);
        return { gradient: mapNumbers(gradient, (slope) => slope + (stale.shift() as number)), total };
      },
    },
    undeclaredFloat32(differentiate),
  ],
} satisfies FaultsFor<typeof contracts>;
