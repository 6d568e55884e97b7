import { EVENT_NAMES, EVENTS, type EventName } from "@/lib/claude/protocol/events";
import type { Verdict } from "@/lib/claude/session/trace";

/** A row of an event's table. `outcome` is its verdict's name on screen. */
export interface KnownAnswer extends Pick<Verdict, "kind" | "sentence"> {
  label: string;
  outcome: string;
}

export interface FoundEvent {
  event: EventName;
  /** The answer by which it was found. */
  answer?: KnownAnswer;
}

const squeezed = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, "");

export const matches = (query: string, text: string): boolean =>
  query.split(/\s+/).every((word) => squeezed(text).includes(squeezed(word)));

function aboutEvent(event: EventName): string {
  const { when, blocks, fields, specific, matcher } = EVENTS[event];
  return [event, when, blocks, Object.keys(fields), specific, matcher?.values].flat().filter(Boolean).join(" ");
}

const spoken = ({ label }: KnownAnswer): string => label.replace(/^`exit/, "exit code");

/** From the exact to the loose: "exit 2 block" must not find "this cannot be blocked" while it finds a block. */
const ABOUT_ANSWER: ((answer: KnownAnswer) => string)[] = [
  (answer) => `${spoken(answer)} ${answer.outcome}`,
  (answer) => `${spoken(answer)} ${answer.outcome} ${answer.sentence}`,
];

/** Finds events by their name, moment and fields, and by what an answer does there. */
export function searchEvents(query: string, answers: Record<EventName, KnownAnswer[]>): FoundEvent[] {
  const search = (about: (answer: KnownAnswer) => string): FoundEvent[] =>
    EVENT_NAMES.flatMap((event) => {
      if (matches(query, `${event} ${EVENTS[event].when}`)) return [{ event }];
      const answer = answers[event].find((each) => matches(query, `${event} ${about(each)}`));
      return answer || matches(query, aboutEvent(event)) ? [{ event, answer }] : [];
    });
  return ABOUT_ANSWER.map(search).find(({ length }) => length > 0) ?? [];
}
