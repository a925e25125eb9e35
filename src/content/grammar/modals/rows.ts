/** A bank of plain words, with `|` or a new line between them. */
export function list(text: string): string[] {
  return text
    .trim()
    .split(/[|\n]/)
    .map((words) => words.trim());
}

/** A bank with one row a line and `|` between its fields, which `header` names. */
export function rows(header: string, text: string): Record<string, string>[] {
  const fields = list(header);
  return text
    .trim()
    .split("\n")
    .map((line) => {
      const cells = list(line);
      if (cells.length !== fields.length)
        throw new RangeError(`“${line}” does not fit “${header}”`);
      return Object.fromEntries(
        fields.map((field, at) => [field, cells[at] ?? ""]),
      );
    });
}
