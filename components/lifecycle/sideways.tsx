"use client";
import clsx from "clsx";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { watchView } from "@/components/ui/watch-view";

const SIDES = {
  earlier: { Icon: ChevronLeft, step: -1, look: "left-0 bg-linear-to-r", order: "" },
  later: { Icon: ChevronRight, step: 1, look: "right-0 justify-end bg-linear-to-l", order: "flex-row-reverse" },
};
type Side = keyof typeof SIDES;

/** How many events lie beyond each edge, wholly or in part. */
function beyond(scroller: HTMLElement): Record<Side, number> {
  const { left, right } = scroller.getBoundingClientRect();
  const boxes = Array.from(scroller.querySelectorAll("[data-event]"), (event) => event.getBoundingClientRect());
  return {
    earlier: boxes.filter((box) => box.left < left - 4).length,
    later: boxes.filter((box) => box.right > right + 4).length,
  };
}

function Edge({ side, count, scroller }: { side: Side; count: number; scroller: HTMLElement | null }): ReactNode {
  const { Icon, step, look, order } = SIDES[side];
  if (count === 0) return null;
  return (
    <div
      className={clsx(
        "pointer-events-none absolute inset-y-0 z-10 flex w-24 items-end from-canvas from-15% pb-2",
        look,
      )}
    >
      {/* The Tab key reaches every event by itself. */}
      <button
        type="button"
        tabIndex={-1}
        aria-label={`${count} more: scroll to the ${side} events`}
        onClick={() => scroller?.scrollBy({ left: step * 0.7 * scroller.clientWidth })}
        className={clsx(
          "pointer-events-auto flex h-6.5 items-center gap-0.5 rounded-full border border-accent/40 bg-raised px-2 text-xs font-medium whitespace-nowrap text-accent shadow-float hover:bg-accent-soft",
          order,
        )}
      >
        <Icon aria-hidden className="size-3.5" />
        {count} more
      </button>
    </div>
  );
}

/** Scrolls a lifecycle that is too wide, and says at each edge how much lies beyond it. */
export function Sideways({ children }: { children: ReactNode }): ReactNode {
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const [earlier, setEarlier] = useState(0);
  const [later, setLater] = useState(0);

  useEffect(() => {
    if (!scroller) return undefined;
    return watchView(scroller, () => {
      const counts = beyond(scroller);
      setEarlier(counts.earlier);
      setLater(counts.later);
    });
  }, [scroller, children]);

  return (
    <>
      <div
        ref={setScroller}
        className="relative isolate scroll-px-24 overflow-x-auto overscroll-x-contain [scrollbar-width:none] motion-safe:scroll-smooth"
      >
        {children}
      </div>
      <Edge side="earlier" count={earlier} scroller={scroller} />
      <Edge side="later" count={later} scroller={scroller} />
    </>
  );
}
