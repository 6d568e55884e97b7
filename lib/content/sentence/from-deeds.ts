import { textOf } from "@/lib/claude/protocol/json";
import type { VerdictKind } from "@/lib/claude/protocol/verdict";
import type { HookRun } from "@/lib/claude/session/trace";
import { commandWords, type CommandWord } from "@/lib/claude/settings/command-words";
import type { HookEntry } from "@/lib/claude/settings/entries";
import { handlerWords } from "@/lib/claude/settings/scripts";
import { baseName } from "@/lib/machine/paths";
import { capitalised, code, firstSentence, listed, saying } from "./words";

export type SeenRun = Pick<HookRun, "outcome" | "process">;

const DEEDS: Partial<Record<VerdictKind, string>> = {
  halted: "Can stop Claude",
  blocked: "Can block",
  asks: "Can ask you first",
  rewritten: "Can rewrite it",
  allowed: "Can approve it",
  informed: "Gives Claude context",
  warned: "Shows you a message",
};

/** What a run showed of a hook's purpose, if anything. */
export function runSentence({ outcome, process }: SeenRun): string | undefined {
  const [reason] = process?.exitCode === 2 ? process.stderr.trim().split("\n", 1) : [];
  const deed = DEEDS[outcome];
  if (deed) return reason ? `${deed}: ${saying(reason)}` : deed;
  const files = process?.changedFiles.map(({ path }) => code(baseName(path))) ?? [];
  return files.length > 0 && outcome !== "failed" ? `Writes ${listed(files)}` : undefined;
}

/** Programs that carry a hook's text about, and say nothing of its purpose. */
const PLUMBING = new Set(
  ". : [ awk basename cat cd command cut date dirname echo exit export false grep head jq local mkdir printf pwd read return sed set sleep sort source tail test tr true wc which".split(
    " ",
  ),
);
const INTERPRETER = /^((ba|da|z)?sh|python[\d.]*|node|bun|tsx|npx|uvx?)$/;

const opened = (words: CommandWord[]): CommandWord[] =>
  words.flatMap((word) => (word.role === "code" ? commandWords(word.value) : [word]));

/** The program with its subcommands, as in `swiftlint lint`. A script stands for its interpreter. */
function callAt(words: CommandWord[], at: number): string | undefined {
  const end = words.findIndex(({ role }, index) => index > at && role !== "argument");
  const [program = "", ...rest] = words.slice(at, end === -1 ? undefined : end).map(({ value }) => baseName(value));
  if (PLUMBING.has(program) || program.includes("$") || (INTERPRETER.test(program) && rest[0] === "-c"))
    return undefined;
  const call = INTERPRETER.test(program) && /^\w/.test(rest[0] ?? "") ? rest : [program, ...rest];
  const options = call.findIndex((word, index) => index > 0 && !/^[a-z][\w:.-]*$/i.test(word));
  return call.slice(0, options === -1 ? 3 : Math.min(options, 3)).join(" ");
}

function commandSentence(handler: HookEntry["handler"]): string {
  const words = opened(handlerWords(handler));
  const calls = words.flatMap(({ role }, at) => (role === "program" && callAt(words, at)) || []);
  const files = words.filter(({ role, value }) => role === "output" && !value.startsWith("/dev/"));
  const named = (names: string[]): string => listed([...new Set(names)].map(code));
  const deeds = [
    words.some(({ value }, at) => value === "exit" && words[at + 1]?.value === "2") && "can exit 2",
    calls.length > 0 && `runs ${named(calls)}`,
    files.length > 0 && `writes ${named(files.map(({ value }) => baseName(value)))}`,
  ].filter((deed) => deed !== false);
  if (deeds.length > 0) return capitalised(deeds.join(", "));
  const printed = words.find(({ role, value }) => role === "printed" && /^\p{L}/u.test(value));
  if (printed) return `Prints ${saying(printed.value)}`;
  return words.length > 0 ? `Runs ${code(textOf(handler.command))}` : "Has nothing to run";
}

/** What the settings entry itself says that the hook does. */
export function handlerSentence(handler: HookEntry["handler"]): string {
  const { type, url, server, tool, prompt } = handler;
  if (type === "http") return `Posts to ${code(textOf(url).replace(/^https?:\/\/([^/@]*@)?|\?.*/g, ""))}`;
  if (type === "mcp_tool") return `Calls ${code(textOf(tool))} on ${code(textOf(server))}`;
  if (type !== "prompt" && type !== "agent") return commandSentence(handler);
  return `Asks ${type === "agent" ? "an agent" : "a model"}: ${saying(firstSentence(textOf(prompt).trim().split("\n", 1).join("")))}`;
}
