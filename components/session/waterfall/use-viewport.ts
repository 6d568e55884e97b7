import { useEffect, useState } from "react";

/** Scrolling redraws once in this many pixels. */
const STRIDE = 300;

/** The width that `scroller` has for its tracks, and the stretch of them that is in or near view. */
export function useViewport(scroller: HTMLElement | null): { room: number; from: number; to: number } {
  const [room, setRoom] = useState(0);
  const [left, setLeft] = useState(0);

  useEffect(() => {
    if (!scroller) return undefined;
    function measure(): void {
      const names = scroller?.querySelector<HTMLElement>("[data-names]")?.offsetWidth ?? 0;
      setRoom(Math.max(0, (scroller?.clientWidth ?? 0) - names));
      setLeft(Math.floor((scroller?.scrollLeft ?? 0) / STRIDE) * STRIDE);
    }
    const observer = new ResizeObserver(measure);
    observer.observe(scroller);
    scroller.addEventListener("scroll", measure, { passive: true });
    return () => {
      observer.disconnect();
      scroller.removeEventListener("scroll", measure);
    };
  }, [scroller]);

  return { room, from: left - STRIDE, to: left + room + 2 * STRIDE };
}
