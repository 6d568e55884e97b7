import { Kept } from "../../kept";
import type { Shell } from "../shell";
import type { List } from "@/lib/shell/syntax/ast";
import { parseLine } from "@/lib/shell/syntax/lists";
import { Scanner } from "@/lib/shell/syntax/scanner";
import type { SyntaxFeature } from "@/lib/shell/syntax/release";

const KEPT_CHARACTERS = 400_000;

interface Line {
  list: List | undefined;
  end: number;
  /** A script can switch these, which changes how later lines parse. */
  extglob: boolean;
  posix: boolean;
  /** What an older bash met as it parsed, which has to be noted in every run. */
  met: [feature: SyntaxFeature, line: number][];
}

/** Each script's lines, by the position at which they start. */
const scripts = new Kept<Map<number, Line>>(KEPT_CHARACTERS);

export interface ScriptReader {
  scanner: Scanner;
  /** Other runs get the same tree, so it must not be changed. */
  nextLine(): List | undefined;
}

/** Parses each line of a script once, however often the script runs. Lines with errors or warnings are not kept. */
export function keptReader(shell: Shell, text: string, firstLine: number): ScriptReader {
  const scanner = new Scanner(text, shell.dialect, firstLine);
  const key = `${shell.dialect} ${shell.release.version} ${firstLine} ${text}`;
  const lines = scripts.get(key) ?? scripts.set(key, new Map(), key.length);

  function nextLine(): List | undefined {
    const { position, extglob, release } = scanner;
    const { posix } = shell;
    const kept = lines.get(position);
    if (kept?.extglob === extglob && kept.posix === posix) {
      for (const [feature, line] of kept.met) release.meet(feature, line);
      scanner.position = kept.end;
      return kept.list;
    }
    const met: Line["met"] = [];
    scanner.release = {
      lacks: release.lacks,
      meet(feature, line) {
        met.push([feature, line]);
        release.meet(feature, line);
      },
    };
    const list = parseLine(scanner);
    if (scanner.warnings.length === 0) lines.set(position, { list, end: scanner.position, extglob, posix, met });
    return list;
  }

  return { scanner, nextLine };
}
