/** Values that no fraction can hold (exp, ln, sqrt), and decimal text, through decimal.js. */
import { Decimal } from "decimal.js";
import { type Exact, Rational } from "./rational.js";

/** 40 significant digits: a double needs 17, golden files print 30, and the rest absorbs rounding along the way. */
export const Precise: Decimal.Constructor = Decimal.clone({ precision: 40 });
export type Precise = Decimal;

/** Use this, never `new Precise(0.1)`, which reads a double's shortest text and not its value. */
export function precise(value: Exact): Precise {
  const { numerator, denominator } = Rational.of(value);
  return new Precise(numerator.toString()).div(denominator.toString());
}

/** The exact value of decimal text such as "-1.5E-3", or of a Precise. */
export function fromDecimal(value: string | Precise): Rational {
  const [whole, places = ""] = new Precise(value).toFixed().split(".");
  return new Rational(BigInt(whole + places), 10n ** BigInt(places.length));
}
