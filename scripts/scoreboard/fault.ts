/** A fault in a real library, with a reproduction that needs nothing but that library. */
export interface LibraryFault {
  readonly title: string;
  /** The adapter, and a check that its known failures list for this fault. */
  readonly foundBy: readonly [adapter: string, check: string];
  readonly cause: string;
  /** What the library's own documentation says, where it states this limit. */
  readonly documented?: string;
  /** The warning that the library gives. */
  readonly warns?: string;
  /** Prints one line, rounded so that it is the same on every processor, or raises an error. */
  readonly code: string;
  /** What the code would print if the library were right. */
  readonly right: string;
}

export interface Library {
  readonly name: string;
  readonly language: "js" | "python" | "r";
  readonly faults: readonly LibraryFault[];
}
