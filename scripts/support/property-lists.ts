/** Lists each topic's properties in spec/properties/, so that `mlspec explain` can name them without loading them. */
import { suite } from "../../src/suite.js";
import { TOPICS } from "../../src/topics.js";
import { allChecks } from "./coverage.js";

export async function propertyLists(): Promise<Map<string, string>> {
  const properties = (await allChecks()).filter(({ kind }) => kind === "property");
  return new Map(
    Object.keys(TOPICS).map((topic) => {
      const own = properties.filter(({ op }) => suite.subjects.get(op)?.topic === topic);
      const listed = own.map(({ id, op, claim, tier, about }) => ({ id, op, claim, tier, about }));
      return [`spec/properties/${topic}.json`, `${JSON.stringify(listed, null, 2)}\n`];
    }),
  );
}
