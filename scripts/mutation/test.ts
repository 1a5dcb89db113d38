import type { Load } from "./modules.js";

/** A unit test, a golden or a property. Its first run is on the unmutated reference. */
export interface Test {
  /** Its kind, a colon, and its name. */
  readonly id: string;
  /** Throws, or rejects, if the test fails on the reference that `load` gives. */
  run(load: Load): unknown;
}
