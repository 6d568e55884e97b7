import type { EventName } from "@/lib/claude/protocol/events";

export const REPLAY_LIMITS = {
  /** Events in one replay. A row of a few hundred bytes is kept for each. */
  events: 500_000,
  lineCharacters: 32 * 1024 * 1024,
} as const;

/** What came of a call at the time. */
export type Happened =
  | "ran"
  | "failed"
  /** By the user. */
  | "refused"
  /** By a hook or a permission rule. */
  | "stopped"
  | "interrupted"
  /** Claude Code found fault with the input, which it does before any hook starts. */
  | "invalid"
  /** The transcript holds no result. */
  | "unknown";

/** What stays known of an event once its payload has been dropped. */
export interface EventFacts {
  /** The same each time the history is read. */
  id: string;
  event: EventName;
  tool?: string;
  /** The command, path or prompt, cut short. */
  subject: string;
  /** What like events have in common, such as `git push` or `*.ts`. */
  shape: string;
  /** Milliseconds since 1970. */
  at?: number;
  happened?: Happened;
  /** The start of the error that the call met. */
  error?: string;
  /** The kind of subagent that it belongs to. */
  agent?: string;
  /** The transcript holds only the text of the result, so `tool_response` is put together from that. */
  isRebuilt?: boolean;
}

export interface RecordedEvent {
  facts: EventFacts;
  /** The payload, with the workspace's folders in it. As text it is small, and quick to pass between threads. */
  json: string;
  branch?: string;
  /** It has a machine to itself, in place of its session's. */
  isAlone?: boolean;
  /** It gets no row, and only adds to the transcript that hooks read. */
  isContext?: boolean;
}

export interface BrokenLine {
  path: string;
  line: number;
}

/** Events that follow one another in a session, and what reading them came across. */
export interface Batch {
  /** Neighbouring batches with the same session share a machine. Empty for events that belong to none. */
  session: string;
  /** The index of the source that it was read from, or of its first pasted line. */
  source: number;
  events: RecordedEvent[];
  /** Its share of the whole, in the unit of the sources' sizes. */
  size: number;
  broken: BrokenLine[];
  /** Files that could not be read to the end. */
  unreadable: string[];
}
