import { baseName, stemOf } from "@/lib/machine/paths";
import { parseShell } from "@/lib/shell/parse";
import { everyCommand, literalOf, plainText, wordsOf } from "@/lib/shell/read";
import { programIndex } from "@/lib/shell/unwrap";
import type { InlineScript } from "./inline-script";

const MOST_WORDS = 3;
const OBJECTS = /\bexit[ (]2\b|\b(block|blocked|deny)\b/i;
/** Programs that any hook uses, and that say nothing of this one. */
const PLUMBING = new Set(
  `[ : . awk basename bash cat cd command cut date dirname echo exit export false grep head jq local mkdir node printf
  python python3 read return sed set sh sort source tail tee test tr true wc which xargs`.split(/\s+/),
);
const SOUGHT_IN_CODE = /(?<=["'])[\w .-]{1,40}(?=["'] in )|(?<=(?:includes|search|[sS]tarts[wW]ith)\(r?["'])[^"']+/;
const LAUNCHERS = /^(npx|bunx|uvx?|run|exec)$/;

const plainWords = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(/\[[^\]]*\]+|\\[a-z]|\$\{?\w+/g, " ")
    .match(/[a-z][a-z\d]{1,15}/g) ?? [];

/** What the script looks for, and the first program of note that it runs. */
function subjectsOf(body: string): { sought: string[]; run: string[] } {
  const commands = everyCommand(parseShell(body).statements);
  const patterns = commands.flatMap((command) => {
    if (command.type === "case") return command.clauses.flatMap((clause) => clause.patterns.map(({ text }) => text));
    const [first, ...rest] = wordsOf(command).map(plainText);
    return command.type === "conditional" || first === "grep" ? rest.filter((word) => !word.startsWith("-")) : [];
  });
  const programs = commands.flatMap((command) => {
    const words = command.type === "simple" ? command.words.map(({ parts }) => literalOf(parts) ?? "") : [];
    const [program, next = ""] = words.slice(programIndex(words)).filter((word) => !LAUNCHERS.test(word));
    if (!program || PLUMBING.has(baseName(program))) return [];
    return [`${stemOf(program)} ${/^[a-z]+$/.test(next) ? next : ""}`];
  });
  return {
    sought: patterns.map(plainWords).find((words) => words.length > 0) ?? [],
    run: plainWords(programs[0] ?? ""),
  };
}

/** What an inline command does, as a file's name: `block-git-push`, `run-prettier`, or else `on-session-start`. */
export function nameOf({ body, extension }: InlineScript, event: string): string {
  const inCode = { sought: plainWords(SOUGHT_IN_CODE.exec(body)?.[0] ?? ""), run: [] };
  const { sought, run } = extension === "sh" ? subjectsOf(body) : inCode;
  const named = (verb: string, words: string[]): string =>
    [verb, ...[...new Set(words)].slice(0, MOST_WORDS)].join("-");
  if (OBJECTS.test(body) && sought.length > 0) return named("block", sought);
  if (run.length > 0) return named("run", run);
  return sought.length > 0 ? named("check", sought) : named("on", plainWords(event.replace(/[A-Z]/g, " $&")));
}
