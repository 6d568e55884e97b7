import { Kept } from "../../kept";
import type { Dialect, List } from "@/lib/shell/syntax/ast";
import { parseLine } from "@/lib/shell/syntax/lists";
import { Scanner } from "@/lib/shell/syntax/scanner";
import { NEWEST } from "@/lib/shell/syntax/release";

const KEPT_CHARACTERS = 200_000;

/** By the position at which each starts. A script can turn `extglob` on, which changes how later lines parse. */
type Lines = Map<number, { list: List | undefined; end: number; extglob: boolean }>;

const scripts = new Kept<Lines>(KEPT_CHARACTERS);

export interface ScriptReader {
  scanner: Scanner;
  /** Other runs get the same tree, so it must not be changed. */
  nextLine(): List | undefined;
}

/** Parses each line of a script once, however often the script runs. Lines with errors or warnings are not kept. */
export function keptReader(text: string, dialect: Dialect, firstLine: number): ScriptReader {
  const scanner = new Scanner(text, dialect, firstLine);
  const key = `${dialect} ${firstLine} ${text}`;
  const lines: Lines = scripts.get(key) ?? scripts.set(key, new Map(), key.length);

  function nextLine(): List | undefined {
    const { position, extglob } = scanner;
    // What an older bash meets as it parses has to be noted in every run.
    if (scanner.release !== NEWEST) return parseLine(scanner);
    const kept = lines.get(position);
    if (kept?.extglob === extglob) {
      scanner.position = kept.end;
      return kept.list;
    }
    const list = parseLine(scanner);
    if (scanner.warnings.length === 0) lines.set(position, { list, end: scanner.position, extglob });
    return list;
  }

  return { scanner, nextLine };
}
