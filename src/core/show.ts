/** Values as a person reads them in a message. */

const LONGEST = 400;

function spell(value: unknown, room: number): string {
  if (typeof value === "string") return JSON.stringify(value.length > LONGEST ? `${value.slice(0, LONGEST)}…` : value);
  if (typeof value !== "object" || value === null) return String(value);
  const isList = Array.isArray(value);
  const entries = isList ? value : Object.entries(value);
  const parts: string[] = [];
  let left = room;
  for (const entry of entries) {
    if (left <= 0) {
      parts.push(`… ${entries.length - parts.length} more`);
      break;
    }
    const part = isList ? spell(entry, left - 1) : `${JSON.stringify(entry[0])}: ${spell(entry[1], left - 1)}`;
    parts.push(part);
    left -= part.length + 2;
  }
  return isList ? `[${parts.join(", ")}]` : `{${parts.join(", ")}}`;
}

/** Like JSON, with spaces, NaN and Infinity, and cut short past `room` characters. */
export function show(value: unknown, room = LONGEST): string {
  return spell(value, room);
}

/** A tolerance or an error, where two digits say enough. */
export function roughly(value: number): string {
  return String(Number(value.toPrecision(2)));
}
