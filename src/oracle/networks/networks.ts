/** Judges a network's outputs and gradient by their formulas. */
import type contracts from "../../contract/networks/networks.js";
import type {
  NetworkForwardInput,
  NetworkForwardOutput,
  NetworkGradientInput,
  NetworkGradientOutput,
} from "../../contract/networks/networks.js";
import type { OraclesFor } from "../../core/check.js";
import { formulaOracle } from "./formula-oracle.js";
import { layersIn, lossAndGradient, parametersIn, stagesOf } from "./network-formulas.js";

export default {
  "network.forward": formulaOracle<NetworkForwardInput, NetworkForwardOutput>({
    work: ({ layers, x }) => x.length * parametersIn(layers),
    evaluate: (math, { layers, x }) => ({
      outputs: stagesOf(math, layersIn(math, layers), x)[layers.length - 1].outputs,
      parameters: parametersIn(layers),
    }),
  }),
  "network.gradient": formulaOracle<NetworkGradientInput, NetworkGradientOutput>({
    work: ({ layers, x }) => 3 * x.length * parametersIn(layers),
    evaluate: (math, input, profile) => lossAndGradient(math, layersIn(math, input.layers), input, profile),
  }),
} satisfies OraclesFor<typeof contracts>;
