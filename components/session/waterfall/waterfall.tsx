import clsx from "clsx";
import { ChevronDown, ChevronRight, ZoomIn, ZoomOut } from "lucide-react";
import {
  memo,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type CSSProperties,
  type MouseEvent,
  type ReactNode,
} from "react";
import { IconButton } from "@/components/ui/button";
import { axisOf, columnsOf, readableWidth, stepAt } from "@/lib/check/waterfall/axis";
import { barsOf } from "@/lib/check/waterfall/bars";
import { lanesOf } from "@/lib/check/waterfall/lanes";
import { ticksOf } from "@/lib/check/waterfall/ticks";
import type { Step } from "@/lib/claude/session/trace";
import { pauseOn, useCurrentStep } from "../playback";
import { LaneRow, NAME_CELL } from "./lane-row";
import { Legend } from "./legend";
import { Playhead, StepSlider } from "./scrubber";
import { GridLines, TimeAxis } from "./time-axis";
import { useViewport } from "./use-viewport";

/** Room for the last bar's label, and for the playhead's handle. */
const END_MARGIN = 56;
const MOST_ZOOM = 8;
/** However little room there is, the first hooks show below the three lanes of every session. */
const LANES_IN_VIEW = 7;

export const Waterfall = memo(function Waterfall({ steps }: { steps: Step[] }): ReactNode {
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const [zoom, setZoom] = useState(1);
  const [showsLanes, setShowsLanes] = useState(true);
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

  return (
    <section
      ref={setScroller}
      aria-label="Waterfall"
      onClick={pointAt}
      style={{ "--lanes": Math.min(lanes.length, LANES_IN_VIEW) } as CSSProperties}
      className={clsx(
        "isolate max-h-80 overflow-auto border-y border-b-line-strong select-none @4xl:max-h-[56%]",
        showsLanes ? "@4xl:min-h-[calc(var(--lanes)*1.5rem+2rem)]" : "shrink-0",
      )}
    >
      <div
        style={{ width: `calc(var(--names) + ${Math.floor(width) + END_MARGIN}px)` }}
        className="relative min-w-full overflow-clip"
      >
        <div className="group/axis sticky top-0 z-30 flex h-7 border-b bg-canvas text-[0.6875rem] text-muted">
          <div data-names className={clsx(NAME_CELL, "flex items-center bg-canvas! pr-1 pl-1.75")}>
            <StepSlider steps={steps} onZoom={zoomBy} />
            <IconButton
              icon={showsLanes ? ChevronDown : ChevronRight}
              label={showsLanes ? "Hide the lanes" : "Show the lanes"}
              className="relative mr-0.5"
              onClick={() => setShowsLanes(!showsLanes)}
            />
            <Legend className="@max-4xl:hidden" />
            <span className="grow" />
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
          <TimeAxis ticks={ticks} handleAt={axis.steps.at(current ?? -1)?.right} onScrub={pointAt} />
        </div>
        <GridLines ticks={ticks} />
        <ul aria-label="Lanes" hidden={!showsLanes}>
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
