/** The TypeScript starter. It imports nothing, so it runs wherever mlspec itself is installed. */
import { jsonSchemaOf, type SchemaNode } from "../../core/shape.js";
import { preamble, prefixed, type Sketch } from "./sketch.js";

function typeOf(node: SchemaNode): string {
  if (node.role === "label") return "string | number";
  if (node.enum) return node.enum.map((value) => JSON.stringify(value)).join(" | ");
  if (node.properties) return `{ ${membersOf(node).join(" ").slice(0, -1)} }`;
  if (node.items) {
    const item = typeOf(node.items);
    return node.items.enum || node.items.role === "label" ? `(${item})[]` : `${item}[]`;
  }
  if (node.role === "computed" || node.type === "integer") return "number";
  return node.type ?? "unknown";
}

function membersOf({ properties = {}, required = [] }: SchemaNode): string[] {
  return Object.entries(properties).map(
    ([name, field]) => `${name}${required.includes(name) ? "" : "?"}: ${typeOf(field)};`,
  );
}

function typeName({ words }: Sketch): string {
  return words.map((word) => word[0].toUpperCase() + word.slice(1)).join("");
}

function functionName(sketch: Sketch): string {
  return sketch.words[0] + typeName(sketch).slice(sketch.words[0].length);
}

function definition(sketch: Sketch): string[] {
  const { input, output } = sketch.spec.contract;
  const name = typeName(sketch);
  return [
    ...[`interface ${name}Input {`, ...prefixed("  ", membersOf(jsonSchemaOf(input))), "}", ""],
    ...[`interface ${name}Output {`, ...prefixed("  ", membersOf(jsonSchemaOf(output))), "}", ""],
    ...["/**", ...prefixed(" * ", sketch.help), " */"],
    `function ${functionName(sketch)}(input: ${name}Input): ${name}Output {`,
    '  throw new Unsupported("not written yet");',
    "}",
    "",
  ];
}

function entry(sketch: Sketch): string[] {
  const start = `    "${sketch.spec.op}": { run: ${functionName(sketch)}`;
  return sketch.optionalInputs
    ? [
        `    // Add to accepts the optional inputs that you honour: ${sketch.optionalInputs}`,
        `${start}, accepts: [] },`,
      ]
    : [`${start} },`];
}

export function typescriptStarter(sketches: readonly Sketch[]): string[] {
  return [
    ...prefixed("// ", preamble("`throw new Unsupported`")),
    "",
    "/** mlspec knows this error by its name, and counts the request as declined. */",
    "class Unsupported extends Error {",
    '  override name = "Unsupported";',
    "}",
    "",
    ...sketches.flatMap(definition),
    "export default {",
    '  name: "my-library",',
    '  version: "0.1.0",',
    "  operations: {",
    ...sketches.flatMap(entry),
    "  },",
    "};",
  ];
}
