import clsx from "clsx";
import { Shield } from "lucide-react";
import type { ReactNode } from "react";
import type { Stage } from "@/components/lifecycle/layout";
import { Dot } from "@/components/lifecycle/station";
import { EVENTS, type EventName } from "@/lib/claude/protocol/events";
import type { ViewProps } from "../band";
import { AddHookButton, TryEventButton } from "../event-controls";
import { cardsOf } from "../hook-card";
import { detailOf, replayNote, type MapFacts } from "./facts";

interface StageProps extends Omit<ViewProps, "hooks"> {
  stage: Stage;
  facts: MapFacts;
  /** There is room to explain each event. */
  isRoomy: boolean;
}

function EventStop({ event, isRoomy, facts, run, marked }: StageProps & { event: EventName }): ReactNode {
  const { when, blocks } = EVENTS[event];
  const hooks = facts.hooks.get(event) ?? [];
  const isMarked = marked.includes(event);
  return (
    <div
      role="group"
      aria-label={event}
      data-event={event}
      className={clsx(
        "group/event relative rounded-lg pl-6 before:absolute before:top-0 before:left-3 before:h-1.5 before:w-px before:bg-line-strong after:absolute after:top-4.5 after:bottom-0 after:left-3 after:w-px after:bg-line-strong last:after:hidden data-drop:bg-accent/10",
        isMarked && "bg-accent/10",
        (isRoomy || hooks.length > 0) && "pb-1.5",
      )}
    >
      <div className="flex h-6 items-center gap-1">
        <span className="absolute left-[6.5px] flex">
          <Dot verdict={run.verdicts.get(event)} isLit={isMarked || hooks.length > 0} />
        </span>
        <TryEventButton
          event={event}
          isCurrent={run.current === event}
          className={clsx(
            "h-6 min-w-0 truncate rounded text-xs",
            hooks.length > 0 ? "font-semibold" : "font-medium text-ink/75",
          )}
        />
        {blocks && <Shield aria-hidden className="size-2.5 shrink-0 text-muted" />}
        <span className="sr-only">{blocks ? "can block" : "cannot block"}</span>
        <AddHookButton
          event={event}
          className="ml-auto rounded-md group-focus-within/event:opacity-100 group-hover/event:opacity-100 lg:pointer-fine:absolute lg:pointer-fine:right-0 lg:pointer-fine:bg-raised lg:pointer-fine:opacity-0"
        />
      </div>
      <p className={clsx("-mt-0.5 text-[0.6875rem]/3.75 text-muted", !isRoomy && "lg:sr-only")}>{when}</p>
      {hooks.length > 0 && (
        <ul
          className={clsx(
            "grid grid-cols-[repeat(auto-fit,minmax(min(11rem,100%),1fr))] gap-1",
            isRoomy ? "mt-1" : "max-lg:mt-1",
          )}
        >
          {cardsOf(hooks, (hook) => ({ detail: detailOf(hook), note: replayNote(facts, hook), spellsOut: isRoomy }))}
        </ul>
      )}
    </div>
  );
}

/** A stage on the rail, with its events on a line that runs down from it. */
export function StageColumn(props: StageProps): ReactNode {
  const { stage } = props;
  return (
    <div className="relative min-w-0 pb-3 lg:px-2 lg:pt-17">
      <div className="relative flex after:absolute after:top-full after:left-3 after:h-2 after:w-px after:bg-line-strong mb-2">
        <span className="absolute -inset-x-2 top-3 h-0.5 bg-line-strong/70 max-lg:hidden" />
        <h3 className="relative truncate rounded-full border border-line-strong/80 bg-raised px-2.5 text-xs/6 font-semibold shadow-xs">
          {stage.title}
        </h3>
      </div>
      {stage.events.map((event) => (
        <EventStop key={event} {...props} event={event} />
      ))}
    </div>
  );
}
