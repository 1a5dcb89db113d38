/** `mlspec check`. */
import type { Report, Result } from "../core/report.js";
import { suite } from "../suite.js";
import { readAnswers } from "../verify/offline/answers.js";
import { judgeAnswers } from "../verify/offline/judge-answers.js";
import { readRequests, requestLine } from "../verify/offline/requests.js";
import { commandLine, inert } from "../verify/reports/text.js";
import { UNNAMED } from "../verify/run/description.js";
import { counted } from "../verify/run/summary.js";
import type { Request } from "../verify/transport/session.js";
import { checkWritable, readBytes, readStream, writeAtomically } from "./files.js";
import { openKnown } from "./known-file.js";
import type { KnownOptions, ReportOptions } from "./options.js";
import { publish, replacingReports, reportFiles } from "./publish.js";

export interface CheckCommandOptions extends KnownOptions, ReportOptions {
  readonly extend?: boolean;
}

function extend(path: string, count: number, followUps: readonly Request[]): void {
  const added = followUps.map((request, i) => requestLine(count + i + 1, request));
  writeAtomically(path, `${readBytes(path).toString().trimEnd()}\n${added.join("")}`);
  const news = `Added ${counted(added.length, "follow-up request")} to ${path}, from id ${count + 1} on.`;
  console.error(inert(`${news} Add their answers to the others, and check again.`));
}

async function judged(requestsPath: string, answersPath: string, options: CheckCommandOptions): Promise<Report> {
  const known = openKnown(options.known, options.updateKnown);
  if (options.extend) checkWritable(requestsPath);
  const requests = await readStream(requestsPath, (lines) => readRequests(lines, requestsPath, suite.version));
  const answers = await readStream(answersPath, (lines) => readAnswers(lines, answersPath, requests.count));
  const { report, followUps } = await judgeAnswers(suite, requests, answers, known);

  const isExtended = options.extend === true && followUps.length > 0;
  if (isExtended) extend(requestsPath, requests.count, followUps);
  const open = isExtended ? { partial: true, stopped: "the new follow-up requests have no answers yet" } : {};
  const settled = await known.settle({ ...report, ...open }, requests.settings);
  return report.target.name === UNNAMED ? { ...settled, target: { ...report.target, name: answersPath } } : settled;
}

export async function checkCommand(requests: string, answers: string, options: CheckCommandOptions): Promise<void> {
  const files = reportFiles(options, [requests, answers]);
  const report = await replacingReports(files, { name: answers }, () => judged(requests, answers, options));
  const replay = ({ id }: Result): string => commandLine(["grep", "-F", `"check":"${id}"`, requests]);
  await publish(report, { ...suite, replay }, files);
}
