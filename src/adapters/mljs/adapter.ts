/** The ml.js libraries. Each file in topics/ adds its operations, and keeps the defaults except where it says why not. */
import { readdirSync } from "node:fs";
import { type Binding, targetFrom } from "../npm/libraries.js";
import { repeatable } from "../npm/repeatable.js";
import { FEW_PASSES } from "./svm.js";
import { svmBinding } from "./topics/svm.js";

const folder = new URL("topics/", import.meta.url);
const files = readdirSync(folder).filter((name) => /^[a-z-]+\.[jt]s$/.test(name));
const topics: { default: Binding[] }[] = await Promise.all(files.map((name) => import(new URL(name, folder).href)));

const bindings = topics.flatMap((topic) => topic.default);

/** What the benchmark times. It does not charge ml-svm for the idle passes that give it every chance to be right. */
export const unseeded = targetFrom("ml.js", [...bindings, svmBinding({ maxPasses: FEW_PASSES })]);

export default repeatable(targetFrom("ml.js", bindings));
