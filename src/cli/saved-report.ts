import { REPORT_FORMAT, type Report, reportSchema } from "../core/report.js";
import { parseDocument, readAs, refuseLaterFormat } from "../verify/document.js";
import { readBytes } from "./files.js";

export function readReport(path: string): Report {
  const raw = parseDocument(readBytes(path), path);
  refuseLaterFormat(raw, REPORT_FORMAT, path);
  return readAs(reportSchema, raw, path, "a JSON report of mlspec's");
}
