import { traitsOf } from "@/lib/claude/protocol/events";
import { isJsonObject } from "@/lib/claude/protocol/json";
import { lineCounter } from "@/lib/claude/settings/text/lines";
import type { Workspace } from "@/lib/workspace/format";
import { normalisePath } from "@/lib/machine/paths";
import type { Turn } from "@/lib/claude/scenario";

export type Payload = Record<string, unknown>;

/** Appends each payload to a log, and needs nothing but a shell. */
export function captureHook(event: string): string {
  const handler = { type: "command", command: '{ cat; echo; } >> "$HOME/hook-payloads.jsonl"' };
  return JSON.stringify({ hooks: { [event]: [{ hooks: [handler] }] } });
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const isPayload = (value: unknown): value is Payload =>
  isJsonObject(value) && typeof value.hook_event_name === "string";

/** One payload, a list of them, JSON Lines, or indented payloads one after another. */
export function readPayloads(text: string): { payloads: Payload[]; unreadLines: number[] } {
  const whole = parsed(text.trim());
  if (whole !== undefined) return { payloads: [whole].flat().filter(isPayload), unreadLines: [] };
  const payloads: Payload[] = [];
  const unreadLines: number[] = [];
  const lineAt = lineCounter(text);
  const isIndented = /^\s*\{[ \t]*[\r\n]/.test(text);
  let offset = 0;
  for (const piece of text.split(isIndented ? /(?<=\n)(?=\{)/ : /(?<=[\r\n])/)) {
    const value = parsed(piece.trim());
    if (isPayload(value)) payloads.push(value);
    else if (piece.trim() !== "") unreadLines.push(lineAt(offset));
    offset += piece.length;
  }
  return { payloads, unreadLines };
}

export function describePayload({ hook_event_name, tool_name, tool_input, prompt }: Payload): string {
  const detail = isJsonObject(tool_input) ? Object.values(tool_input)[0] : prompt;
  return [hook_event_name, tool_name, detail]
    .filter((part) => typeof part === "string")
    .join(" · ")
    .slice(0, 120);
}

/** The project moves to where the payload was captured, so that the paths in it mean the same here. */
function inFolderOf(workspace: Workspace, { cwd }: Payload): Workspace {
  const { environment } = workspace;
  if (typeof cwd !== "string" || !/^\/[^/]/.test(cwd) || `${cwd}/`.startsWith(`${environment.projectDir}/`))
    return workspace;
  return { ...workspace, environment: { ...environment, projectDir: normalisePath(cwd), cwd: "" } };
}

export function withPayload(workspace: Workspace, captured: Payload): Workspace {
  // The captured transcript is on another machine; left out, the path names the simulated one.
  const { transcript_path, ...payload } = captured;
  return { ...inFolderOf(workspace, captured), mode: "event", event: { kind: "event", payload } };
}

/** The prompts and tool calls of a log, in order. */
export function turnsOf(payloads: Payload[]): Turn[] {
  // A log may hold each call twice: before it runs, and after.
  const marksCall = payloads.some(({ hook_event_name }) => traitsOf(hook_event_name).gatesCall)
    ? "gatesCall"
    : "followsCall";
  const turns: Turn[] = [];
  for (const { hook_event_name, prompt, tool_name, tool_input } of payloads) {
    const traits = traitsOf(hook_event_name);
    if (traits.submitsPrompt && typeof prompt === "string") turns.push({ prompt, calls: [] });
    if (!traits[marksCall] || typeof tool_name !== "string" || !isJsonObject(tool_input)) continue;
    if (turns.length === 0) turns.push({ prompt: "Carry on", calls: [] });
    turns.at(-1)?.calls?.push({ tool: tool_name, input: tool_input });
  }
  return turns;
}

export function withSessionOf(workspace: Workspace, payloads: Payload[]): Workspace {
  return {
    ...inFolderOf(workspace, payloads[0] ?? {}),
    mode: "session",
    session: { kind: "session", turns: turnsOf(payloads) },
  };
}
