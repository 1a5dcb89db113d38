/** TensorFlow.js on its pure-JavaScript CPU backend. `@tensorflow/tfjs` installs all three of these packages. */
import { binding, targetFrom } from "../npm/libraries.js";
import { type Core, type Layers, operationsOf } from "./operations.js";

let core: Core | undefined;
let hasBackend = false;

// Every operation needs all three packages, so the last to load brings them. The backend registers itself.
export default targetFrom("TensorFlow.js", [
  binding<Core>("@tensorflow/tfjs-core", (library) => {
    core = library;
    return {};
  }),
  binding("@tensorflow/tfjs-backend-cpu", () => {
    hasBackend = true;
    return {};
  }),
  binding<Layers>("@tensorflow/tfjs-layers", (layers) => (core && hasBackend ? operationsOf(core, layers) : {})),
]);
