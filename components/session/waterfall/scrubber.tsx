import { useEffect, type KeyboardEvent, type ReactNode } from "react";
import type { Axis } from "@/lib/check/waterfall/axis";
import type { Step } from "@/lib/claude/session/trace";
import { pauseOn, togglePlay, useCurrentStep } from "../playback";
import { ROW_HEIGHT } from "./bar";

/** The keyboard's hold on the playhead. The pointer's is the axis itself, whose steps are not evenly spaced. */
export function StepSlider({ steps, onZoom }: { steps: Step[]; onZoom: (factor: number) => void }): ReactNode {
  const position = useCurrentStep(steps) ?? steps.length - 1;

  function onKeyDown(event: KeyboardEvent): void {
    const action = {
      " ": () => togglePlay(steps),
      Escape: () => pauseOn(undefined),
      "+": () => onZoom(2),
      "=": () => onZoom(2),
      "-": () => onZoom(1 / 2),
    }[event.key];
    if (!action || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  }

  return (
    <input
      type="range"
      aria-label="Step"
      aria-valuetext={`${position + 1} of ${steps.length}: ${steps[position]?.summary}`}
      aria-keyshortcuts="Space Escape"
      min={0}
      max={steps.length - 1}
      value={position}
      onChange={({ target }) => pauseOn(target.valueAsNumber)}
      onKeyDown={onKeyDown}
      className="pointer-events-none absolute inset-0 size-full opacity-0"
    />
  );
}

interface PlayheadProps {
  current: number | undefined;
  axis: Axis;
  scroller: HTMLElement | null;
  room: number;
}

/** Marks the current step across all lanes, veils what is still to come, and keeps itself in view. */
export function Playhead({ current, axis, scroller, room }: PlayheadProps): ReactNode {
  const column = axis.steps[current ?? -1];
  const { left, right } = column ?? {};

  useEffect(() => {
    if (!scroller || left === undefined || right === undefined) return;
    const isInView = right > scroller.scrollLeft && Math.min(right, left + room / 4) <= scroller.scrollLeft + room;
    if (!isInView) scroller.scrollTo({ left: left - room / 3 });
  }, [scroller, left, right, room]);

  useEffect(() => {
    const bar = scroller && [...scroller.querySelectorAll(`[data-step="${current}"]`)].at(-1);
    if (!bar) return;
    const [lane, view] = [bar.getBoundingClientRect(), scroller.getBoundingClientRect()];
    const below = lane.bottom + ROW_HEIGHT / 2 - (view.top + scroller.clientHeight);
    const above = lane.top - 2 * ROW_HEIGHT - view.top;
    scroller.scrollBy({ top: Math.max(below, Math.min(above, 0)) });
  }, [scroller, current]);

  if (!column) return null;
  return (
    <div aria-hidden className="pointer-events-none absolute inset-y-0 right-0 left-(--names) z-10 flex">
      <div style={{ width: column.left }} className="shrink-0 transition-[width]" />
      <div
        style={{ width: column.right - column.left }}
        className="shrink-0 border-r-2 border-accent bg-accent/10 transition-[width]"
      />
      <div className="grow bg-surface/60" />
    </div>
  );
}
