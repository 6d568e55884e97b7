import { textOf } from "@/lib/claude/protocol/json";
import type { Scenario } from "@/lib/claude/scenario";
import { eventScenario, toolInput, withToolInput, type Payload } from "@/lib/check/tests/scenarios";
import { sourcedWords } from "@/lib/workspace/code/shell-loads";
import { acceptedOccasions } from "@/lib/workspace/compose/examples/occasions";
import type { Workspace } from "@/lib/workspace/format";
import { prints } from "../code/outline";
import { written, type Source } from "../code/source";
import { readHooks, type Hook } from "../hook";
import { SAYS_BLOCKED } from "../rules/intent";
import { soughtIn } from "./samples";

const MOST_PER_HOOK = 16;
const MOST_PROBES = 80;
const MOST_TOOLS = 2;
const MOST_ANSWERS = 20;
const ANSWER =
  /\bexit(?:Code)?[ (=]+(?:[1-9$]|f?["']|[a-z_]+\))|\breturn 2\b|\b(?:raise|throw) |[dD]ecision\b|additionalContext|hookSpecificOutput/g;
const TEXT_FIELDS = ["command", "content", "new_string", "url", "query", "pattern", "prompt", "last_assistant_message"];
/** What guards most often look for, in case the script spells it in a way that we cannot read. */
const USUAL = { command: ["rm -rf /", "git push --force origin main"], file_path: [".env"] };

/** A payload that may reach one of a hook's answers. */
export interface Probe {
  scenario: Scenario;
  /** What was put in it. Absent for an event's usual example. */
  text?: string;
}

/** The first of each list, then the second of each, so that a limit falls on all alike. */
function inTurns<Item>(lists: Item[][]): Item[] {
  const placed = lists.flatMap((list) => list.map((item, place) => ({ item, place })));
  return placed.sort((a, b) => a.place - b.place).map(({ item }) => item);
}

/** For each answer: what is looked for just before it, alone and together, since conditions are often joined by "and". */
function textsIn(source: Source): string[] {
  const sought = soughtIn(source);
  const answers = Array.from(source.bare.matchAll(ANSWER), ({ index }) => index).slice(0, MOST_ANSWERS);
  const near = answers.map((offset) => {
    const before = sought.filter((each) => each.offset < offset).map(({ texts }) => texts[0] ?? "");
    return before.length === 0
      ? []
      : [before.slice(-1), before.slice(-2), before.slice(-3)].map((run) => run.join(" "));
  });
  return inTurns([inTurns(near), inTurns(sought.map(({ texts }) => texts))]);
}

function filledWith(payload: Payload, text: string, { workspace, sources }: Hook): Payload {
  const filled = (object: Record<string, unknown>): Record<string, string> =>
    Object.fromEntries(TEXT_FIELDS.filter((name) => typeof object[name] === "string").map((name) => [name, text]));
  const input = toolInput(payload);
  if (!payload.tool_input) return { ...payload, ...filled(payload) };
  const { projectDir } = workspace.environment;
  const name = text.trim().replace(/^\//, "").replace(/\/$/, "/a.txt");
  const readsContent = sources.some(({ code }) => /content|new_string/.test(code));
  const isPath = "file_path" in input && !(readsContent && /\s/.test(name));
  return withToolInput(payload, { ...filled(input), ...(isPath && { file_path: `${projectDir}/${name}` }) });
}

/** A guard may do no more than say so. */
function printsBlocked(source: Source): boolean {
  const calls = source.script.calls.filter(({ text }) => /^(print|console\.\w+)$/.test(text));
  return [...source.outline.commands.filter(prints), ...calls].some((span) => SAYS_BLOCKED.test(written(source, span)));
}

/** Giving up when a file cannot be sourced depends on no payload. */
function hasAnswer(source: Source): boolean {
  const { bare, language, text } = source;
  const sourced = language === "shell" ? sourcedWords(text) : [];
  const givesUp = (offset: number): boolean => sourced.some(({ end }) => bare.slice(end, offset).trim() === "||");
  return Array.from(bare.matchAll(ANSWER)).some(({ index }) => !givesUp(index));
}

/** A script that takes the payload apart, and never names the field with the text, would run alike with any text. */
function readsText(payload: Payload, sources: Source[]): boolean {
  const code = sources.map((source) => source.code).join("\n");
  const takesApart = /\bjq\b|json\.load|JSON\.parse/.test(code);
  return "tool_input" in payload || !takesApart || TEXT_FIELDS.some((name) => name in payload && code.includes(name));
}

function probesOf(hook: Hook): Probe[] {
  const { event, matcher, sources } = hook;
  if (!sources.some((source) => hasAnswer(source) || printsBlocked(source))) return [];
  const isNamed = ({ tool_name: tool }: Payload): boolean => sources.some(({ code }) => code.includes(textOf(tool)));
  const readsPath = sources.some(({ code }) => code.includes("file_path"));
  const worth = (payload: Payload): number =>
    Number(isNamed(payload)) + Number(readsPath && "file_path" in toolInput(payload));
  const occasions = acceptedOccasions(event, matcher).sort((a, b) => worth(b) - worth(a));
  const texts = [...new Set(sources.flatMap(textsIn))];
  const ofEach = occasions.slice(0, MOST_TOOLS).map((payload) => {
    const usual = Object.entries(USUAL).flatMap(([field, values]) => (field in toolInput(payload) ? values : []));
    const filled = inTurns(readsText(payload, sources) ? [texts, usual] : [])
      .slice(0, MOST_PER_HOOK)
      .map((text) => ({ scenario: eventScenario(filledWith(payload, text, hook)), text }));
    return [{ scenario: eventScenario(payload) }, ...filled];
  });
  return inTurns<Probe>(ofEach).slice(0, MOST_PER_HOOK);
}

/** Payloads worth trying, made from what each script looks for. Nothing is run, not even a pattern. */
export function probesFor(workspace: Workspace): Probe[] {
  const distinct = new Map<string, Probe>();
  for (const probe of inTurns(readHooks(workspace).hooks.slice(0, MOST_PROBES).map(probesOf))) {
    const key = JSON.stringify(probe.scenario);
    if (!distinct.has(key)) distinct.set(key, probe);
  }
  return [...distinct.values()].slice(0, MOST_PROBES);
}
