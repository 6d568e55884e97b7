import { useLayoutEffect, useMemo, useRef } from "react";
import { movedUp, replaced } from "@/lib/content/stories/lists";

export interface ListEdits<Item> {
  /** With no item, removes the one that is there. */
  replace(index: number, item: Item | undefined): void;
  moveUp(index: number): void;
}

/** The same object on every render, so that typing in one row redraws no other. */
export function useListEdits<Item>(list: readonly Item[], onChange: (list: Item[]) => void): ListEdits<Item> {
  const latest = useRef({ list, onChange });
  useLayoutEffect(() => {
    latest.current = { list, onChange };
  });
  return useMemo(
    () => ({
      replace: (index, item) => latest.current.onChange(replaced(latest.current.list, index, item)),
      moveUp: (index) => latest.current.onChange(movedUp(latest.current.list, index)),
    }),
    [],
  );
}
