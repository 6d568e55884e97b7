import type { ReactNode } from "react";
import { EVENT_NAME, HookNote, LifecyclePicture } from "@/components/lifecycle/lifecycle-picture";
import type { Lighting } from "@/components/lifecycle/lighting";
import { groupBy } from "@/lib/claude/group-by";
import type { EventName } from "@/lib/claude/protocol/events";
import { publicPath } from "@/lib/sandbox/public-path";

interface LifecycleFigureProps {
  caption: string;
  marked?: readonly EventName[];
  hooks?: readonly { event: string; sentence: string }[];
  run?: Lighting;
  className?: string;
}

const linkTo = (event: EventName): ReactNode => (
  <a href={publicPath(`events/${event}/`)} className={`${EVENT_NAME} hover:underline`}>
    {event}
  </a>
);

/** The lifecycle on a reading page. Each event leads to its page in the reference. */
export function LifecycleFigure({ caption, marked, hooks = [], run, className = "" }: LifecycleFigureProps): ReactNode {
  const notes = Array.from(
    groupBy(hooks, ({ event }) => event),
    ([event, onEvent]) => [event, onEvent.map(({ sentence }, index) => <HookNote key={index} sentence={sentence} />)],
  );
  return (
    <figure className={`flex min-w-0 flex-col gap-2 ${className}`}>
      <LifecyclePicture hooks={Object.fromEntries(notes)} marked={marked} run={run} nameOf={linkTo} />
      <figcaption className="text-xs text-muted lg:text-center">{caption}</figcaption>
    </figure>
  );
}
