import type { KeyboardEvent } from "react";
import * as actions from "@/components/store/hook-actions";
import { isEventName } from "@/lib/claude/protocol/events";
import type { HookRef } from "@/lib/claude/settings/hook-ref";

export interface CardPlace {
  at: HookRef;
  label: string;
  isFirst: boolean;
  isLast: boolean;
}

type Action = "duplicate" | "up" | "down" | "switchOff" | "remove";

/** Once the cards are redrawn, the keyboard goes on from the event's selected hook, or else from the event. */
export function focusNear(event: string): void {
  requestAnimationFrame(() => {
    const root = document.querySelector("nav[aria-label=Lifecycle]");
    const column = root?.querySelector(`[data-event="${CSS.escape(event)}"]`) ?? root;
    (column?.querySelector<HTMLElement>("[aria-current=true]") ?? column?.querySelector("button"))?.focus();
  });
}

export async function act({ at, label }: CardPlace, action: Action): Promise<void> {
  if (action === "up" || action === "down") await actions.reorder(at, action === "up" ? -1 : 1);
  else await actions[action](at, label);
  focusNear(at.event);
}

/** To the next event on screen, as a drag would. */
async function moveAlong({ at }: CardPlace, card: Element, step: -1 | 1): Promise<void> {
  const columns = [...(card.closest("nav")?.querySelectorAll<HTMLElement>("[data-event]") ?? [])];
  const event = columns[columns.findIndex((column) => column.contains(card)) + step]?.dataset.event;
  if (!isEventName(event)) return;
  await actions.move(at, event);
  focusNear(event);
}

export function onCardKey(place: CardPlace, key: KeyboardEvent): void {
  const shortcuts: Record<string, (() => void) | false> = {
    Delete: () => act(place, "remove"),
    Backspace: () => act(place, "remove"),
    ArrowUp: key.altKey && !place.isFirst && (() => act(place, "up")),
    ArrowDown: key.altKey && !place.isLast && (() => act(place, "down")),
    ArrowLeft: key.altKey && (() => moveAlong(place, key.currentTarget, -1)),
    ArrowRight: key.altKey && (() => moveAlong(place, key.currentTarget, 1)),
    d: (key.metaKey || key.ctrlKey) && (() => act(place, "duplicate")),
  };
  const action = shortcuts[key.key];
  if (!action) return;
  key.preventDefault();
  action();
}
