import { usePlayground } from "@/components/store/playground";

/** Undo and redo for the whole workspace. Text boxes and dialogs keep the keys for themselves. */
export function undoOnShortcut(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.metaKey || event.ctrlKey) || (key !== "z" && key !== "y")) return;
  if (
    event.target instanceof Element &&
    event.target.closest("textarea, input:not([type=checkbox], [type=radio]), dialog")
  )
    return;
  event.preventDefault();
  const { undo, redo } = usePlayground.getState();
  if (key === "y" || event.shiftKey) redo();
  else undo();
}
