import { z } from "zod";
import { defineContract, type InputOf, type OutputOf } from "../../core/contract.js";
import { computed, real, table } from "../../core/fields.js";
import { LOSS_CONVENTIONS } from "./loss-fields.js";
import { computedLayers, invalidLayers, invalidLoss, layers, lossFields } from "./network-fields.js";

export type { Activation, LayerParameters, NetworkLayer, NetworkLoss } from "./network-fields.js";

const forward = defineContract({
  meaning: "Passes each row through a network of dense layers.",
  input: z.strictObject({ layers, x: table(real, "rows", "features").describe("The rows to pass through.") }),
  output: z.object({
    outputs: table(computed, "rows", "outputs").describe("The last layer's activations."),
    parameters: z.int().optional().describe("How many weights and biases the network has."),
  }),
  invalid: (input) => invalidLayers(input),
});

const gradient = defineContract({
  meaning: "Finds the gradient of a network's loss with respect to every weight and bias.",
  input: z.strictObject(lossFields),
  output: z.object({
    gradient: computedLayers.describe("The partial derivatives, laid out as `layers` is."),
    total: computed.optional().describe("The loss itself."),
  }),
  conventions: LOSS_CONVENTIONS,
  invalid: (input) => invalidLoss(input),
});

export type NetworkForwardInput = InputOf<typeof forward>;
export type NetworkForwardOutput = OutputOf<typeof forward>;
export type NetworkGradientInput = InputOf<typeof gradient>;
export type NetworkGradientOutput = OutputOf<typeof gradient>;

export default { "network.forward": forward, "network.gradient": gradient };
