/** Calls `measure` at first, and whenever `scroller` is scrolled or resized. Returns a function that stops this. */
export function watchView(scroller: HTMLElement, measure: () => void): () => void {
  const observer = new ResizeObserver(measure);
  observer.observe(scroller);
  scroller.addEventListener("scroll", measure, { passive: true });
  return () => {
    observer.disconnect();
    scroller.removeEventListener("scroll", measure);
  };
}
