/** The goldens and properties that bear on the mutated file, as tests of the reference. */
import { basename, dirname, parse } from "node:path";
import { TOPICS } from "../../src/generated/topics.js";
import { reference } from "../../src/targets.js";
import { conformance } from "../../src/vitest.js";

const file = process.env.MUTATED_FILE ?? "";
const own = TOPICS[parse(file).name];
const relatives = Object.values(TOPICS).filter(({ family }) => family === basename(dirname(file)));
// A file that is no topic's own meets its whole family, and one outside the families meets everything.
const operations = (own ? [own] : relatives).flatMap(({ contracts }) => Object.keys(contracts));

conformance(reference, { only: operations.length > 0 ? operations : undefined });
