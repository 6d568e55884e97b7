import type { Caveat, FileChange } from "@/lib/machine/types";
import { valueAt } from "@/lib/claude/protocol/issues";
import { isJsonObject, textOf } from "@/lib/claude/protocol/json";
import { toolSpec } from "@/lib/claude/protocol/tools";

export interface ToolResult {
  /** As Claude reads it. */
  text: string;
  /** As PostToolUse hooks get it. */
  response?: unknown;
  failed?: boolean;
  interrupted?: boolean;
  /** What its command took, on the virtual clock. */
  seconds?: number;
  changedFiles?: FileChange[];
  caveats?: Caveat[];
}

export function numberLines(text: string, first = 1): string {
  return text
    .replace(/\n$/, "")
    .split("\n")
    .map((line, index) => `${first + index}\t${line}`)
    .join("\n");
}

/** What Claude reads of a tool's response. */
export function resultText(tool: string, response: unknown): string {
  if (typeof response === "string") return response;
  const blocks = isJsonObject(response) ? response.content : response;
  if (Array.isArray(blocks)) return blocks.map((block) => textOf(valueAt(block, ["text"]))).join("\n");
  if (tool === "Read") {
    const first = Number(valueAt(response, ["file", "startLine"])) || 1;
    return numberLines(textOf(valueAt(response, ["file", "content"])), first);
  }
  if (tool === "Write" || tool === "Edit") {
    const path = textOf(valueAt(response, ["filePath"]));
    const isNew = valueAt(response, ["type"]) === "create";
    return isNew ? `File created successfully at: ${path}` : `The file ${path} has been updated successfully.`;
  }
  if (toolSpec(tool)?.subject !== "command") return JSON.stringify(response);
  const streams = ["stdout", "stderr"].map((name) => textOf(valueAt(response, [name])).trim());
  return streams.filter(Boolean).join("\n") || `(${tool} completed with no output)`;
}
