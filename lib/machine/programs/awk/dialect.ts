import { compilePosixRegex, type Regex } from "../../regex";

/** What mawk takes, and another awk may not. */
export type Hazard =
  "printedComparison" | "joinedTarget" | "slashInBrackets" | "divisionByZero" | "strftime" | "systime" | "mktime";

/** Where one awk differs from another. */
export interface AwkDialect {
  compile(source: string): Regex;
  /** `%d` prints nothing larger, and a larger number is printed as a fraction is. */
  largestInteger: number;
  /** `for (key in table)` walks the buckets in order, each from its newest key. */
  bucketOf(key: string): number;
  /** What a string holds for a backslash and this character. */
  unknownEscape(character: string): string;
  /** `&` and the escapes in the replacement of `sub`. One that is captured stays as it is. */
  replacementToken: RegExp;
  /** Kernighan's awk: it has `**` and `func`, reads `-F` its own way, ends text at a NUL and finds functions late. */
  isOriginal: boolean;
  /** Throws if this awk refuses it. */
  meet?(hazard: Hazard): void;
}

/** Debian's awk: no `{2}`, `\s` or `gensub`. */
export const MAWK: AwkDialect = {
  compile: (source) => compilePosixRegex(source, { extended: true, dialect: "awk", intervals: false }),
  largestInteger: 2 ** 31 - 1,
  bucketOf: (key) =>
    [...key].reduce((hash, byte) => Math.imul(hash ^ byte.charCodeAt(0), 16_777_619), 2_166_136_261) & 63,
  unknownEscape: (character) => `\\${character}`,
  replacementToken: /\\[\\&]|&/g,
  isOriginal: false,
};
