import { expect, it } from "vitest";
import { decay, fixed, settled } from "./fixed-point.js";
import { precise } from "./precise.js";

it.each([0, 1e-20, 0.1, 1, 17.25, 80, 177, 179, 1e100])("agrees with decimal.js on exp(−%d) to 38 places", (x) => {
  const error = precise(settled(decay(fixed(x)))).minus(precise(-x).exp());
  expect(error.abs().toNumber()).toBeLessThan(1e-38);
});
