/** For an operation whose metrics are all optional: an answer with none of them would pass every check. */
export function holdsAValue(fields: object): boolean {
  return Object.values(fields).some((value) => value !== undefined);
}
