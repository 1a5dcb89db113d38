/** The HTML report's style sheet, for light and dark backgrounds. */
import { Markup } from "./markup.js";

export const STYLE = new Markup(`
:root { color-scheme: light dark; --page: #fff; --ink: #1c2128; --faint: #59636e; --line: #d1d9e0; --well: #f5f7f9;
  --pass: #116329; --pass-well: #dcf7e3; --fail: #b3202c; --fail-well: #ffe9e7; --known: #7a4d00; --known-well: #fff4c7; }
@media (prefers-color-scheme: dark) {
  :root { --page: #12161c; --ink: #e4e9ef; --faint: #9da7b3; --line: #3a424c; --well: #1b212a;
    --pass: #6fdd8b; --pass-well: #14301f; --fail: #ff9a92; --fail-well: #431c1f; --known: #eac55f; --known-well: #382d10; }
}
body { margin: 0 auto; padding: 1.5rem 1rem 4rem; max-width: 62rem; background: var(--page); color: var(--ink);
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 1.6rem; }
h2 { margin: 2rem 0 0.75rem; font-size: 1.2rem; }
h3 { margin: 0; font-size: 1rem; }
a { color: inherit; }
code, pre { font: 13px/1.5 ui-monospace, monospace; }
pre { margin: 0.25rem 0 0.75rem; padding: 0.5rem 0.75rem; border-radius: 6px; background: var(--well);
  white-space: pre-wrap; max-height: 20rem; overflow: auto; }
.faint, figcaption, .legend, thead { color: var(--faint); }
.pass { color: var(--pass); background: var(--pass-well); }
.fail { color: var(--fail); background: var(--fail-well); }
.known { color: var(--known); background: var(--known-well); }
.verdict { padding: 0.6rem 0.9rem; border-radius: 6px; font-weight: 600; white-space: pre-wrap; }
.scrolls { overflow-x: auto; }
table { border-collapse: collapse; }
th, td { padding: 0.2rem 0.7rem; border: 1px solid var(--line); text-align: left; font-weight: normal; }
th, td:not(:last-child) { white-space: nowrap; }
.grid td, .grid thead th + th { min-width: 3rem; text-align: right; font-variant-numeric: tabular-nums; }
article { margin: 1rem 0; padding: 1rem; border: 1px solid var(--line); border-radius: 8px; }
article p { margin: 0.5rem 0; }
.message { color: var(--fail); }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr)); gap: 0 1rem; }
figure { margin: 0; min-width: 0; }
.legend { display: flex; flex-wrap: wrap; gap: 0 1.25rem; margin: 0 0 0.75rem; padding: 0; list-style: none; }
.differs { color: var(--fail); }
details { margin: 0.5rem 0; }
summary { cursor: pointer; }
`);
