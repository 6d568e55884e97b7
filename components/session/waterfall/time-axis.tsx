import clsx from "clsx";
import type { PointerEvent, ReactNode } from "react";
import { durationOf } from "@/lib/check/waterfall/duration";
import type { Tick } from "@/lib/check/waterfall/ticks";

interface TimeAxisProps {
  ticks: Tick[];
  /** Where the playhead's handle stands. */
  handleAt: number | undefined;
  onScrub: (event: PointerEvent) => void;
}

export function TimeAxis({ ticks, handleAt, onScrub }: TimeAxisProps): ReactNode {
  function drag(event: PointerEvent): void {
    if (event.type === "pointerdown" && event.button === 0) event.currentTarget.setPointerCapture(event.pointerId);
    if (event.currentTarget.hasPointerCapture(event.pointerId)) onScrub(event);
  }

  return (
    <div
      aria-hidden
      data-track
      title="Drag to scrub. Then ← and → step, Space plays, and Esc shows the whole run."
      onPointerDown={drag}
      onPointerMove={drag}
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
          {durationOf(seconds)}
        </span>
      ))}
      <span
        style={{ left: handleAt }}
        className="absolute bottom-0 -ml-1.5 h-3.5 w-2.5 rounded-t-sm rounded-b-full bg-accent outline-offset-1 outline-accent transition-[left] group-has-[input:focus-visible]/axis:outline-2"
      />
    </div>
  );
}

export function GridLines({ ticks }: Pick<TimeAxisProps, "ticks">): ReactNode {
  return (
    <div aria-hidden className="absolute inset-y-0 left-(--names)">
      {ticks.map(
        ({ x }) => x > 0 && <span key={x} style={{ left: x }} className="absolute inset-y-0 border-l border-line/70" />,
      )}
    </div>
  );
}
