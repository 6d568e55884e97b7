import { shortened } from "../one-line";

/** Every kind of reason that a trace can give. Diagnostics are built on these names. */
export const REASON_CODES = [
  // The event as a whole
  "invalid-payload",
  "no-hooks",
  "refuses-to-start",
  "event-unrecorded",
  "answered-by-hand",
  "precedence",
  "stop-cap",

  // What the way that Claude Code was started changes
  "headless",
  "bare",
  "windows",

  // Why a hook did not start
  "file-skipped",
  "entry-skipped",
  "hooks-disabled",
  "managed-hooks-only",
  "plugin-hooks-only",
  "managed-hook-blocked",
  "skill-not-used",
  "agent-not-running",
  "matcher-missed",
  "matcher-invalid",
  "if-missed",
  "if-not-a-tool-event",
  "duplicate",
  "handler-unsupported",
  "powershell-not-run",

  // Why it did
  "skill-in-use",
  "matcher-matched",
  "matcher-ignored",
  "if-matched",

  // How it ended
  "exit-0",
  "exit-2",
  "exit-other",
  "could-not-start",
  "timed-out",
  "stopped-at-limit",
  "mishap",
  "scripted-reply",
  "url-not-allowed",
  "header-variable-empty",
  "request-failed",
  "in-background",

  // What was read
  "json-read",
  "json-malformed",
  "json-invalid",
  "json-wrong-event",
  "exit-code-overridden",

  // What was dropped
  "json-behind-text",
  "json-before-text",
  "json-in-array",
  "json-on-stderr",
  "wrong-depth",
  "field-not-for-event",
  "unknown-field",
  "field-ignored",
  "stdout-unread",
  "stderr-unread",
  "block-without-reason",
  "block-ignored",
  "background-cannot-decide",
  "output-capped",

  // What it did
  "failed-open",
  "failed-closed",
  "on-failure-ignored",
  "blocked",
  "feedback",
  "halted",
  "context-added",
  "user-told",
  "allowed",
  "asks",
  "rewritten",
  "rewrite-rejected",
  "field-applied",
  "no-objection",

  // Permissions
  "permission-rule",
  "permission-mode",
  "call-rejected",
] as const;

export type ReasonCode = (typeof REASON_CODES)[number];

/** One link in the chain from payload to verdict. */
export interface Reason {
  code: ReasonCode;
  /** Backticks mark code. */
  text: string;
  /** The field, variable or rule that it is about. */
  subject?: string;
  /** A workspace path. */
  file?: string;
  line?: number;
  /** Set when this rests on Claude Code's documentation and not on a recording. */
  unrecorded?: boolean;
}

const QUOTE_LENGTH = 80;

/** A user's text as inline code in a reason: on one line, short, and with no backtick of its own. */
export function quote(text: string): string {
  const line = text
    .slice(0, 4 * QUOTE_LENGTH)
    .replace(/\s+/g, " ")
    .replaceAll("`", "'");
  return `\`${shortened(line, QUOTE_LENGTH) || '""'}\``;
}
