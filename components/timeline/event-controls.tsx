import clsx from "clsx";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import * as actions from "@/components/store/hook-actions";
import { Notice } from "@/components/ui/notice";
import { Code } from "@/components/ui/rich-text";
import { EVENTS, isEventName, type EventName } from "@/lib/claude/protocol/events";
import { cardsOf } from "./hook-card";
import type { ShownHook } from "./use-hooks";

interface ControlProps {
  event: EventName;
  className: string;
}

export function TryEventButton({ event, isCurrent, className }: ControlProps & { isCurrent: boolean }): ReactNode {
  const { when, blocks } = EVENTS[event];
  return (
    <button
      type="button"
      title={`Try ${event}. ${when}. ${blocks ? "A hook can block it." : "A hook cannot block it."}`}
      aria-current={isCurrent ? "step" : undefined}
      onClick={() => actions.tryEvent(event)}
      className={clsx("hover:text-accent", className)}
    >
      {event}
    </button>
  );
}

export function AddHookButton({ event, className }: ControlProps): ReactNode {
  const label = `Add a hook to ${event}`;
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      onClick={() => actions.add(event)}
      className={clsx(
        "grid size-6 shrink-0 place-items-center text-muted hover:bg-accent-soft hover:text-accent",
        className,
      )}
    >
      <Plus aria-hidden className="size-3" strokeWidth={2.5} />
    </button>
  );
}

/** Hooks under a name that is no event have no place in the picture. */
export function Strays({ hooks }: { hooks: Map<string, ShownHook[]> }): ReactNode {
  const strays = [...hooks].filter(([event]) => !isEventName(event));
  return (
    <div className="flex max-h-24 shrink-0 flex-wrap gap-x-4 gap-y-1 overflow-auto px-3 pb-2 empty:hidden">
      {strays.map(([event, list]) => (
        <div key={event} className="flex flex-wrap items-center gap-1.5">
          <Notice tone="warn">
            <Code>{event}</Code> is not an event, so these never run.
          </Notice>
          <ul className="flex flex-wrap gap-1 *:w-52">{cardsOf(list, ({ label }) => ({ detail: label }))}</ul>
        </div>
      ))}
    </div>
  );
}
