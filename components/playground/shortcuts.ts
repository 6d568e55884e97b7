import { usePlayground } from "@/components/store/playground";

const TEXT_BOX_OR_DIALOG = "textarea, input:not([type=checkbox], [type=radio]), dialog";

/** The file editor shares the workspace's history, since one step can change a script and its form together. */
function hasOwnUndo(target: Element): boolean {
  return target.closest(target.closest("[data-workspace-undo]") ? ".find-widget" : TEXT_BOX_OR_DIALOG) !== null;
}

/** Undo and redo for the whole workspace. Listen while capturing, to come before Monaco. */
export function undoOnShortcut(event: KeyboardEvent): void {
  if (!(event.metaKey || event.ctrlKey) || event.altKey) return;
  // On a keyboard without Latin letters, a shortcut goes by the key's place.
  const key = (/\p{ASCII}/u.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase();
  if (key !== "z" && key !== "y") return;
  if (event.target instanceof Element && hasOwnUndo(event.target)) return;
  event.preventDefault();
  event.stopPropagation();
  const { undo, redo } = usePlayground.getState();
  if (key === "y" || event.shiftKey) redo();
  else undo();
}
