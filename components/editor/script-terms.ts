import { EVENTS, isEventName } from "@/lib/claude/protocol/events";
import { payloadFields } from "@/lib/claude/protocol/payloads";
import type { Term } from "./vocabulary";

const COMMON_TERMS: Term[] = [
  { name: "CLAUDE_PROJECT_DIR", description: "The project's root. It stays put when Claude changes folder." },
  { name: "CLAUDE_CODE_SESSION_ID", description: "The session's id." },
  { name: "CLAUDE_PLUGIN_ROOT", description: "The plugin's folder. Set only for a plugin's hooks." },
  { name: "CLAUDE_CODE_REMOTE", description: "`true` when Claude Code runs on the web." },
  { name: "systemMessage", description: "In the JSON answer: a warning for the user." },
  { name: "stopReason", description: "In the JSON answer: shown to the user when `continue` is false." },
];
const ENV_FILE: Term = {
  name: "CLAUDE_ENV_FILE",
  description: "Append `export` lines here to set variables for Claude's commands.",
};

/** What a script on this event can read, and what it can answer with. */
export function scriptTerms(event: string | undefined): Term[] {
  if (!isEventName(event)) return COMMON_TERMS;
  const { specific, envFile } = EVENTS[event];
  const fields = payloadFields(event).map(({ path, type, description }) => ({
    name: path,
    description: `In the payload (${type}): ${description}`,
  }));
  const answers = specific
    ? [
        { name: "hookSpecificOutput", description: `In the JSON answer: holds what is particular to ${event}.` },
        { name: "hookSpecificOutput.hookEventName", description: `Required, and must be \`${event}\`.` },
        ...specific.map((name) => ({
          name: `hookSpecificOutput.${name}`,
          description: "Read only inside `hookSpecificOutput`.",
        })),
      ]
    : [];
  return [...fields, ...answers, ...COMMON_TERMS, ...(envFile ? [ENV_FILE] : [])];
}
