import clsx from "clsx";
import { ZoomIn, ZoomOut } from "lucide-react";
import {
  memo,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type MouseEvent,
  type PointerEvent,
  type ReactNode,
} from "react";
import { IconButton } from "@/components/ui/button";
import { axisOf, columnsOf, readableWidth, stepAt } from "@/lib/check/waterfall/axis";
import { barsOf } from "@/lib/check/waterfall/bars";
import { durationOf } from "@/lib/check/waterfall/duration";
import { lanesOf } from "@/lib/check/waterfall/lanes";
import { ticksOf } from "@/lib/check/waterfall/ticks";
import type { Step } from "@/lib/claude/session/trace";
import { pauseOn, useCurrentStep } from "../playback";
import { LaneRow, NAME_CELL } from "./lane-row";
import { Legend } from "./legend";
import { Playhead, PlayheadHandle, StepSlider } from "./scrubber";
import { useViewport } from "./use-viewport";

/** Room for the last bar's label, and for the playhead's handle. */
const END_MARGIN = 56;
const MOST_ZOOM = 8;

const tickLabel = (seconds: number): string => (seconds % 1 === 0 ? durationOf(seconds) : `${seconds} s`);

export const Waterfall = memo(function Waterfall({ steps }: { steps: Step[] }): ReactNode {
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const [zoom, setZoom] = useState(1);
  const current = useCurrentStep(steps);
  const centre = useRef<number>(undefined);
  const { room, from, to } = useViewport(scroller);
  const columns = useMemo(() => columnsOf(steps), [steps]);
  const fitting = Math.max(room - END_MARGIN, 1);
  const usual = Math.max(fitting, readableWidth(columns));
  const width = Math.max(fitting, usual * zoom);
  const axis = useMemo(() => axisOf(columns, width), [columns, width]);
  const lanes = useMemo(() => lanesOf(barsOf(steps, axis), width + END_MARGIN), [steps, axis, width]);
  const ticks = useMemo(() => ticksOf(axis), [axis]).filter(({ x }) => x >= from && x <= to);

  function zoomBy(factor: number): void {
    centre.current = ((scroller?.scrollLeft ?? 0) + room / 2) / width;
    setZoom(Math.min(MOST_ZOOM, Math.max(fitting, width * factor) / usual));
  }

  useLayoutEffect(() => {
    if (centre.current !== undefined) scroller?.scrollTo({ left: centre.current * width - room / 2 });
    centre.current = undefined;
  }, [scroller, width, room]);

  function pointAt({ target, clientX }: MouseEvent): void {
    const track = target instanceof Element && target.closest("[data-track]");
    if (!track) return;
    const step = target.closest<HTMLElement>("[data-step]")?.dataset.step;
    pauseOn(step ? Number(step) : stepAt(axis, clientX - track.getBoundingClientRect().left));
    scroller?.querySelector("input")?.focus({ preventScroll: true });
  }

  function scrub(event: PointerEvent): void {
    if (event.type === "pointerdown" && event.button === 0) event.currentTarget.setPointerCapture(event.pointerId);
    if (event.currentTarget.hasPointerCapture(event.pointerId)) pointAt(event);
  }

  return (
    <section
      ref={setScroller}
      aria-label="Waterfall"
      onClick={pointAt}
      className="isolate max-h-80 overflow-auto border-y border-b-line-strong select-none @4xl:max-h-[56%] @4xl:min-h-28"
    >
      <div
        style={{ width: `calc(var(--names) + ${Math.floor(width) + END_MARGIN}px)` }}
        className="relative min-w-full overflow-clip"
      >
        <div className="group/axis sticky top-0 z-30 flex h-7 border-b bg-canvas text-[0.6875rem] text-muted">
          <div data-names className={clsx(NAME_CELL, "flex items-center bg-canvas! pr-1 pl-3")}>
            <StepSlider steps={steps} onZoom={zoomBy} />
            <Legend className="@max-4xl:hidden" />
            <span className="grow @4xl:invisible">Clock</span>
            <IconButton
              icon={ZoomOut}
              label="Zoom out"
              className="relative"
              disabled={width <= fitting + 1}
              onClick={() => zoomBy(1 / 2)}
            />
            <IconButton
              icon={ZoomIn}
              label="Zoom in"
              className="relative"
              disabled={zoom >= MOST_ZOOM}
              onClick={() => zoomBy(2)}
            />
          </div>
          <div
            aria-hidden
            data-track
            onPointerDown={scrub}
            onPointerMove={scrub}
            className="relative grow cursor-ew-resize touch-none"
          >
            {ticks.map(({ x, seconds }) => (
              <span
                key={seconds}
                style={{ left: x }}
                className={clsx(
                  "absolute top-1.5 bottom-0 pl-1 whitespace-nowrap tabular-nums",
                  x > 0 && "border-l border-line-strong",
                )}
              >
                {tickLabel(seconds)}
              </span>
            ))}
            <PlayheadHandle x={axis.steps.at(current ?? -1)?.right} />
          </div>
        </div>
        <div aria-hidden className="absolute inset-y-0 left-(--names)">
          {ticks.map(
            ({ x, seconds }) =>
              x > 0 && (
                <span key={seconds} style={{ left: x }} className="absolute inset-y-0 border-l border-line/70" />
              ),
          )}
        </div>
        <ul aria-label="Lanes">
          {lanes.map((lane, index) => (
            <LaneRow
              key={lane.key}
              {...{ lane, from, to, current }}
              isFirstHook={Boolean(lane.hook) && !lanes[index - 1]?.hook}
            />
          ))}
        </ul>
        <Playhead {...{ current, axis, scroller, room }} />
      </div>
    </section>
  );
});
