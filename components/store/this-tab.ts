// The library and the keeper of this page, and what the user is told of them.
import { download } from "@/components/ui/download";
import { resetSandbox } from "@/lib/sandbox/client";
import { writeWorkspaceFile } from "@/lib/workspace/document";
import type { Workspace } from "@/lib/workspace/format";
import { Library, type StorageFault } from "@/lib/workspace/library";
import { isPreviewLink } from "@/lib/workspace/link";
import { slugOf } from "@/lib/workspace/paths";
import { WebStorage } from "@/lib/workspace/web-storage";
import { Keeper, type KeeperNews } from "./keeper";
import { notify, useSharedLink } from "./notices";
import { usePlayground } from "./playground";
import { useRun } from "./run";

const FAULTS: Record<StorageFault, string> = {
  full: "This browser's storage is full, so your latest changes live only in this tab. Download them, or delete a workspace that you no longer need.",
  blocked:
    "This browser does not let Hookline save, so your work lives only in this tab. Download it before you leave.",
};

const local = new WebStorage(() => localStorage);
export const library = new Library(local);
export const keeper = new Keeper(usePlayground, library, [new WebStorage(() => sessionStorage), local], tell);

let otherTabs: BroadcastChannel | undefined;
let hasAskedToPersist = false;

export function followOtherTabs(signal: AbortSignal): void {
  otherTabs = new BroadcastChannel("hookline");
  otherTabs.addEventListener("message", () => keeper.follow(), { signal });
}

export function downloadWorkspace(workspace: Workspace = usePlayground.getState().saved): void {
  download(`${slugOf(workspace.name)}.hookline.json`, writeWorkspaceFile(workspace));
}

/** So that a reload does not open the link again. */
export function clearLink(): void {
  history.replaceState(history.state, "", location.pathname + location.search);
}

function afterSaving(): void {
  otherTabs?.postMessage("saved");
  void library.list();
  // Otherwise the browser may clear the database when the disk runs low. Plain http has no `navigator.storage`.
  if (!hasAskedToPersist) void navigator.storage?.persist();
  hasAskedToPersist = true;
  const { fault } = library;
  const actions = [{ label: "Download workspace", run: () => downloadWorkspace() }];
  notify("storage", fault && { tone: "danger", text: FAULTS[fault], actions });
}

function beforeOpening(workspace: Workspace, isStored: boolean): void {
  const { ready, saved } = usePlayground.getState();
  if (ready) resetSandbox();
  if (isStored) notify("welcome", undefined);
  for (const subject of ["link", "tab"] as const) notify(subject, undefined);
  useSharedLink.setState({ link: undefined });
  // Until the next check ends, these would be the problems of the workspace that is closing.
  if (workspace.files !== saved.files) useRun.setState({ problems: undefined });
  if (ready && isStored && isPreviewLink(location.hash)) clearLink();
}

export function tell(news: KeeperNews): void {
  switch (news.kind) {
    case "opening":
      return beforeOpening(news.workspace, news.isStored);
    case "saved":
      return afterSaving();
    case "example-kept":
      clearLink();
      useSharedLink.setState({ link: undefined });
      return notify("link", { tone: "info", text: "You edited this, so it is now one of your workspaces." });
    case "followed":
      return notify("tab", {
        tone: "info",
        text: "This workspace is open in another tab too, and shows the changes made there.",
      });
    case "copied":
      return notify("tab", {
        tone: "warn",
        text: `Another tab changed the workspace at the same time. Both are kept: this tab's version is now “${news.name}”.`,
      });
    case "deleted":
      return notify("tab", {
        tone: "warn",
        text: "This workspace was deleted in another tab. It is saved again if you edit it.",
        actions: [{ label: "Keep it", run: () => keeper.saveAgain() }],
      });
    case "damaged":
      return notify("damage", {
        tone: "danger",
        text: `A saved workspace cannot be opened. ${news.why} Its data has not been touched.`,
        actions: [
          { label: "Download raw data", run: () => download("damaged-workspace.txt", news.stored.text) },
          { label: "Delete it", run: () => library.remove(news.stored.id) },
        ],
      });
  }
}
