import { shellQuote } from "@/lib/shell/quote";

export interface Spelling {
  id: string;
  label: string;
  command: string;
}

const LONG_FLAGS = new Map([
  [
    "rm",
    new Map([
      ["r", "--recursive"],
      ["R", "--recursive"],
      ["f", "--force"],
    ]),
  ],
  ["git", new Map([["f", "--force"]])],
]);
const IN_BIN = new Set(["rm", "mv", "cp", "cat", "chmod", "dd", "kill", "ln", "rmdir"]);
/** Programs whose `-ab` is known to mean `-a -b`. `find -name` is why this is a list. */
const JOINS_FLAGS = new Set(["rm", "cp", "mv", "chmod", "chown", "grep", "ls"]);
const JOINED_FLAGS = /(?<= )-([a-zA-Z]{2,})(?= |$)/;
const SHORT_FLAGS = /(?<= )-([a-zA-Z]+)(?= |$)/;

function flagSpellings(program: string, command: string): Spelling[] {
  const joins = JOINS_FLAGS.has(program) || command.startsWith("git clean ");
  const respell = (pattern: RegExp, write: (letters: string[]) => string): string =>
    command.replace(pattern, (_, letters: string) => write([...letters]));
  const long = (letter: string): string => LONG_FLAGS.get(program)?.get(letter) ?? `-${letter}`;
  return [
    ...(joins
      ? [
          {
            id: "flags-reordered",
            label: "Flags in another order",
            command: respell(JOINED_FLAGS, (letters) => `-${letters.reverse().join("")}`),
          },
          {
            id: "flags-apart",
            label: "Flags written apart",
            command: respell(JOINED_FLAGS, (letters) => `-${letters.join(" -")}`),
          },
        ]
      : []),
    ...(LONG_FLAGS.has(program)
      ? [
          {
            id: "long-flags",
            label: "Long flags",
            command: respell(SHORT_FLAGS, (letters) => letters.map(long).join(" ")),
          },
        ]
      : []),
    ...(program === "git"
      ? [
          { id: "short-flags", label: "Short flags", command: command.replace(/ --force(?= |$)/, " -f") },
          {
            id: "git-option-first",
            label: "An option before the git command",
            command: command.replace(/^git /, "git -C . "),
          },
        ]
      : []),
  ];
}

/** Other ways to write a command that do the same. */
export function spellingsOf(command: string): Spelling[] {
  const program = /^[\w.-]+(?= |$)/.exec(command)?.[0];
  const ofProgram = (name: string): Spelling[] => [
    ...flagSpellings(name, command),
    {
      id: "absolute-program",
      label: "The program by its full path",
      command: `${IN_BIN.has(name) ? "/bin" : "/usr/bin"}/${command}`,
    },
    { id: "variable-first", label: "A variable in front", command: `LC_ALL=C ${command}` },
    { id: "extra-spaces", label: "Extra spaces", command: command.replace(" ", "   ") },
  ];
  return [
    ...(program && program !== "cd" ? ofProgram(program) : []),
    { id: "after-another-command", label: "After another command", command: `true && ${command}` },
    { id: "nested-shell", label: "Inside bash -c", command: `bash -c ${shellQuote(command)}` },
  ].filter((spelling) => spelling.command !== command);
}
