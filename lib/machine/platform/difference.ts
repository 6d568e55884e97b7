/** Something in a script that works differently from one machine to the next. */
export interface Difference {
  /** The same for every use of one feature, such as `bash:mapfile` or `grep:-P`. */
  id: string;
  reason: string;
  /** What to write instead, in words, where one spelling does the same everywhere. */
  portable?: string;
}

/** A difference that a run met, at the line that was running. */
export interface MetDifference extends Difference {
  /** An absolute path on the machine; absent for an inline command. */
  file?: string;
  line?: number;
}

const BY_NUMBER = new Intl.Collator("en", { numeric: true });

/** Compares dotted numbers, so 3.9 is older than 3.10. */
export function isOlder(version: string, than: string): boolean {
  return BY_NUMBER.compare(version, than) < 0;
}
