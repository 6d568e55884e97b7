import type { HookRef } from "./hook-ref";

export type FaultCode =
  | "invalid-json"
  | "invalid-frontmatter"
  | "not-an-object"
  | "bad-option"
  | "bad-permission-rule"
  | "missing-hooks-wrapper"
  | "hooks-not-an-object"
  | "unknown-event"
  | "event-not-a-list"
  | "group-not-an-object"
  | "group-without-hooks"
  | "matcher-not-a-string"
  | "handler-not-an-object"
  | "missing-type"
  | "unknown-type"
  | "bad-handler-field";

/** Something in a settings file that Claude Code does not accept. */
export interface SettingsFault extends Partial<HookRef> {
  code: FaultCode;
  /** A workspace path. */
  file: string;
  line: number;
  /** From the top of the file to the faulty value. */
  path: (string | number)[];
  /** A sentence without its full stop. Backticks mark code. */
  cause: string;
  /** What is lost: the faulty entry alone, or everything in the file. */
  skips: "entry" | "file";
  /** What Claude Code shows at start-up, or null when it says nothing. */
  dialog: "Settings Error" | "Settings Warning" | null;
}
