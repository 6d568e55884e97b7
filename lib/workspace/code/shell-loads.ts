import { commandWords, type CommandWord } from "@/lib/claude/settings/command-words";
import { pathOfWord, type PathRoots } from "@/lib/claude/settings/scripts";
import { Kept } from "@/lib/machine/kept";
import { baseName, folderOf, machinePath, parentFolder } from "@/lib/machine/paths";
import type { Span } from "./tree";

/** A file that a script cannot do without. */
export interface Need extends Span {
  /** A workspace path. */
  path: string;
  verb: "source" | "import" | "open";
}

const OWN_NAME = String.raw`"?\$\{?(?:0|BASH_SOURCE(?:\[0\])?)(?::-\$0)?\}?"?`;
const REAL_NAME = String.raw`"?\$\((?:realpath|readlink -f) (?:-- )?${OWN_NAME}\)"?`;
/** The usual ways for a script to name its own folder. */
const OWN_FOLDER = new RegExp(
  String.raw`\$\(dirname (?:-- )?(?:${OWN_NAME}|${REAL_NAME})\)|\$\{(?:0|BASH_SOURCE(?:\[0\])?)%/\*\}`,
  "g",
);
const ENTERED = /\$\( *cd (?:-- |-P )?"?\$\{HERE_*\}([\w./-]*)"?[^()\n]{0,40}?pwd(?: -P)? *\)/g;
const READERS = /^(cat|grep|jq|awk|head|tail|(ba|da)?sh|python3?|node)$/;
const LONGEST_PATH = 4096;
const MOST_KEPT_CHARACTERS = 300_000;

const kept = new Kept<CommandWord[]>(MOST_KEPT_CHARACTERS);

/** Puts a variable of the same length in place of each, so that offsets hold. */
function withOwnFolderNamed(text: string): string {
  const variable = (length: number): string => `\${${"HERE".padEnd(length - 3, "_")}}`;
  return text
    .replace(OWN_FOLDER, ({ length }) => variable(length))
    .replace(ENTERED, ({ length }, rest: string) => variable(length - rest.length) + rest);
}

/** A file that the script tests for, makes, or is ready to do without. */
function isOptional(text: string, { value, start, end }: CommandWord): boolean {
  const marks = [baseName(value), text.slice(start, end)];
  const isGuard = (line: string): boolean => /(\[|test) +(! +)?-[efrsx] |\btouch |\|\| *(true|:)/.test(line);
  return text.split("\n").some((line) => isGuard(line) && marks.some((mark) => line.includes(mark)));
}

/** A word that names a file which the script sources, or one beside it which it reads. */
interface LoadedWord extends CommandWord {
  verb: Need["verb"];
  isOptional: boolean;
}

/** Each word's value has the script's own folder, and the variables that are set once, filled in. */
function loadedWords(text: string, ownFolder: string): LoadedWord[] {
  const named = withOwnFolderNamed(text);
  const variables = new Map<string, string>();
  const fill = (value: string): string =>
    value.replace(/^\$\{(\w+)\}/, (all, name: string) =>
      /^HERE_*$/.test(name) ? ownFolder : (variables.get(name) ?? all),
    );

  const made = new Set<string>();
  const loaded: LoadedWord[] = [];
  let program = "";
  for (const word of kept.get(named) ?? kept.set(named, commandWords(named), named.length)) {
    const value = fill(word.value).slice(0, LONGEST_PATH);
    const isSourced = word.role === "argument" && (program === "source" || program === ".");
    if (word.role === "program" || isSourced) program = isSourced ? "" : value;
    if (word.role === "output") made.add(value);
    if (word.role === "assigned") {
      const name = /(\w+)=$/.exec(named.slice(Math.max(word.start - 100, 0), word.start))?.[1] ?? "";
      // A variable that is set twice depends on the run.
      variables.set(name, variables.has(name) ? "$" : value);
    }
    const isOwn = value.startsWith(`${ownFolder}/`) && !word.value.startsWith("${CLAUDE_PROJECT_DIR}");
    const isRead = isOwn && word.role === "argument" && READERS.test(program);
    if (isSourced || isRead)
      loaded.push({ ...word, value, verb: isSourced ? "source" : "open", isOptional: isOptional(named, word) });
  }
  return loaded.map((word) => (made.has(word.value) ? { ...word, isOptional: true } : word));
}

/** What follows each `source` and `.`, wherever the script may lie. */
export const sourcedWords = (text: string): CommandWord[] =>
  loadedWords(text, "/here").filter(({ verb }) => verb === "source");

/** With its workspace path, as far as the script's text says where it is. */
function shellLoads(file: string, text: string, roots: PathRoots): (LoadedWord & { path?: string })[] {
  return loadedWords(text, parentFolder(machinePath(file, roots.projectDir))).map((word) => ({
    ...word,
    // Where any other relative path leads depends on the working folder.
    path: /^([/~$]|(\.\/)?\.claude\/)/.test(word.value) ? pathOfWord(word.value, roots) : undefined,
  }));
}

/** The paths of what a script sources. One that its text does not place is taken to lie beside it. */
export function sourcedPaths(file: string, text: string, roots: PathRoots): string[] {
  const sourced = shellLoads(file, text, roots).filter(({ verb }) => verb === "source");
  return [...new Set(sourced.map(({ path, value }) => path ?? folderOf(file) + baseName(value)))];
}

export function shellNeeds(file: string, text: string, roots: PathRoots): Need[] {
  return shellLoads(file, text, roots).flatMap(({ start, end, path, verb, isOptional }) =>
    path === undefined || isOptional ? [] : { start, end, path, verb },
  );
}
