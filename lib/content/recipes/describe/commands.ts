// Where a command that is written without quotes starts and ends in a sentence.
import { ALONE, AMBIGUOUS, PROSE, SUBCOMMANDS, WITH_SUBCOMMAND } from "./programs";
import type { Token } from "./tokens";

const MOST_PLAIN_WORDS = 4;
const RUNNING = /^(run|runs|running|execute|executes|executing|invoke|invoking)$/;
const NO_PROGRAM =
  /^(tests?|checks?|dangerous|destructive|risky|shell|lint\w*|formatters?|all|yesterday|things|scripts?|safe|unit|sql|database|db|migrations?|deploy\w+|out)$/;
/** Before one of these, a program's name only describes it. */
const NOUN =
  /^(files?|folder|directory|code|keys?|credentials|scripts?|mcp|state|context|history|branch|tree|operations|summary|access|edits?|changes?|hooks?|projects?|repo\w*)$/;
const VERB = /^(use|using|allow|block|ban|forbid|deny|prevent|disallow|reject|refuse|push\w*|commit\w*)$/;
const INTERPRETER = /^(python3?|node|ruby|perl|bash|sh)$/;
const OUTCOME = /^(pass|passes|succeeds?|fails?|works|exits|must|has|should)$/;

export const isFlag = (text = ""): boolean => /^--?[a-z]/i.test(text);
export const isProgram = (word: string): boolean => WITH_SUBCOMMAND.has(word) || ALONE.has(word);

export function startsCommand(tokens: Token[], at: number): boolean {
  const token = tokens[at];
  if (!token || token.isQuoted || PROSE.has(token.word) || isFlag(token.text)) return false;
  const before = tokens[at - 1]?.stop ? "" : (tokens[at - 1]?.word ?? "");
  const next = token.stop ? "" : (tokens[at + 1]?.word ?? "");
  const isRun = RUNNING.test(before);
  const hasArguments = /^--?\w/.test(next) || (SUBCOMMANDS.has(next) && next !== "all" && next !== "tests");

  if (NOUN.test(next) && !isRun && !isFlag(tokens[at + 2]?.text)) return false;
  if (token.word === "bash" || token.word === "sh")
    return isRun || (/^(into|to)$/.test(before) && next === "") || /^[-.]|\.sh$/.test(next);
  // As in "a hook in python" and "over ssh".
  if (
    /^(in python|in node|over ssh|(in|by|to) git)$/.test(`${before} ${token.word}`) &&
    !hasArguments &&
    !/^(commit|reset)$/.test(next)
  )
    return false;
  if (isProgram(token.word) || token.word === "black") return true;
  if (AMBIGUOUS.has(token.word))
    return isRun || hasArguments || /^(of|use|using|over|block|ban|forbid|disallow)$/.test(before);
  if (/^[A-Z_]+=/.test(token.text)) return isProgram(next);
  if (/^(\.|bin|scripts?|vendor\/bin)\/[^/]/.test(token.text)) {
    const isTried =
      /^(until|unless|sure)$/.test(before) ||
      (OUTCOME.test(next) && /pass|succe/.test(tokens.map(({ word }) => word).join()));
    return isRun || isTried || hasArguments || /^\.\/(gradlew|mvnw)$/.test(token.text);
  }
  if (/\.sh$/.test(token.text) && /^(block|ban|forbid|before)$/.test(before)) return true;
  if (isRun) return !NO_PROGRAM.test(token.word) && !/^\d/.test(token.text);
  return isFlag(next) && !VERB.test(token.word);
}

/** The last token of the command that starts here. */
export function endOfCommand(tokens: Token[], from: number): number {
  let [at, program, plainWords] = [from, tokens[from]?.word ?? "", 0];
  for (; !tokens[at]?.stop; at++) {
    const [last, next] = [tokens[at]?.text ?? "", tokens[at + 1]];
    if (!next || next.isQuoted || /^[-–—]$/.test(next.text) || PROSE.has(next.word)) break;
    // As in "instead of pip use uv", but not in "nvm use 22".
    if (next.word === "use" && isProgram(tokens[at + 2]?.word ?? "")) break;
    if (/^(&&|\|\|?|[A-Z_]+=.*|sudo)$/.test(last)) {
      [program, plainWords] = [next.word, 0];
    } else if (INTERPRETER.test(program) && (last === "-m" || /\.\w+$/.test(next.text))) {
      // The words after a script or a module are its own, as in `python manage.py test`.
      program = next.word;
    } else if (/^[a-z'’]+$/i.test(next.text)) {
      const isValue =
        /^-\w$/.test(last) || /^(cd|pkill|killall)$/.test(program) || /^(src|tests?|lib|app|discover)$/.test(next.word);
      if ((ALONE.has(program) && !isValue) || ++plainWords > MOST_PLAIN_WORDS) break;
    }
  }
  return at;
}
