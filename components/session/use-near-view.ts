import { useEffect, useRef, useState, type RefObject } from "react";

interface Watcher {
  observer: IntersectionObserver;
  listeners: Map<Element, (entry: IntersectionObserverEntry) => void>;
}

const watchers = new WeakMap<Element, Watcher>();

function watcherOf(root: Element): Watcher {
  const known = watchers.get(root);
  if (known) return known;
  const listeners: Watcher["listeners"] = new Map();
  const tell = (entries: IntersectionObserverEntry[]): void =>
    entries.forEach((entry) => listeners.get(entry.target)?.(entry));
  const watcher = { listeners, observer: new IntersectionObserver(tell, { root, rootMargin: "240px" }) };
  watchers.set(root, watcher);
  return watcher;
}

interface NearView<Row> {
  ref: RefObject<Row | null>;
  isDrawn: boolean;
  /** For a row that is not drawn, the height that keeps its place. */
  height: number | undefined;
}

/** Lets a row of a long list draw its content only near the view of the `data-long-list` that scrolls it. */
export function useNearView<Row extends HTMLElement>(isAlwaysDrawn: boolean, likelyHeight: number): NearView<Row> {
  const ref = useRef<Row>(null);
  const [isNear, setNear] = useState(false);
  const [lastHeight, setLastHeight] = useState(likelyHeight);

  useEffect(() => {
    const row = ref.current;
    const root = row?.closest("[data-long-list]");
    if (!row || !root) return undefined;
    const { observer, listeners } = watcherOf(root);
    listeners.set(row, ({ isIntersecting, boundingClientRect }) => {
      setNear(isIntersecting || row.contains(document.activeElement));
      if (!isIntersecting && boundingClientRect.height > 0) setLastHeight(Math.round(boundingClientRect.height));
    });
    observer.observe(row);
    return () => {
      observer.unobserve(row);
      listeners.delete(row);
    };
  }, []);

  const isDrawn = isAlwaysDrawn || isNear;
  return { ref, isDrawn, height: isDrawn ? undefined : lastHeight };
}
