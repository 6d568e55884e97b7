import type { FileChange } from "@/lib/machine/types";
import { valueAt } from "@/lib/protocol/issues";
import { isJsonObject, textOf } from "@/lib/protocol/json";
import { toolSpec } from "@/lib/protocol/tools";
import { numberLines } from "./files";

export interface ToolResult {
  /** As Claude reads it. */
  text: string;
  /** As PostToolUse hooks get it. */
  response?: unknown;
  failed?: boolean;
  interrupted?: boolean;
  changedFiles?: FileChange[];
}

/** What Claude reads of a tool's response. */
export function resultText(tool: string, response: unknown): string {
  if (typeof response === "string") return response;
  const blocks = isJsonObject(response) ? response.content : response;
  if (Array.isArray(blocks)) return blocks.map((block) => textOf(valueAt(block, ["text"]))).join("\n");
  if (tool === "Read") return numberLines(textOf(valueAt(response, ["file", "content"])));
  if (toolSpec(tool)?.subject !== "command") return JSON.stringify(response);
  const streams = ["stdout", "stderr"].map((name) => textOf(valueAt(response, [name])).trim());
  return streams.filter(Boolean).join("\n") || `(${tool} completed with no output)`;
}
