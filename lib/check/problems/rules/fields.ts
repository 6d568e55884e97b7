import { quote } from "@/lib/claude/protocol/reasons";
import { EVENT_NAMES, isToolEvent, type EventName } from "@/lib/claude/protocol/events";
import { own } from "@/lib/claude/protocol/json";
import { payloadFields, TOOL_NAMES } from "@/lib/claude/protocol/payloads";
import { payloadUse } from "../code/payload-use";
import type { FieldRead } from "../code/script-payload";
import type { Source } from "../code/source";
import { inSource, rewrite, type Draft, type SourceCheck } from "../draft";
import type { Hook } from "../hook";

/** Names that people guess, and the real ones. */
const MEANT: Record<string, string> = {
  tool_result: "tool_response",
  tool_output: "tool_response",
  result: "tool_response",
  response: "tool_response",
  output: "tool_response",
  params: "tool_input",
  parameters: "tool_input",
  input: "tool_input",
  arguments: "tool_input",
  args: "tool_input",
  tool_args: "tool_input",
  tool: "tool_name",
  user_prompt: "prompt",
  user_message: "prompt",
  event: "hook_event_name",
  event_name: "hook_event_name",
  working_directory: "cwd",
  path: "file_path",
  file: "file_path",
  filename: "file_path",
  cmd: "command",
};
/** Sent on more events than the recordings show, such as inside a subagent. */
const OCCASIONAL = ["agent_id", "agent_type", "permission_mode", "prompt_id"];

const cache = new Map<string, string[]>();

function fieldsOf(event: EventName, tool?: string): string[] {
  const key = `${event} ${tool}`;
  if (!cache.has(key))
    cache.set(
      key,
      payloadFields(event, tool).map(({ path }) => path),
    );
  return cache.get(key) ?? [];
}

/** Undefined unless the matcher names only tools whose input is known. */
function toolsOf({ event, matcher = "" }: Hook): string[] | undefined {
  const names = matcher.split(/\s*[|,]\s*/).filter((name) => name !== "MultiEdit");
  return isToolEvent(event) && names.length > 0 && names.every((name) => TOOL_NAMES.some((known) => known === name))
    ? names
    : undefined;
}

function correction({ path }: FieldRead, known: Set<string>): string[] | undefined {
  const name = (path.at(-1) ?? "").replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  const guesses = [[name], [own(MEANT, name) ?? name], ["tool_input", name], name === "output" ? ["stdout"] : [name]];
  return guesses.find((guess) => known.has([...path.slice(0, -1), ...guess].join(".")));
}

function spell({ language, text }: Source, { start }: FieldRead, names: string[]): string {
  const quote = text.charAt(start - 1);
  if (quote === ".") return names.join(language === "javascript" ? "?." : ".");
  return names.join(text[start - 2] === "[" ? `${quote}][${quote}` : `${quote}, {}).get(${quote}`);
}

function exitCodeRead(source: Source, read: FieldRead): Draft {
  return {
    rule: "post-tool-use-never-sees-a-failed-command",
    severity: "warning",
    ...inSource(source, read.start),
    title: `The payload has no ${quote(read.path.join("."))}`,
    consequence:
      "PostToolUse fires only when a command succeeds. One that fails fires PostToolUseFailure, with the code in `error`.",
  };
}

const missingFields: SourceCheck = (source, hooks) => {
  const { fields } = payloadUse(source);
  if (fields.length === 0) return [];
  const asks = (name: string): boolean => fields.some(({ path }) => path[0] === name);
  const events = asks("hook_event_name") ? EVENT_NAMES : [...new Set(hooks.map(({ event }) => event))];
  const tools =
    asks("tool_name") || !hooks.every(toolsOf) ? undefined : [...new Set(hooks.flatMap((hook) => toolsOf(hook) ?? []))];
  const isForAllTools = !asks("tool_name") && hooks.every(({ matcher }) => /^(\.?\*)?$/.test(matcher ?? ""));
  const known = new Set([
    ...OCCASIONAL,
    ...events.flatMap((event) => tools?.flatMap((tool) => fieldsOf(event, tool)) ?? fieldsOf(event)),
  ]);
  // Only searches take a `path`, and a hook that is about them says so in its matcher.
  if (isForAllTools) known.delete("tool_input.path");
  const isKnown = ({ path }: FieldRead): boolean => known.has(path.join("."));
  const paths = new Set(fields.map(({ path }) => path.join(".")));
  const depthOf = ({ path, group }: FieldRead): [unknown, number] => [group, path.length];
  const answered = new Map<unknown, number>(
    fields
      .filter(isKnown)
      .map(depthOf)
      .sort((a, b) => a[1] - b[1]),
  );

  return fields.flatMap((read): Draft[] => {
    const [top = "", inner] = read.path;
    if (isKnown(read) || (answered.get(read.group) ?? 0) >= read.path.length) return [];
    if (top === "tool_response" && /^exit_?code$/i.test(inner ?? "")) return [exitCodeRead(source, read)];
    const meant = correction(read, known);
    // Tools take more input than is listed, so only a near miss or another tool's field is sure to be wrong.
    const isSure = meant
      ? tools || isForAllTools
      : tools && top === "tool_input" && /^(command|file_path|content|new_string)$/.test(inner ?? "");
    if (inner && !isSure) return [];
    const better = meant && [...read.path.slice(0, -1), ...meant].join(".");
    return [
      {
        rule: "payload-field-does-not-exist",
        severity: better && paths.has(better) ? "hint" : meant ? "error" : "warning",
        ...inSource(source, read.start),
        title: `The ${(inner && tools?.join(" or ")) || hooks[0].event} payload has no ${quote(read.path.join("."))}`,
        consequence: `Reading it gives nothing, or an exception, so the check never matches.${better ? ` The field is ${quote(better)}.` : ""}`,
        symptom: ({ stderr }) =>
          stderr.includes(`KeyError: '${inner ?? top}'`) || stderr.includes("Cannot read properties of undefined"),
        fix:
          meant && /[."']/.test(source.text.charAt(read.start - 1))
            ? rewrite(`Read ${better}`, source, { ...read, text: spell(source, read, meant) })
            : undefined,
      },
    ];
  });
};

export const FIELD_CHECKS = [missingFields];
