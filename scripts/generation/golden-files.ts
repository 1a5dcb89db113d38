/** The text of every file in golden/. Expected values come from the oracle alone. */
import stringify from "json-stringify-pretty-compact";
import { z } from "zod";
import { claimOf, type OperationSpec } from "../../src/core/check.js";
import { readInput } from "../../src/core/contract.js";
import { profileOf } from "../../src/core/declaration.js";
import { encode } from "../../src/core/encode.js";
import { GOLDEN_FORMAT, type Golden, type GoldenFile, goldenFileSchema } from "../../src/core/golden.js";
import { reportSchema } from "../../src/core/report.js";
import { load } from "../../src/core/topic.js";
import { suite } from "../../src/suite.js";
import { GOLDEN_CASES } from "../generated/goldens.js";
import type { GoldenCase } from "../goldens/golden-cases.js";

function goldenOf({ contract, oracle }: OperationSpec, { id, tier, catches, input: raw }: GoldenCase): Golden {
  const reading = readInput(contract, raw);
  if ("problem" in reading) throw new Error(`${id} has an invalid input: ${reading.problem}`);
  const input = reading.value;
  const expect = oracle.expect(input, profileOf(contract, { accepts: contract.inputShape.optional }, tier));
  if (expect.length === 0) throw new Error(`the oracle expects nothing of ${id}`);
  return { id, claim: claimOf(id), tier, catches, input, mayRefuse: oracle.mayRefuse?.(input) || undefined, expect };
}

function pretty(value: unknown): string {
  return `${stringify(value, { maxLength: 120 })}\n`;
}

/** Inputs are written as the protocol writes them, one field a line, so that every real has its decimal point. */
function fileText({ contract }: OperationSpec, file: GoldenFile): string {
  const inputs = file.goldens.map(({ input }) => {
    const fields = Object.entries(input).filter(([, value]) => value !== undefined);
    const lines = fields.map(
      ([name, value]) => `        "${name}": ${encode(contract.inputShape.fields[name], value)}`,
    );
    return `{\n${lines.join(",\n")}\n      }`;
  });
  const text = pretty({ ...file, goldens: file.goldens.map((golden, i) => ({ ...golden, input: i })) });
  return text.replace(/^( {6}"input": )(\d+)/gm, (_, key, i) => key + inputs[i]);
}

function schemaText(schema: z.ZodType): string {
  return pretty(z.toJSONSchema(schema, { io: "input" }));
}

export async function goldenFiles(): Promise<Map<string, string>> {
  const files = new Map([
    ["golden/schemas/golden-file.json", schemaText(goldenFileSchema)],
    ["golden/schemas/report.json", schemaText(reportSchema)],
  ]);
  for (const spec of suite.specs.values()) {
    const { op, contract } = spec;
    const cases = await load(GOLDEN_CASES, spec);
    const file: GoldenFile = {
      ...{ format: GOLDEN_FORMAT, op },
      optionalInputs: contract.inputShape.optional,
      optionalOutputs: contract.outputShape.optional,
      goldens: cases.map((one) => goldenOf(spec, one)),
    };
    files.set(`golden/${op}.json`, fileText(spec, file));
    files.set(`golden/schemas/${op}.input.json`, schemaText(contract.input));
    files.set(`golden/schemas/${op}.output.json`, schemaText(contract.output));
  }
  return files;
}
