import clsx from "clsx";
import type { ReactNode } from "react";
import { RichText } from "@/components/ui/rich-text";
import { EVENT_NAMES, EVENTS, type EventName } from "@/lib/claude/protocol/events";
import { isCrowdedBy, lanesFor, MAIN_LINE } from "./layout";
import { isStoppedAt, UNLIT, type Lighting } from "./lighting";
import { Loops, type Column } from "./loops";
import { Sideways } from "./sideways";
import { Station } from "./station";

/** About the width of a letter in an event's name, which its column has to hold. */
const LETTER_REM = 0.41;

export const CARD = "relative rounded-lg border bg-raised text-xs/4 shadow-xs";
export const EVENT_NAME = "h-6 min-w-0 truncate rounded-full pr-2.5 pl-1 leading-6";

export interface LifecyclePictureProps {
  /** What hangs from each event, as list items such as `HookNote`. */
  hooks?: Partial<Record<EventName, ReactNode[]>>;
  /** Events to point out. They are shown even if they are off the main line, as are those with hooks. */
  marked?: readonly EventName[];
  run?: Lighting;
  /** Each event has its hooks in one row. */
  isFolded?: boolean;
  /** Draws an event's name, as a link or a button. */
  nameOf?: (event: EventName) => ReactNode;
}

/** A hook in a picture that is only looked at. */
export function HookNote({ sentence }: { sentence: string }): ReactNode {
  return (
    <li className={clsx(CARD, "px-2.5 py-1.5 font-medium")}>
      <RichText plain text={sentence} />
    </li>
  );
}

function Caption({ event, run }: { event: EventName; run: Lighting }): ReactNode {
  const isStop = isStoppedAt(event, run);
  const stopped = EVENTS[event].sendsBack && run.verdicts.get(event) === "blocked" ? "Sent back here" : "Stopped here";
  return (
    <p className="line-clamp-2 min-w-0 text-[0.6875rem]/4 text-muted lg:mt-1 lg:pl-2 lg:contain-inline-size crowded:hidden">
      {MAIN_LINE[event] ?? EVENTS[event].when}
      {isStop && <span className="font-medium text-danger"> · {stopped}</span>}
    </p>
  );
}

/** The lifecycle from left to right. It takes no store, so a server can draw it. */
export function LifecyclePicture(props: LifecyclePictureProps): ReactNode {
  const { hooks = {}, marked = [], run = UNLIT, isFolded, nameOf } = props;
  const events = EVENT_NAMES.filter(
    (event) => MAIN_LINE[event] || hooks[event] || marked.includes(event) || event === run.current,
  );
  const counts = events.map((event) => hooks[event]?.length ?? 0);
  const isCrowded = isFolded || isCrowdedBy(counts);

  const columns = events.map((event, position): Column => {
    const cards = hooks[event] ?? [];
    const own = lanesFor(cards.length);
    const content = (
      <div
        role="group"
        aria-label={event}
        data-event={event}
        className="group/event relative min-w-0 rounded-lg pb-2 data-drop:bg-accent/10 lg:px-2 lg:pt-17 crowded:px-1.25 crowded:pt-10"
      >
        <div className="max-lg:flex max-lg:items-center max-lg:gap-2 max-lg:*:first:shrink-0">
          <Station {...{ event, run, position }} isMarked={marked.includes(event)}>
            {nameOf?.(event) ?? <span className={EVENT_NAME}>{event}</span>}
          </Station>
          <Caption event={event} run={run} />
        </div>
        {own > 0 && (
          <ul
            data-rows={Math.ceil(cards.length / own)}
            style={{ gridTemplateColumns: `repeat(${own}, minmax(0, 1fr))` }}
            className="relative mt-2 flex flex-col gap-1 before:absolute before:-top-2 before:left-3 before:h-2 before:w-px before:bg-line-strong lg:grid lg:not-in-data-crowded:mt-1.5 lg:not-in-data-crowded:before:hidden folded:flex folded:flex-row folded:gap-0.5"
          >
            {cards}
          </ul>
        )}
      </div>
    );
    const least = Math.max(own * (isCrowded ? 7.25 : 10), event.length * LETTER_REM + (isCrowded ? 2.9 : 4.5));
    const width = own > 0 ? `minmax(${least}rem, ${own}fr)` : "minmax(max-content, 0.7fr)";
    return { key: event, loop: EVENTS[event].loop, width, content };
  });
  return (
    <div data-crowded={isCrowded || undefined} data-folded={isFolded || undefined} className="relative">
      <Sideways>
        <Loops columns={columns} />
      </Sideways>
    </div>
  );
}
