import clsx from "clsx";
import type { ReactNode } from "react";
import { CARDS_IN_LANE } from "@/components/lifecycle/layout";
import { EVENT_NAME, LifecyclePicture } from "@/components/lifecycle/lifecycle-picture";
import type { Lighting } from "@/components/lifecycle/lighting";
import { usePlayground } from "@/components/store/playground";
import type { EventName } from "@/lib/claude/protocol/events";
import { hookKey } from "@/lib/claude/settings/hook-ref";
import { AddHookButton, TryEventButton } from "./event-controls";
import { cardsOf } from "./hook-card";
import type { ShownHook } from "./use-hooks";

/** As many as a laptop's screen holds side by side. */
const LANES_ON_SCREEN = 8;

// A crowded band shows the + of the event that has the pointer or the focus, over the rail.
const ADD = clsx(
  "rounded-r-full border-l border-current/15 pr-0.5",
  "crowded:absolute crowded:left-full crowded:z-10 crowded:rounded-full crowded:border crowded:bg-raised crowded:pr-0",
  "crowded:in-data-stopped:ml-3.5",
  // The last has no rail to spare.
  "crowded:in-data-[event=SessionEnd]:-ml-2.25 crowded:in-data-[event=SessionEnd]:w-5",
  "crowded:pointer-fine:not-group-focus-within/event:not-group-hover/event:opacity-0",
);

export interface ViewProps {
  hooks: Map<string, ShownHook[]>;
  run: Lighting;
  /** Where the recipe under the pointer belongs. */
  marked: readonly EventName[];
}

const smallPrint = ({ matcher, label, layer }: ShownHook): { detail: string } => ({
  detail: [matcher, !/\s/.test(label) && label, layer !== "project" && layer].filter(Boolean).join(" · "),
});

/** At most `room` cards. The selected hook is always one of them, and the last leads to the others. */
function fitted(hooks: ShownHook[], room: number, selected: string | null): ReactNode[] {
  const cards = cardsOf(hooks, smallPrint);
  if (cards.length <= room) return cards;
  const shown = cards.slice(0, room - 1);
  const position = hooks.findIndex(({ key }) => key === selected);
  const more = (
    <li key="more" className="grid">
      <button
        type="button"
        onClick={() => usePlayground.getState().showMap(true)}
        className="min-h-7 min-w-6 rounded-lg folded:min-h-6 border border-dashed border-line-strong text-[0.6875rem] text-muted hover:text-accent"
      >
        <span aria-hidden className="hidden folded:inline">
          +
        </span>
        {cards.length - shown.length} <span className="folded:sr-only">more in the map</span>
      </button>
    </li>
  );
  return [...(position < shown.length ? shown : shown.with(-1, cards[position])), more];
}

/** The lifecycle across the top of the playground. */
export function Band({ hooks, run, marked, isFolded }: ViewProps & { isFolded: boolean }): ReactNode {
  const selected = usePlayground(({ selection }) => selection && hookKey(selection));
  const busy = [...hooks.values()].filter(({ length }) => length > CARDS_IN_LANE).length;
  const lanes = Math.max(2, 1 + Math.floor((LANES_ON_SCREEN - 2 - hooks.size) / Math.max(busy, 1)));
  const cards = Array.from(hooks, ([event, list]) => [event, fitted(list, lanes * CARDS_IN_LANE, selected)]);
  const nameOf = (event: EventName): ReactNode => (
    <>
      <TryEventButton
        event={event}
        isCurrent={run.current === event}
        className={`${EVENT_NAME} pr-1.5! crowded:pr-2!`}
      />
      <AddHookButton event={event} className={ADD} />
    </>
  );
  return <LifecyclePicture hooks={Object.fromEntries(cards)} {...{ run, marked, isFolded, nameOf }} />;
}
