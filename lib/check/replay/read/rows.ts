import { INPUT_LIMITS } from "@/lib/claude/input-limits";
import { isJsonObject, type JsonObject } from "@/lib/claude/protocol/json";
import { REPLAY_LIMITS, type Batch } from "../recorded";

export interface TranscriptFile {
  path: string;
  size: number;
  /** Starts again at each call. In Node, `createReadStream(path)` fits. */
  open(): AsyncIterable<Uint8Array>;
}

export interface Row {
  fields: JsonObject;
  /** Never earlier than the row before it. Zero until a row gives a time. */
  at: number;
  /** Stands in for an id where the row has none. */
  place: string;
}

export type ReadingNotes = Pick<Batch, "size" | "broken" | "unreadable">;

export const newNotes = (): ReadingNotes => ({ size: 0, broken: [], unreadable: [] });

/** A line past the limit is not kept, and comes as undefined. */
async function* linesOf(file: TranscriptFile, notes: ReadingNotes): AsyncGenerator<string | undefined> {
  const decoder = new TextDecoder();
  let begun: string | undefined = "";
  const continued = (text: string): string | undefined =>
    begun === undefined || begun.length + text.length > REPLAY_LIMITS.lineCharacters ? undefined : begun + text;
  try {
    for await (const chunk of file.open()) {
      notes.size += chunk.length;
      const parts = decoder.decode(chunk, { stream: true }).split("\n");
      const rest = parts.pop() ?? "";
      for (const part of parts) {
        yield continued(part);
        begun = "";
      }
      begun = continued(rest);
    }
    yield begun;
  } catch {
    notes.unreadable.push(file.path);
  }
}

/** Such a row could not be written out again as a payload. */
function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth >= INPUT_LIMITS.nesting || Object.values(value).some((inner) => isTooDeep(inner, depth + 1));
}

function parsed(line: string): JsonObject | undefined {
  try {
    const value: unknown = JSON.parse(line);
    return isJsonObject(value) && !isTooDeep(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

export async function* rowsOf(file: TranscriptFile, notes: ReadingNotes): AsyncGenerator<Row> {
  let line = 0;
  let at = 0;
  for await (const text of linesOf(file, notes)) {
    line++;
    if (text?.trim() === "") continue;
    const fields = text === undefined ? undefined : parsed(text);
    if (fields) {
      if (typeof fields.timestamp === "string") at = Math.max(at, Date.parse(fields.timestamp) || 0);
      yield { fields, at, place: `${file.path}:${line}` };
    } else {
      notes.broken.push({ path: file.path, line });
    }
  }
}
