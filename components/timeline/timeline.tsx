"use client";
import { useCallback, useEffect, useMemo, useRef, useState, type ReactNode } from "react";
import { useRun } from "@/components/store/run";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Code } from "@/components/ui/rich-text";
import { CLAUDE_CODE_VERSION, EVENT_NAMES, EVENTS, isEventName, type EventName } from "@/lib/claude/protocol/events";
import type { HookRef } from "@/lib/claude/settings/hook-ref";
import { EventRow, FoldRow } from "./event-row";
import { lifecycle, type Item, type Loop } from "./layout";
import { lightingOf, railAt } from "./lighting";
import { MoveDialog } from "./move-dialog";
import { LoopFrame } from "./rail";
import { useCards } from "./use-cards";

function eventsIn(item: Item): EventName[] {
  if (item.kind === "loop") return item.items.flatMap(eventsIn);
  return item.kind === "fold" ? item.events : [item.event];
}

export function Timeline(): ReactNode {
  const root = useRef<HTMLElement>(null);
  const [unfolded, setUnfolded] = useState<readonly EventName[]>([]);
  const [moving, setMoving] = useState<HookRef>();
  const trace = useRun((state) => state.trace);
  const stepIndex = useRun((state) => state.stepIndex);
  const lighting = useMemo(() => lightingOf(trace, stepIndex), [trace, stepIndex]);

  // Once the rows are redrawn, the keyboard goes on from the event's selected hook, or else from the event.
  const focusNear = useCallback((event: string) => {
    requestAnimationFrame(() => {
      const row = root.current?.querySelector(`[data-event="${CSS.escape(event)}"]`) ?? root.current;
      (row?.querySelector<HTMLElement>("[aria-current=true]") ?? row?.querySelector("button"))?.focus();
    });
  }, []);
  const cards = useCards(lighting, { onMove: setMoving, onDisplace: focusNear });

  useEffect(() => {
    if (stepIndex !== undefined)
      root.current?.querySelector("[aria-current=step]")?.scrollIntoView({ block: "nearest" });
  }, [stepIndex]);

  function draw(item: Item): ReactNode {
    if (item.kind === "loop") return drawLoop(item);
    if (item.kind === "event") {
      return (
        <EventRow key={item.event} event={item.event} lighting={lighting}>
          {cards.get(item.event) ?? []}
        </EventRow>
      );
    }
    const open = (): void => {
      setUnfolded([...unfolded, ...item.events]);
      focusNear(item.events[0] ?? "");
    };
    return <FoldRow key={item.events[0]} events={item.events} lighting={lighting} onOpen={open} />;
  }

  function drawLoop(loop: Loop): ReactNode {
    const rails = eventsIn(loop).map((event) => railAt(event, lighting));
    return (
      <LoopFrame key={loop.name} name={loop.name} entered={rails[0] !== "ahead"} left={rails.at(-1) === "passed"}>
        {loop.items.map(draw)}
      </LoopFrame>
    );
  }

  const inView = (event: EventName): boolean =>
    EVENTS[event].common || cards.has(event) || unfolded.includes(event) || event === lighting.current;
  const strays = [...cards].filter(([event]) => !isEventName(event));

  return (
    <nav ref={root} aria-label="Lifecycle" className="flex min-h-full flex-col pt-1.5">
      {strays.map(([event, list]) => (
        <div key={event} className="mx-2 mb-2 flex flex-col gap-1">
          <Notice tone="warn">
            <Code>{event}</Code> is not an event, so these never run.
          </Notice>
          <ul className="flex flex-col gap-1">{list}</ul>
        </div>
      ))}
      {drawLoop(lifecycle(inView))}
      <div className="mt-auto flex items-center justify-between gap-2 py-1.5 pr-2 pl-3 text-xs text-muted">
        <span>Claude Code {CLAUDE_CODE_VERSION}</span>
        <Button size="sm" variant="ghost" onClick={() => setUnfolded(unfolded.length > 0 ? [] : EVENT_NAMES)}>
          {unfolded.length > 0 ? "Fold rare events" : `Show all ${EVENT_NAMES.length} events`}
        </Button>
      </div>
      {moving && <MoveDialog hook={moving} onClose={() => setMoving(undefined)} />}
    </nav>
  );
}
