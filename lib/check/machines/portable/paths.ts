import type { Source } from "@/lib/check/problems/code/source";
import { slashTests } from "@/lib/machine/platform/path-tests";
import { startOfLine, type Finding } from "./finding";

const MOST_LINES = 5;
const ASSIGNED = /^\s*(?:(?:local|const|let|var|export) )?(\w+)\s*=(?!=)/;
const LIST = /^\s*(?:(?:local|const|readonly) )?\w+\s*=\s*[[(]/;
const CASE_PATTERN = /^[^(=]*\)/;

/**
 * Tests of a tool's path that backslashes defeat. With no failed run to go by, a line must also be seen to use that path:
 * by a variable that holds it, in a `case` on one, or as a list for a later loop.
 */
export function pathFindings({ code }: Source): Finding[] {
  const suspects = /\b(file|notebook)_path\b/.test(code) ? slashTests(code) : [];
  if (suspects.length === 0) return [];
  const holders = new Set(["file_path", "notebook_path"]);
  const usesPath = (text: string): boolean => text.split(/\W+/).some((word) => holders.has(word));
  let inCase = false;
  const isAboutPath = code.split("\n").map((text) => {
    const name = ASSIGNED.exec(text)?.[1];
    if (name && usesPath(text)) holders.add(name);
    if (/^\s*(case|esac)\b/.test(text)) inCase = usesPath(text);
    return usesPath(text) || LIST.test(text) || (inCase && CASE_PATTERN.test(text));
  });
  return suspects
    .filter(({ line }) => isAboutPath[line - 1])
    .slice(0, MOST_LINES)
    .map(({ line, ...difference }) => ({ ...difference, platform: "windows", start: startOfLine(code, line) }));
}
