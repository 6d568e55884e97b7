import { completeToolInput, TOOLS } from "@/lib/claude/protocol/payloads";
import { baseName } from "@/lib/machine/paths";
import { describeEvent } from "./describe";
import type { Batch, RecordedEvent } from "./recorded";

/** The tool that each pasted line is given to. "guess" writes to what looks like a path, and runs the rest. */
export type PastedAs = "guess" | "Bash" | "Write" | "Edit" | "Read";

export interface PastedLines {
  text: string;
  as: PastedAs;
}

const LINES_IN_A_BATCH = 100;

/** One word with a dot or a slash in it, unless it is written as a script is run: `./build.sh` or `./gradlew`. */
function looksLikePath(line: string): boolean {
  const isRun = line.startsWith("./") && (line.endsWith(".sh") || !baseName(line).includes("."));
  return !isRun && !/[\s;|&<>$`=]/.test(line) && /[./]/.test(line);
}

function eventFor(line: string, id: string, as: PastedAs, projectDir: string): RecordedEvent {
  const tool = as === "guess" ? (looksLikePath(line) ? "Write" : "Bash") : as;
  const input = tool === "Bash" ? { command: line } : { ...TOOLS[tool].input, file_path: line };
  const event = "PreToolUse";
  const payload = { hook_event_name: event, tool_name: tool, tool_input: completeToolInput(tool, input, projectDir) };
  const facts = { id: `${tool} ${id}`, event, ...describeEvent(payload, projectDir) } as const;
  return { facts, json: JSON.stringify(payload), isAlone: true };
}

/** A call for each line that is not blank. The batches' sizes add up to the length of the text. */
export async function* readPasted({ text, as }: PastedLines, projectDir: string): AsyncGenerator<Batch> {
  const lines = text.split("\n");
  const repeats = new Map<string, number>();
  for (let start = 0; start < lines.length; start += LINES_IN_A_BATCH) {
    const some = lines.slice(start, start + LINES_IN_A_BATCH);
    const events = some.flatMap((written) => {
      const line = written.trim();
      repeats.set(line, (repeats.get(line) ?? 0) + 1);
      return line ? eventFor(line, `${repeats.get(line)} ${line}`, as, projectDir) : [];
    });
    yield { session: "", source: start, events, size: some.join("\n").length + 1, broken: [], unreadable: [] };
  }
}
