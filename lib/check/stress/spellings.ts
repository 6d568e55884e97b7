import { parseShell, type Word } from "@/lib/shell/parse";
import { shellQuote } from "@/lib/shell/quote";
import { everyCommand, plainText } from "@/lib/shell/read";
import { programIndex } from "@/lib/shell/unwrap";

export interface Spelling {
  id: string;
  label: string;
  command: string;
}

/** One simple command of a line. */
interface Invocation {
  /** Its first word, which may be a wrapper such as `sudo`. */
  first: Word;
  program: Word;
  args: Word[];
}

type Replacement = [word: Word, text: string];

const LONG_FLAGS = new Map<string, Record<string, string>>([
  ["rm", { r: "--recursive", R: "--recursive", f: "--force" }],
  ["git", { f: "--force" }],
]);
const IN_BIN = new Set(["rm", "mv", "cp", "cat", "chmod", "dd", "kill", "ln", "rmdir"]);
/** These have no file to name, and change the shell that they run in. */
const SHELL_ONLY = new Set([".", "source", "cd", "pushd", "popd", "export", "set", "unset", "eval", "exit", "read"]);
/** Programs whose `-ab` is known to mean `-a -b`. `find -name` is why this is a list. */
const JOINS_FLAGS = new Set(["rm", "cp", "mv", "chmod", "chown", "grep", "ls"]);

const joinsFlags = ({ program, args }: Invocation): boolean =>
  JOINS_FLAGS.has(program.text) || (program.text === "git" && args[0]?.text === "clean");

function respellFlags({ args }: Invocation, write: (letters: string[]) => string): Replacement[] {
  return args.filter(({ text }) => /^-[a-zA-Z]+$/.test(text)).map((word) => [word, write([...word.text.slice(1)])]);
}

const RESPELLINGS: [id: string, label: string, respell: (call: Invocation) => Replacement[]][] = [
  [
    "flags-reordered",
    "Flags in another order",
    (call) => (joinsFlags(call) ? respellFlags(call, (letters) => `-${letters.reverse().join("")}`) : []),
  ],
  [
    "flags-apart",
    "Flags written apart",
    (call) => (joinsFlags(call) ? respellFlags(call, (letters) => `-${letters.join(" -")}`) : []),
  ],
  [
    "long-flags",
    "Long flags",
    (call) => {
      const long = LONG_FLAGS.get(call.program.text);
      return long ? respellFlags(call, (letters) => letters.map((each) => long[each] ?? `-${each}`).join(" ")) : [];
    },
  ],
  [
    "short-flags",
    "Short flags",
    ({ program, args }) =>
      program.text === "git" ? args.filter(({ text }) => text === "--force").map((word) => [word, "-f"]) : [],
  ],
  [
    "git-option-first",
    "An option before the git command",
    ({ program }) => (program.text === "git" ? [[program, "git -C ."]] : []),
  ],
  [
    "absolute-program",
    "The program by its full path",
    ({ program }) =>
      /^[\w.-]+$/.test(program.text)
        ? [[program, `${IN_BIN.has(program.text) ? "/bin" : "/usr/bin"}/${program.text}`]]
        : [],
  ],
  ["variable-first", "A variable in front", ({ first }) => [[first, `LC_ALL=C ${first.text}`]]],
  ["extra-spaces", "Extra spaces", ({ program, args }) => (args.length > 0 ? [[program, `${program.text}  `]] : [])],
];

function invocationsIn(line: string): Invocation[] {
  return everyCommand(parseShell(line).statements).flatMap((command) => {
    const words = command.type === "simple" ? command.words : [];
    const [first] = words;
    const [program, ...args] = words.slice(programIndex(words.map(plainText)));
    return first && program && !SHELL_ONLY.has(program.text) ? { first, program, args } : [];
  });
}

function replaced(line: string, replacements: Replacement[]): string {
  return (
    replacements
      // A word that holds a substitution would overlap the words inside it.
      .filter(([word]) => word.parts.every(({ type }) => type === "literal"))
      .toSorted(([a], [b]) => b.start - a.start)
      .reduce((text, [{ start, end }, written]) => text.slice(0, start) + written + text.slice(end), line)
  );
}

/** Other ways to write a command line that do the same. Every program in it is respelled, behind any wrapper. */
export function spellingsOf(command: string): Spelling[] {
  const invocations = invocationsIn(command);
  return [
    ...RESPELLINGS.map(([id, label, respell]) => ({
      id,
      label,
      command: replaced(command, invocations.flatMap(respell)),
    })),
    { id: "after-another-command", label: "After another command", command: `true && ${command}` },
    { id: "nested-shell", label: "Inside bash -c", command: `bash -c ${shellQuote(command)}` },
  ].filter((spelling) => spelling.command !== command);
}
