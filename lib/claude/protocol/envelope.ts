import { EVENTS, type EventName } from "./events";
import { field, oneOf, optional, type Fields } from "./field";
import { DEFAULT_MODEL } from "./model";
import { HOME, homeOf, nativePath } from "@/lib/machine/paths";
import type { PlatformChoice } from "@/lib/machine/setup";

export { DEFAULT_MODEL };

export const SESSION_ID = "00000000-0000-4000-8000-000000000000";

/** Where Claude Code keeps the transcript of a session that started in `projectDir`. */
export function transcriptPath(projectDir: string, sessionId = SESSION_ID, choice: PlatformChoice = {}): string {
  return `${homeOf(choice)}/.claude/projects/${nativePath(projectDir, choice).replace(/[^a-zA-Z0-9]/g, "-")}/${sessionId}.jsonl`;
}

const SESSION: Fields = {
  session_id: field(SESSION_ID, "Identifies the session."),
  transcript_path: field(transcriptPath(`${HOME}/project`), "The conversation so far, as JSON Lines."),
  cwd: field(`${HOME}/project`, "Claude's working folder, where the hook runs."),
};
const PROMPT: Fields = {
  ...SESSION,
  prompt_id: field("00000000-0000-4000-8000-000000000001", "Identifies the prompt being worked on."),
};
const MODE: Fields = {
  ...PROMPT,
  permission_mode: oneOf(
    ["default", "acceptEdits", "plan", "auto", "dontAsk", "bypassPermissions"],
    "The permission mode.",
  ),
};
const MODEL: Fields = {
  ...MODE,
  agent_id: optional("string", "Inside a subagent: identifies it."),
  agent_type: optional("string", "Inside a subagent: its kind."),
  effort: field({ level: "medium" }, "The reasoning effort of this turn."),
  model: field(DEFAULT_MODEL, "The model in use."),
  context_window: field({ context_window_size: 1_000_000 }, "The size of its context window, in tokens."),
};

/** The fields that surround an event's own, in the order that Claude Code sends them. */
export function envelopeFields(event: EventName): Fields {
  const { envelope, envelopeOmits } = EVENTS[event];
  const fields = { session: SESSION, prompt: PROMPT, mode: MODE, model: MODEL }[envelope];
  return Object.fromEntries(Object.entries(fields).filter(([name]) => name !== envelopeOmits));
}
