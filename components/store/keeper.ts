import { useRun } from "./run";
import { usePlayground } from "./playground";
import { download } from "@/components/ui/download";
import { starterWorkspace } from "@/lib/workspace/compose/starter";
import { resetSandbox } from "@/lib/sandbox/client";
import { readDocument, writeDocument } from "@/lib/workspace/document";
import type { Workspace } from "@/lib/workspace/format";
import { messageOf } from "@/lib/claude/input-error";
import { Library, newWorkspaceId, type StorageFault } from "@/lib/workspace/library";
import { slugOf } from "@/lib/workspace/paths";
import { notify } from "./notices";

const LAST_OPEN = "hookline.current";

const FAULTS: Record<StorageFault, string> = {
  full: "This browser's storage is full, so your latest changes live only in this tab. Download them, or delete a workspace that you no longer need.",
  blocked:
    "This browser does not let Hookline save, so your work lives only in this tab. Download it before you leave.",
};

export const library = new Library(() => localStorage);

/** The workspace in this tab, as it was last saved or loaded, and the stored text that this tab last saw. */
let open: { id: string; workspace: Workspace; storedText: string | undefined } | undefined;

export const openWorkspaceId = (): string | undefined => open?.id;

export function downloadWorkspace(workspace: Workspace = usePlayground.getState().workspace): void {
  download(`${slugOf(workspace.name)}.hookline.json`, `${writeDocument(workspace, 2)}\n`);
}

function track(id: string, workspace: Workspace): void {
  if (id !== open?.id) notify("welcome", undefined);
  open = { id, workspace, storedText: library.storedText(id) };
  try {
    // Each tab comes back to its own workspace, and a new tab to the latest.
    for (const storage of [sessionStorage, localStorage]) storage.setItem(LAST_OPEN, id);
  } catch {
    // Saving the workspace fails too, and says so.
  }
}

function store(id: string, workspace: Workspace): void {
  const fault = library.save(id, workspace);
  track(id, workspace);
  notify(
    "storage",
    fault && {
      tone: "danger",
      text: FAULTS[fault],
      actions: [{ label: "Download workspace", run: () => downloadWorkspace() }],
    },
  );
}

function show(workspace: Workspace): void {
  if (usePlayground.getState().ready) resetSandbox();
  for (const subject of ["link", "tab"] as const) notify(subject, undefined);
  // Until the next check ends, these would be the problems of the workspace that is closing.
  if (workspace.files !== usePlayground.getState().workspace.files) useRun.setState({ problems: undefined });
  usePlayground.getState().load(open?.id ?? "", workspace);
}

/** Never writes over another tab's changes: this tab's version then becomes a workspace of its own. */
export function saveNow(): void {
  const { workspace } = usePlayground.getState();
  if (!open || workspace === open.workspace) return;
  const storedText = library.storedText(open.id);
  if (storedText === undefined || storedText === open.storedText) return store(open.id, workspace);
  const copy = { ...workspace, name: library.freeName(`${workspace.name} (this tab)`) };
  store(newWorkspaceId(), copy);
  usePlayground.setState({ workspace: copy });
  notify("tab", {
    tone: "warn",
    text: `Another tab changed “${workspace.name}” at the same time. Both are kept: this one is now “${copy.name}”.`,
  });
}

/** Follows a change that another tab made to the open workspace. */
export function followOtherTab(): void {
  if (!open) return;
  const { id } = open;
  const text = library.storedText(id);
  if (text === open.storedText) return;
  if (text === undefined) {
    open.storedText = undefined;
    const keep = { label: "Keep it", run: () => store(id, usePlayground.getState().workspace) };
    return notify("tab", {
      tone: "warn",
      text: "This workspace was deleted in another tab. It is saved again if you edit it.",
      actions: [keep],
    });
  }
  const hasOwnChanges = usePlayground.getState().workspace !== open.workspace || library.text(id) !== text;
  const workspace = hasOwnChanges ? undefined : readSaved(id);
  if (!workspace) return saveNow();
  open = { id, workspace, storedText: text };
  usePlayground.getState().change(() => workspace, { group: "other-tab" });
  notify("tab", { tone: "info", text: "This workspace is open in another tab too, and shows the changes made there." });
}

function readSaved(id: string): Workspace | undefined {
  const text = library.text(id);
  try {
    return text === undefined ? undefined : readDocument(text);
  } catch (error) {
    notify("damage", {
      tone: "danger",
      text: `A saved workspace cannot be opened. ${messageOf(error)} Its data has not been touched.`,
      actions: [
        { label: "Download raw data", run: () => download("damaged-workspace.txt", text ?? "") },
        { label: "Delete it", run: () => library.remove(id) },
      ],
    });
    return undefined;
  }
}

/** Says whether it could be opened. */
export function switchWorkspace(id: string): boolean {
  saveNow();
  const workspace = readSaved(id);
  if (!workspace) return false;
  track(id, workspace);
  show(workspace);
  return true;
}

/** Opens it beside the saved ones, under a name of its own. */
export function addWorkspace(given: Workspace): Workspace {
  saveNow();
  const workspace = { ...given, name: library.freeName(given.name) };
  store(newWorkspaceId(), workspace);
  show(workspace);
  return workspace;
}

function lastOpenId(): string | null {
  try {
    return sessionStorage.getItem(LAST_OPEN) ?? localStorage.getItem(LAST_OPEN);
  } catch {
    return null;
  }
}

/** Opens the last workspace, or else any that can be read, or else the starter, which is saved once it is edited. */
export function restoreWorkspace(): void {
  const isStillOpen = open?.workspace === usePlayground.getState().workspace;
  if (isStillOpen) return followOtherTab();
  const ids = [open?.id, lastOpenId(), ...library.ids().toReversed()];
  open = undefined;
  if (ids.some((id) => id && switchWorkspace(id))) return;
  open = { id: newWorkspaceId(), workspace: starterWorkspace(), storedText: undefined };
  show(open.workspace);
}

export function deleteOpenWorkspace(): void {
  if (open) library.remove(open.id);
  open = undefined;
  notify("storage", undefined);
  restoreWorkspace();
}
