/** Keeps a target's or a user's text from acting on the terminal or the shell that it is shown in. */

/** Control characters, marks that reorder text and whatever XML forbids, as visible escapes. Line feeds and tabs stay. */
export function inert(text: string): string {
  return text
    .replaceAll("\r\n", "\n")
    .replace(
      /(?![\n\t])[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\p{Cs}\ufffe\uffff]/gu,
      (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );
}

/** As `inert`, on one line. */
export function oneLine(text: string): string {
  return inert(text).replaceAll("\n", "\\n");
}

/** A command that a POSIX shell reads back as these very words. */
export function commandLine(words: readonly string[]): string {
  return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(" ");
}

/** Rows of cells as lines in which the columns line up. */
export function columnLines(rows: readonly (readonly string[])[]): string[] {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const lineOf = (row: readonly string[]): string => row.map((cell, column) => cell.padEnd(widths[column])).join("   ");
  return rows.map((row) => lineOf(row).trimEnd());
}
