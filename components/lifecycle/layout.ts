import { EVENT_NAMES, EVENTS, type EventName, type EventSpec } from "@/lib/claude/protocol/events";

export type LoopName = EventSpec["loop"];

export const LOOP_LABELS: Record<LoopName, string> = {
  session: "Each session",
  turn: "Each prompt",
  tool: "Each tool call",
};

/** The events that the picture always shows, in a newcomer's words. */
export const MAIN_LINE: Partial<Record<EventName, string>> = {
  SessionStart: "The session starts",
  UserPromptSubmit: "You send a prompt",
  PreToolUse: "Before a tool runs",
  PermissionRequest: "You would be asked",
  PostToolUse: "After a tool runs",
  Stop: "Claude is done",
  SessionEnd: "The session ends",
};

export const CARDS_IN_LANE = 4;
const ROOMY = { lanes: 4, rows: 2 };

export const lanesFor = (cards: number): number => Math.ceil(cards / CARDS_IN_LANE);

/** Whether events with these numbers of hooks leave no room for captions and small print. */
export function isCrowdedBy(counts: number[]): boolean {
  return counts.reduce((sum, count) => sum + lanesFor(count), 0) > ROOMY.lanes || Math.max(...counts) > ROOMY.rows;
}

const placeOf = (event: string): number => EVENT_NAMES.findIndex((name) => name === event);

/** For sorting hooks into the order in which they run. */
export const byEvent = (a: { ref: { event: string } }, b: { ref: { event: string } }): number =>
  placeOf(a.ref.event) - placeOf(b.ref.event);

export interface Loop<Column> {
  name: LoopName;
  before: Column[];
  inner?: Loop<Column>;
  after: Column[];
  /** How many columns it holds, those of its inner loops included. */
  span: number;
}

const INNER: Partial<Record<LoopName, LoopName>> = { session: "turn", turn: "tool" };

/** Sorts columns, given in lifecycle order, into loops within loops. */
export function nested<Column extends { loop: LoopName }>(columns: Column[], name: LoopName = "session"): Loop<Column> {
  const start = columns.findIndex(({ loop }) => loop !== name);
  const end = columns.findLastIndex(({ loop }) => loop !== name) + 1;
  const span = columns.length;
  if (start === -1) return { name, before: columns, after: [], span };
  const inner = nested(columns.slice(start, end), INNER[name]);
  return { name, before: columns.slice(0, start), inner, after: columns.slice(end), span };
}

export interface Stage {
  title: string;
  loop: LoopName;
  events: EventName[];
}

const STAGE_STARTS: [title: string, first: EventName][] = [
  ["Start", "WorktreeCreate"],
  ["Prompt", "UserPromptSubmit"],
  ["Before the call", "PreToolUse"],
  ["During and after", "SubagentStart"],
  ["End of the turn", "MessageDisplay"],
  ["Any time · End", "ConfigChange"],
];

/** Every event, in the columns of the map. */
export const STAGES: Stage[] = STAGE_STARTS.map(([title, first], index) => {
  const next = STAGE_STARTS[index + 1]?.[1];
  const events = EVENT_NAMES.slice(EVENT_NAMES.indexOf(first), next && EVENT_NAMES.indexOf(next));
  return { title, loop: EVENTS[first].loop, events };
});
