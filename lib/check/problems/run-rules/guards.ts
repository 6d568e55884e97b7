import { traitsOf } from "@/lib/claude/protocol/events";
import { toolInput } from "@/lib/check/tests/scenarios";
import { textOf } from "@/lib/claude/protocol/json";
import { parseMatcher } from "@/lib/claude/protocol/matcher";
import { quote } from "@/lib/claude/protocol/reasons";
import type { EventStep } from "@/lib/claude/session/trace";
import { baseName } from "@/lib/machine/paths";
import { findBlock, type Spot } from "../code/blocking";
import { argumentsOf } from "../code/outline";
import { outlineShell } from "../code/shell-outline";
import { atField, inSource, type Draft, type Place, type RunInStep } from "../draft";
import type { Hook } from "../hook";

const LONGEST_COMMAND = 10_000;
const TALKERS = /^(echo|printf|grep|rg|git|gh|cd)$/;
const LITERAL = /'([^'\n]{3,200})'|"([^"\n]{3,200})"|\/([^/\n]{3,200})\//g;
const FILE_TOOLS = /^(Edit|Write|NotebookEdit|Read)$/;

/** The plain words of each of a pattern's alternatives, so that the pattern itself need not be run. */
function phrasesIn(pattern: string): string[][] {
  const alternatives = pattern.replace(/\[\[:\w+:\]\]|\\[sbS]|\[[^\]]*\]/g, " ").split("|");
  return alternatives
    .map((alternative) => alternative.match(/[\w-]+/g) ?? [])
    .filter((words) => words.length > 1 && /^[a-z]/.test(words[0] ?? ""));
}

const literalsIn = ({ script, code }: Spot["source"]): { text: string; start: number }[] =>
  script.isRead
    ? script.strings.filter(({ text }) => text.length <= 200)
    : Array.from(code.matchAll(LITERAL), (match) => ({
        text: match[1] ?? match[2] ?? match[3] ?? "",
        start: match.index,
      }));

function matchedMention(hook: Hook, command: string): Spot | undefined {
  const { commands } = outlineShell(command);
  if (!commands.every(({ program }) => TALKERS.test(program))) return undefined;
  const words = commands.flatMap((each) => [each.program, ...argumentsOf(each)]);
  const bare = words.filter((word) => !word.includes(" "));
  const texts = words.filter((word) => word.includes(" ")).map((text) => text.match(/[\w-]+/g) ?? []);
  const holds = (list: string[], phrase: string[]): boolean =>
    phrase.every((word) => list.some((each) => (word === "-" ? each.startsWith(word) : each === word)));
  for (const source of hook.sources) {
    for (const { text, start } of literalsIn(source)) {
      const phrases = phrasesIn(text);
      if (phrases.some((phrase) => !holds(bare, phrase) && texts.some((text) => holds(text, phrase))))
        return { source, offset: start };
    }
  }
  return undefined;
}

export function blockedMention(hook: Hook, { outcome, step }: RunInStep): Draft[] {
  const command = textOf(toolInput(step.payload).command);
  const spot =
    outcome === "blocked" && hook.spec.gatesCall && command.length < LONGEST_COMMAND && matchedMention(hook, command);
  if (!spot) return [];
  return [
    {
      rule: "guard-blocks-a-mention",
      severity: "warning",
      ...inSource(spot.source, spot.offset),
      title: "This pattern also matches a mere mention, inside quotes",
      consequence: `It blocked ${quote(command)}, which only talks about the command. Match at the start of a command, or compose the rule with "runs the program".`,
    },
  ];
}

const atMatcher = ({ settings, groupPath }: Hook): Place => settings.placeOf([...groupPath, "matcher"]);

/** A file that a guard kept from one tool, and that a shell command then got at. */
export function shellBypasses(runs: [Hook, RunInStep][], steps: EventStep[]): Draft[] {
  const passed = steps.filter(
    ({ event, payload, verdict }) =>
      traitsOf(event).gatesCall &&
      payload.tool_name === "Bash" &&
      verdict.kind !== "blocked" &&
      verdict.kind !== "asks",
  );
  const commands = new Map(
    passed
      .map(({ payload }) => textOf(toolInput(payload).command).slice(0, LONGEST_COMMAND))
      .flatMap((command) => (command.match(/[\w.-]+/g) ?? []).map((word) => [word, command])),
  );
  return runs.flatMap(([hook, { outcome, step }]): Draft[] => {
    const tool = textOf(step.payload.tool_name);
    const name = baseName(textOf(toolInput(step.payload).file_path));
    const command = outcome === "blocked" && FILE_TOOLS.test(tool) ? commands.get(name) : undefined;
    if (command === undefined || (tool !== "Read" && !/>|\b(tee|sed -i|mv|cp|rm|touch|perl|python3?)\b/.test(command)))
      return [];
    return [
      {
        rule: tool === "Read" ? "read-guard-misses-bash" : "edit-guard-misses-bash",
        severity: "warning",
        hook: hook.ref,
        ...(hook.matcher ? atMatcher(hook) : atField(hook, "command")),
        title: `This guard kept ${quote(name)} from ${tool}, but not from Bash`,
        consequence: `${quote(command)} went ahead. Claude often turns to the shell when a tool is refused, so check Bash commands too.`,
      },
    ];
  });
}

/** A file that a prompt pulled in with `@`, past a guard on Read. */
export function mentionedFiles(hooks: Hook[], steps: EventStep[]): Draft[] {
  const prompts = steps
    .filter(({ event, verdict }) => traitsOf(event).submitsPrompt && verdict.kind !== "blocked")
    .map(({ payload }) => textOf(payload.prompt));
  const paths = prompts.flatMap((prompt) => prompt.match(/(?<=^@|\s@)[\w./~-]*\w/g) ?? []);
  const path = paths.find((each) => Object.hasOwn(hooks[0]?.workspace.files ?? {}, each));
  if (path === undefined) return [];
  return hooks.flatMap((hook): Draft[] => {
    const matcher = parseMatcher(hook.event, hook.matcher);
    if (!hook.spec.gatesCall || matcher.kind !== "names" || !matcher.names.includes("Read") || !findBlock(hook))
      return [];
    return [
      {
        rule: "at-mention-skips-read-guard",
        severity: "warning",
        hook: hook.ref,
        ...atMatcher(hook),
        title: `${quote(`@${path}`)} in a prompt goes past this guard`,
        consequence:
          "Claude Code attaches a mentioned file without a Read call, so no hook sees it. A `Read(…)` rule under `permissions.deny` is the way to cover that.",
      },
    ];
  });
}
