import { EVENT_NAMES, EVENTS, type EventName, type EventSpec } from "@/lib/claude/protocol/events";

export type LoopName = EventSpec["loop"];

export interface Loop {
  kind: "loop";
  name: LoopName;
  items: Item[];
}

/** Neighbouring rare events, which fold away together. */
export interface Fold {
  kind: "fold";
  events: EventName[];
}

export type Item = Loop | Fold | { kind: "event"; event: EventName };

const INNER: Partial<Record<LoopName, LoopName>> = { session: "turn", turn: "tool" };

function loopOf(name: LoopName, events: readonly EventName[], inView: (event: EventName) => boolean): Loop {
  const items: Item[] = [];
  const nested = events.filter((event) => EVENTS[event].loop !== name);
  for (const event of events) {
    const last = items.at(-1);
    const inner = INNER[name];
    if (inner && nested.includes(event)) {
      if (event === nested[0]) items.push(loopOf(inner, nested, inView));
    } else if (inView(event)) items.push({ kind: "event", event });
    else if (last?.kind === "fold") last.events.push(event);
    else items.push({ kind: "fold", events: [event] });
  }
  return { kind: "loop", name, items };
}

/** The whole lifecycle as nested loops, with the events that are not in view folded where they belong. */
export function lifecycle(inView: (event: EventName) => boolean): Loop {
  return loopOf("session", EVENT_NAMES, inView);
}
