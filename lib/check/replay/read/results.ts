import { textOf, type JsonObject } from "@/lib/claude/protocol/json";
import { mcpParts, readResponse, toolSpec } from "@/lib/claude/protocol/tools";
import type { ToolCall } from "@/lib/claude/scenario";
import type { Happened } from "../recorded";
import { objectAt, textIn } from "./content";

/** Older releases say what came of a call only in the error's words. The first that fits counts. */
const ERRORS: [RegExp, Happened][] = [
  [/^The user doesn't want to (?:proceed|take this action)/, "refused"],
  [/^\[Request interrupted|^(?:<tool_use_error>)?(?:Sibling tool call errored|Cancelled: )/, "interrupted"],
  [/^(?:<tool_use_error>)?(?:Permission (?:to use|for this|denied by hook)|PreToolUse:|Hook PreToolUse:)/, "stopped"],
  // Reading a missing file was once refused beforehand. Now it is tried, and fails.
  [/^<tool_use_error>(?!File does not exist)/, "invalid"],
];

export function whatHappened(row: JsonObject, result: JsonObject): Happened {
  if (result.is_error !== true) return "ran";
  if (row.toolCallEnded === "stopped_during_run") return "interrupted";
  if (row.toolDenialKind) return row.toolDenialKind === "user-rejected" ? "refused" : "stopped";
  const text = textIn(result.content);
  return ERRORS.find(([pattern]) => pattern.test(text))?.[1] ?? "failed";
}

export function wasAsked(row: JsonObject, happened: Happened): boolean {
  return happened === "refused" || textOf(objectAt(row.permissionDecision).source).startsWith("user");
}

export const errorIn = (result: JsonObject): string => textIn(result.content).replace(/<\/?tool_use_error>/g, "");

/** A subagent's rows often lack the tool's own result, and hold only the text that the model read. */
export function responseFromText({ tool, input }: ToolCall, content: unknown): unknown {
  const spec = toolSpec(tool);
  const text = textIn(content);
  if (spec?.subject === "command") return { ...objectAt(spec.response(input)), stdout: text };
  if (tool === "Read") return readResponse({ file_path: input.file_path }, text.replace(/^ *\d+[\t→]/gm, ""));
  if (spec?.outputNeeds) return spec.response(input);
  return mcpParts(tool) ? content : text;
}
