import { useEffect, useState } from "react";
import { watchView } from "@/components/ui/watch-view";

/** Scrolling redraws once in this many pixels. */
const STRIDE = 300;

/** The width that `scroller` has for its tracks, and the stretch of them that is in or near view. */
export function useViewport(scroller: HTMLElement | null): { room: number; from: number; to: number } {
  const [room, setRoom] = useState(0);
  const [left, setLeft] = useState(0);

  useEffect(() => {
    if (!scroller) return undefined;
    return watchView(scroller, () => {
      const names = scroller.querySelector<HTMLElement>("[data-names]")?.offsetWidth ?? 0;
      setRoom(Math.max(0, scroller.clientWidth - names));
      setLeft(Math.floor(scroller.scrollLeft / STRIDE) * STRIDE);
    });
  }, [scroller]);

  return { room, from: left - STRIDE, to: left + room + 2 * STRIDE };
}
