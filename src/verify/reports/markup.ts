/** HTML and XML in which whatever is put into a template is text, unless it is itself markup. */
import { escape as escapeText } from "html-escaper";
import { inert } from "./text.js";

export class Markup {
  constructor(readonly source: string) {}
}

type Part = Markup | string | number | undefined | readonly Part[];

function sourceOf(part: Part): string {
  if (part instanceof Markup) return part.source;
  return typeof part === "object" ? part.map(sourceOf).join("") : escapeText(inert(String(part ?? "")));
}

export function markup(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(strings.map((string, i) => string + sourceOf(parts[i])).join(""));
}
