/** A mistake planted in a right implementation. */
export interface Bug {
  readonly name: string;
  /** The implementation, a file in `right/`. */
  readonly file: string;
  /** What the mistake is. */
  readonly truth: string;
  /** Each first text occurs once in the file, and is replaced by the second. */
  readonly edits: readonly (readonly [string, string])[];
}
