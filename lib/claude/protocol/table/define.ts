import { HANDLER_TYPES, type Answers, type Effect, type EventSpec } from "../spec";

const IGNORED: Effect = { outcome: "no-objection" };
const SILENT_FAILURE: Effect = { outcome: "failed" };

export const NOTICE: Effect = { outcome: "failed", user: "{name} hook failed\n{line}" };
export const SAYS: Effect = { outcome: "warned", user: "{name} says: {text}" };
export const CONTEXT: Effect = { outcome: "informed", claude: "{name} hook additional context: {text}" };
export const STDOUT_IS_CONTEXT: Effect = { outcome: "informed", claude: "{name} hook success: {text}" };
export const STOPS: Effect = {
  outcome: "halted",
  claude: "{name} hook stopped continuation: {text}",
  user: "{name} hook stopped Claude\n{text}",
};
export const STOPS_PROMPT: Effect = {
  outcome: "halted",
  claude: "Operation stopped by hook: {text}",
  user: "Operation stopped by hook: {text}",
};

export const NO_MODEL = ["command", "http", "mcp_tool"] as const;

type Entry = Pick<EventSpec, "loop" | "when" | "proceeds" | "fields"> &
  Partial<Omit<EventSpec, "answers" | "matcher">> & {
    /** The payload field that matchers test. */
    matches?: string;
    answers?: Partial<Answers>;
  };

/** Whatever an entry leaves out is the quiet case: no matcher, no block, and every answer ignored. */
export function defineEvent({ matches, answers, ...entry }: Entry): EventSpec {
  return {
    common: false,
    blocks: null,
    matcher: matches ? { field: matches, values: entry.fields[matches]?.values ?? [] } : null,
    handlerTypes: entry.collected ? NO_MODEL : HANDLER_TYPES,
    defaultTimeout: 600,
    recorded: true,
    envelope: "prompt",
    specific: null,
    ...entry,
    answers: {
      text: IGNORED,
      failure: SILENT_FAILURE,
      block: IGNORED,
      context: IGNORED,
      systemMessage: IGNORED,
      stop: IGNORED,
      ...answers,
    },
  };
}
