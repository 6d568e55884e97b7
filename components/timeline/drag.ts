import type { DragEvent, HTMLAttributes } from "react";
import { isEventName, type EventName } from "@/lib/claude/protocol/events";

// Kept here and not in the drag's own data, which another page could have written.
let dropAt: ((event: EventName) => void) | undefined;
let over: HTMLElement | null = null;

function hover(column: HTMLElement | null): void {
  if (column !== over) over?.removeAttribute("data-drop");
  over = column;
  over?.setAttribute("data-drop", "");
}

const columnUnder = ({ target }: DragEvent): HTMLElement | null =>
  dropAt && target instanceof Element ? target.closest("[data-event]") : null;

/** For a hook or a recipe that can be dropped on an event. */
export function draggable(onDrop: (event: EventName) => void): HTMLAttributes<HTMLElement> {
  return {
    draggable: true,
    onDragStart({ dataTransfer }) {
      dataTransfer.setData("application/x-hookline", "hook");
      dropAt = onDrop;
    },
    onDragEnd() {
      dropAt = undefined;
      hover(null);
    },
  };
}

/** For the element around the events. */
export const DROP_ON_EVENTS: HTMLAttributes<HTMLElement> = {
  onDragOver(drag) {
    hover(columnUnder(drag));
    if (over) drag.preventDefault();
  },
  onDragLeave: () => hover(null),
  onDrop(drag) {
    const event = columnUnder(drag)?.dataset.event;
    if (!isEventName(event)) return;
    drag.preventDefault();
    dropAt?.(event);
    dropAt = undefined;
    hover(null);
  },
};
