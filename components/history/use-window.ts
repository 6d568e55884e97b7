import { useEffect, useState } from "react";
import { watchView } from "@/components/ui/watch-view";

/** Drawn beyond each edge, so that scrolling and the Tab key always have somewhere to go. */
const SPARE_ROWS = 12;

/** Which of many equally tall rows are in or near the view of `scroller`. */
export function useWindow(
  scroller: HTMLElement | null,
  count: number,
  rowHeight: number,
): { from: number; to: number } {
  const [top, setTop] = useState(0);
  const [fitting, setFitting] = useState(0);

  useEffect(() => {
    if (!scroller) return undefined;
    return watchView(scroller, () => {
      setTop(Math.floor(scroller.scrollTop / rowHeight));
      setFitting(Math.ceil(scroller.clientHeight / rowHeight));
    });
  }, [scroller, rowHeight]);

  const first = Math.min(top, count - fitting);
  return { from: Math.max(0, first - SPARE_ROWS), to: Math.min(count, Math.max(first, 0) + fitting + SPARE_ROWS) };
}
