import type { TextEdit } from "@/lib/check/problems/code/source";
import type { Difference } from "@/lib/machine/platform/difference";
import type { PlatformName } from "@/lib/machine/platform/names";

/** Another way to write the same thing, which every machine reads alike. */
export interface Respelling {
  title: string;
  edits: TextEdit[];
  /** It gives something up, so only the author can choose it. */
  isChoice?: boolean;
}

/** A difference that a script's text gives away, whether or not a run gets there. */
export interface Finding extends Difference {
  /** Where it goes wrong. */
  platform: PlatformName;
  start: number;
  /** The program that it is about, which the script may have looked for first. */
  program?: string;
  /** It breaks the reading of the script, so no branch around it helps. */
  isSyntax?: boolean;
  /** It matters only for some values, so only a run can say that it does. */
  isLatent?: boolean;
  respelling?: Respelling;
}

export function writeAs(title: string, { start, end }: { start: number; end: number }, text: string): Respelling {
  return { title, edits: [{ start, end, text }] };
}

/** The offset of a line's first word. */
export function startOfLine(text: string, line: number): number {
  let start = 0;
  for (let passed = 1; passed < line && text.includes("\n", start); passed++) start = text.indexOf("\n", start) + 1;
  while (text[start] === " " || text[start] === "\t") start++;
  return start;
}
