import { baseName, expandPath } from "@/lib/machine/paths";
import type { CommandLine } from "./commands";
import { filesChanged, filesNamed, operandsOf } from "./read-only";
import type { PlatformChoice } from "@/lib/machine/setup";
import type { Folders } from "./paths";

/** The files that a command line names, as absolute paths. */
export interface Touched {
  reads: string[];
  writes: string[];
  /** The targets of `rm` and `rmdir`. One that starts with an unknown variable stays as it is written. */
  removes: string[];
  /** Where its last `cd` leads. */
  endsIn: string;
}

/** A word in which something expands still has its quotes. */
const unquoted = (word: string): string => (word.includes("$") ? word.replaceAll('"', "") : word);

/** Claude Code knows the value of `$HOME`, but only without braces. */
export function locate(cwd: string, word: string, choice: PlatformChoice): string {
  return expandPath(cwd, unquoted(word).replace(/^\$HOME(?=\/|$)/, "~"), choice);
}

/** For a removal it looks harder. */
function locateRemoved(cwd: string, word: string, choice: PlatformChoice): string {
  const path = unquoted(word)
    .replace(/^\$(HOME|\{HOME\})(?=\/|$)/, "~")
    .replace(/^\$(PWD|\{PWD\})(?=\/|$)/, ".");
  return path.startsWith("$") ? path : expandPath(cwd, path, choice);
}

function filesOf(words: string[]): Pick<Touched, "reads" | "writes"> {
  const [program, ...args] = words;
  const operands = operandsOf(args);
  if (program === "cp") return { reads: operands.slice(0, -1), writes: operands.slice(-1) };
  if (program === "tee") return { reads: [], writes: operands };
  const edits = program === "sed" || program === "awk";
  return { reads: edits ? operands.slice(1) : filesNamed(words), writes: filesChanged(words) ?? [] };
}

export function touchedBy(line: CommandLine, folders: Folders): Touched {
  const { cwd } = folders;
  const touched: Touched = { reads: [], writes: [], removes: [], endsIn: cwd };
  const here = (path: string): string => locate(touched.endsIn, path, folders);
  for (const { words, launches } of line.subcommands) {
    const started = launches.length > 0 ? launches : words;
    const [program = "", ...args] = started;
    const { reads, writes } = filesOf(started);
    for (const path of reads) touched.reads.push(here(path));
    for (const path of writes) touched.writes.push(here(path));
    if (/^rm(dir)?$/.test(baseName(program))) {
      for (const path of operandsOf(args)) touched.removes.push(locateRemoved(touched.endsIn, path, folders));
    }
    if (program === "cd") touched.endsIn = here(operandsOf(args)[0] ?? "~");
  }
  // A redirection may come before the `cd` or after it.
  const eitherWay = (path: string): string[] => [locate(cwd, path, folders), here(path)];
  return {
    ...touched,
    reads: [...touched.reads, ...line.reads.flatMap(eitherWay)],
    writes: [...touched.writes, ...line.writes.flatMap(eitherWay)],
  };
}
