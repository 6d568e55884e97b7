import { structuredPatch } from "diff";
import { textOf, type JsonObject } from "@/lib/claude/protocol/json";
import { readResponse, TOOLS } from "@/lib/claude/protocol/tools";
import { changeFile, kindAt, textAt } from "../disk";
import type { Session } from "../state";
import { resultText, type ToolResult } from "./result";

const missing = ({ folders }: Session): string =>
  `File does not exist. Note: your current working directory is ${folders.cwd}.`;

export function runRead(session: Session, input: JsonObject): ToolResult {
  const path = textOf(input.file_path);
  const text = textAt(session.fs, path);
  if (text !== undefined) {
    const response = readResponse(input, text);
    return { text: resultText("Read", response), response };
  }
  const isFolder = kindAt(session.fs, path) === "directory";
  return {
    text: isFolder ? `EISDIR: illegal operation on a directory, read '${path}'` : missing(session),
    failed: true,
  };
}

/** Comparing two long texts with little in common takes quadratic time, so past this the patch is left empty. */
const MOST_CHANGED_LINES = 2000;

function hunks(before: string, after: string): unknown[] {
  return structuredPatch("", "", before, after, "", "", { context: 3, maxEditLength: MOST_CHANGED_LINES })?.hunks ?? [];
}

function save(session: Session, path: string, text: string, response: unknown): ToolResult {
  const change = changeFile(session.fs, path, text);
  if (!change) return { text: `EACCES: permission denied, open '${path}'`, failed: true };
  const { before } = change;
  const saved = Object.assign({}, response, {
    originalFile: before ?? null,
    structuredPatch: before === undefined ? [] : hunks(before, text),
  });
  return { text: resultText("Write", saved), response: saved, changedFiles: [change] };
}

export function runWrite(session: Session, input: JsonObject): ToolResult {
  const path = textOf(input.file_path);
  const type = textAt(session.fs, path) === undefined ? "create" : "update";
  return save(session, path, textOf(input.content), Object.assign({}, TOOLS.Write.response(input), { type }));
}

/** Claude Code checks an edit against the file before any hook sees it. */
export function editFault(session: Session, input: JsonObject): string | undefined {
  const text = textAt(session.fs, textOf(input.file_path));
  const before = textOf(input.old_string);
  if (before === input.new_string) return "No changes to make: old_string and new_string are exactly the same.";
  if (before === "") return text ? "Cannot create new file - file already exists." : undefined;
  if (text === undefined) return missing(session);
  const matches = text.split(before).length - 1;
  if (matches === 0) return "String to replace not found in file.";
  return matches > 1 && !input.replace_all ? `Found ${matches} matches of the string to replace.` : undefined;
}

export function runEdit(session: Session, input: JsonObject): ToolResult {
  const fault = editFault(session, input);
  if (fault) return { text: fault, failed: true };
  const path = textOf(input.file_path);
  const edited = (textAt(session.fs, path) ?? "").replaceAll(textOf(input.old_string), () => textOf(input.new_string));
  return save(session, path, edited, TOOLS.Edit.response(input));
}
