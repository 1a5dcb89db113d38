/** Lists the properties, so that `mlspec explain` can name them without loading them. */
import { allChecks } from "./coverage.js";

export async function propertyIndex(): Promise<Map<string, string>> {
  const properties = (await allChecks()).filter(({ kind }) => kind === "property");
  const lines = properties.map(({ id, op, claim, tier, about }) => JSON.stringify({ id, op, claim, tier, about }));
  return new Map([["src/generated/properties.json", `[\n${lines.join(",\n")}\n]\n`]]);
}
