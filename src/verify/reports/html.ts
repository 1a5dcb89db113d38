/** One page that needs no other file and runs no script. */

import { TIERS } from "../../core/declaration.js";
import type { Report, Result } from "../../core/report.js";
import { show } from "../../core/show.js";
import { type Finding, findingsOf } from "../run/findings.js";
import { counted, exitCodeOf, verdictLine } from "../run/summary.js";
import { type Markup, markup } from "./markup.js";
import { GRID_HEADING, gridOf, type ReportContext, remarkLines, titleOf, warningLines } from "./parts.js";
import { plotsOf } from "./plot.js";
import { sceneOf } from "./scene.js";
import { STYLE } from "./style.js";

/** The characters that one field may take. The JSON report holds the rest. */
const ROOM = 3000;

/** The markup where there is something to put in it. */
function given<Value>(value: Value | undefined, render: (value: Value) => Markup): Markup | undefined {
  return value === undefined || value === null || value === "" ? undefined : render(value);
}

function fieldsText(value: unknown): string {
  if (value === undefined || value === null) return "none";
  if (typeof value !== "object" || Array.isArray(value)) return show(value, ROOM);
  return Object.entries(value)
    .map(([name, field]) => `${name} = ${show(field, ROOM)}`)
    .join("\n");
}

function counterexample(result: Result, context: ReportContext): Markup {
  const { op, message, input, expected, output, log, surprise } = result;
  const complaint = markup`<p class="message">${message}</p>`;
  if (surprise) return complaint;
  const contract = context.specs.get(op)?.contract;
  const panel = (caption: string, text: string): Markup =>
    markup`<figure><figcaption>${caption}</figcaption><pre>${text}</pre></figure>`;
  return markup`${complaint}
${panel("Input", fieldsText(input))}
${given(contract && sceneOf(contract, result), plotsOf)}
<div class="pair">${panel("One right answer", fieldsText(expected))}${panel("The target's answer", fieldsText(output))}</div>
${given(log, (text) => panel("Its log ends", text))}
${panel("Replay", context.replay(result))}`;
}

function findingArticle({ lead, others, scope }: Finding, context: ReportContext): Markup {
  const claim = context.claim(lead.claim);
  const more = others.map(
    (
      other,
    ) => markup`<details><summary id="${other.id}"><code>${other.id}</code> <span class="faint">${other.tier}</span></summary>
${counterexample(other, context)}</details>`,
  );
  return markup`<article>
<h3 id="${lead.id}">${lead.op} · ${lead.id} <span class="faint">${lead.tier}</span></h3>
${given(claim, ({ statement, link }) => markup`<p>${statement} <code class="faint">${link}</code></p>`)}
${given(lead.likelyCause, (cause) => markup`<p><b>Likely cause:</b> ${cause}.</p>`)}
${given([lead.evidence, scope].filter(Boolean).join(" "), (text) => markup`<p>${text}</p>`)}
${given(lead.cure, (cure) => markup`<p><b>Cure:</b> ${cure}</p>`)}
${counterexample(lead, context)}
${more.length > 0 ? markup`<p><b>Also fails:</b></p>${more}` : undefined}
</article>\n`;
}

function table(kind: string, heading: readonly string[], rows: readonly Markup[]): Markup {
  const names = heading.map((name) => markup`<th scope="col">${name}</th>`);
  return markup`<div class="scrolls"><table class="${kind}"><thead><tr>${names}</tr></thead>
<tbody>${rows.map((row) => markup`<tr>${row}</tr>\n`)}</tbody></table></div>`;
}

/** A failing cell links to its first failure. */
function grid(report: Report, findings: readonly Finding[]): Markup {
  const failures = [...findings.map(({ lead }) => lead), ...findings.flatMap(({ others }) => others)];
  const rows = gridOf(report).map(({ op, cells, digits }) => {
    const tiers = cells.map(({ status, text }, i) => {
      const first = failures.find((result) => result.op === op && result.tier === TIERS[i]);
      return markup`<td class="${status}">${first ? markup`<a href="#${first.id}">${text}</a>` : text}</td>`;
    });
    return markup`<th scope="row">${op}</th>${tiers}<td>${digits}</td>`;
  });
  return table("grid", GRID_HEADING, rows);
}

function checkTable(summary: string, results: readonly Result[]): Markup | undefined {
  const rows = results.map(
    ({ op, id, tier, status, answers, reason }) =>
      markup`<td>${op}</td><td>${id}</td><td>${tier}</td><td class="${status}">${status}</td><td>${answers}</td><td>${reason}</td>`,
  );
  const heading = ["operation", "check", "tier", "status", "answers", "reason"];
  if (rows.length === 0) return undefined;
  return markup`<details><summary>${summary} (${rows.length})</summary>${table("checks", heading, rows)}</details>`;
}

export function htmlReport(report: Report, context: ReportContext): string {
  const { seed, runs, versions, milliseconds, results } = report;
  const findings = findingsOf(report);
  const remarks = [...warningLines(report), ...remarkLines(report)];
  const known = results.filter(({ status }) => status === "known");
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>mlspec: ${titleOf(report)}</title>
<style>${STYLE}</style>
</head>
<body>
<h1>${titleOf(report)}</h1>
<div class="faint">mlspec ${versions.mlspec} · seed ${seed} · ${counted(runs, "run")} · ${(milliseconds / 1000).toFixed(1)} s</div>
<p class="verdict ${["pass", "fail", "known"][exitCodeOf(report)]}">${verdictLine(report)}</p>
${results.length > 0 ? grid(report, findings) : undefined}
<ul class="faint">${remarks.map((line) => markup`<li>${line}</li>`)}</ul>
${findings.length > 0 ? markup`<h2>${counted(findings.length, "finding")}</h2>` : undefined}
${findings.map((finding) => findingArticle(finding, context))}
${checkTable("Known failures", known)}
${checkTable("Every check", results)}
</body>
</html>
`.source;
}
