import type { NetworkForwardInput } from "../../../contract/networks/networks.js";
import { type Binding, binding } from "../../npm/libraries.js";
import { type FeedForwardClass, feedForward, tableFor } from "../fnn.js";

const bindings: Binding[] = [
  binding<FeedForwardClass>("ml-fnn", (Network, version) => ({
    "network.forward": {
      run({ layers, x }: NetworkForwardInput) {
        const network = feedForward(Network, version, layers);
        return { outputs: network.propagate(tableFor(network, x)).to2DArray() };
      },
    },
  })),
];

export default bindings;
