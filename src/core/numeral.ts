/** Numbers as a worked solution writes them. */

const MOST_DENOMINATOR = 200;
const MOST_NUMERATOR = 99_999;
/** A few dozen roundings stay within this, and few numbers come this near to a short fraction by chance. */
const ROUNDING = 1e-13;

function digitsOf(value: number): number {
  return value.toExponential().replace(/^-|\.|e.*/g, "").length;
}

/** The fraction in lowest terms that `value` was rounded from, if a short one was. */
function asFraction(value: number): string | undefined {
  for (let denominator = 2; denominator <= MOST_DENOMINATOR; denominator++) {
    const numerator = Math.round(value * denominator);
    if (Math.abs(numerator) > MOST_NUMERATOR) break;
    const isNear = Math.abs(numerator / denominator - value) <= ROUNDING * Math.abs(value);
    if (isNear) return `${numerator}/${denominator}`;
  }
  return undefined;
}

/** A decimal or a fraction where one is short. Otherwise six digits, or two past the point, and "…". */
export function numeral(value: number): string {
  if (!Number.isFinite(value) || Number.isSafeInteger(value)) return String(value);
  const decimal = Number(value.toPrecision(13));
  if (digitsOf(decimal) <= 6) return String(decimal);
  const exact = asFraction(value) ?? (Math.abs(value) >= 100 && digitsOf(decimal) <= 11 ? String(decimal) : undefined);
  const digits = Math.abs(value) < 1e15 ? Math.max(6, Math.ceil(Math.log10(Math.abs(value))) + 2) : 6;
  return exact ?? String(Number(value.toPrecision(digits))).replace(/(?=e)|$/, "…");
}
