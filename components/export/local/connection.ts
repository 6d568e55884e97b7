// Keeps one workspace in step with the folder that `hookline open` serves.
import { create } from "zustand";
import { notify } from "@/components/store/notices";
import { usePlayground, withUndoToast } from "@/components/store/playground";
import { useOfferedTranscripts } from "@/components/store/replay-files";
import { keeper } from "@/components/store/this-tab";
import { toast } from "@/components/ui/toast";
import { messageOf } from "@/lib/claude/input-error";
import { sameJson } from "@/lib/claude/settings/json";
import type { Workspace } from "@/lib/workspace/format";
import { readDocument } from "@/lib/workspace/read-document";
import type { LocalProject, LocalWrite } from "@/lib/workspace/repository/local";
import { updateWorkspace } from "@/lib/workspace/repository/update";
import { WebStorage } from "@/lib/workspace/web-storage";
import { fetchProject, fetchTranscripts, listTranscripts, redeemToken, saveFiles } from "./client";

const POLL_MS = 1000;

interface LocalState {
  project?: LocalProject;
  /** Of the workspace that stands for the folder. */
  workspaceId?: string;
  /** The diff is on show, and must stay what the user is reading. */
  isReviewing: boolean;
}

export const useLocal = create<LocalState>(() => ({ isReviewing: false }));

const remembered = new WebStorage(() => localStorage);

/** The last attempt to take the disk's changes in. One that met a conflict is repeated after each edit. */
let last: { revision: string; conflictIn?: Workspace } | undefined;
let failure: string | undefined;

function report(error: unknown): void {
  const text = error === undefined ? undefined : messageOf(error).replaceAll("`", "");
  if (text === failure) return;
  failure = text;
  // The question that this replaces is asked again.
  if (last?.conflictIn) last = undefined;
  notify("disk", text === undefined ? undefined : { tone: "warn", text });
}

function askAbout(conflicts: string[], imported: Workspace): void {
  const resolve = (message: string, keepsOurs: boolean): void =>
    withUndoToast(message, () =>
      usePlayground.getState().change((current) => {
        if (usePlayground.getState().workspaceId !== useLocal.getState().workspaceId) return current;
        const { workspace } = updateWorkspace(current, imported);
        if (!keepsOurs) return workspace;
        const theirs = Object.entries(workspace.files).filter(([path]) => !conflicts.includes(path));
        const ours = Object.entries(current.files).filter(([path]) => conflicts.includes(path));
        return { ...workspace, files: Object.fromEntries([...theirs, ...ours]) };
      }),
    );
  notify("disk", {
    tone: "warn",
    text: `${conflicts.join(", ")} changed on disk, in lines that you have changed here too.`,
    actions: [
      { label: "Keep mine", run: () => resolve("Yours stays. Save shows what it would replace.", true) },
      { label: "Take the disk’s", run: () => resolve("Took what is on disk.", false) },
    ],
  });
}

/** Says whether the workspace changed. An edit that was made here is never lost without a question. */
function takeIn(): boolean {
  const { project, workspaceId } = useLocal.getState();
  const { saved, amend, workspaceId: openId } = usePlayground.getState();
  if (!project || workspaceId !== openId) return false;
  if (last?.revision === project.revision && (!last.conflictIn || last.conflictIn === saved)) return false;
  const imported = readDocument(project.document);
  const { workspace, conflicts } = updateWorkspace(saved, imported);
  if (last?.conflictIn) notify("disk", undefined);
  last = { revision: project.revision, conflictIn: conflicts.length > 0 ? saved : undefined };
  if (conflicts.length > 0) askAbout(conflicts, imported);
  if (conflicts.length > 0 || sameJson(workspace.baseline, saved.baseline)) return false;
  amend(() => workspace);
  return true;
}

/** Opens the folder's workspace, with whatever was left unsaved in it. */
export async function showProject(): Promise<void> {
  const { project } = useLocal.getState();
  if (!project) return;
  const memory = `workspace of the folder ${project.root}`;
  const earlier = remembered.get(memory);
  if (!earlier || !(await keeper.switchTo(earlier))) await keeper.add(readDocument(project.document));
  const { workspaceId } = usePlayground.getState();
  remembered.set(memory, workspaceId);
  useLocal.setState({ workspaceId });
  last = undefined;
  takeIn();
}

async function connect(): Promise<void> {
  // A tab that has its key needs no token, so a used one is no fault there.
  const refusal = await redeemToken().catch((error: unknown) => error);
  const project = await fetchProject().catch((error: unknown) => Promise.reject(refusal ?? error));
  report(undefined);
  useLocal.setState({ project: project ?? undefined });
  await showProject();
  const notes = project?.notes.join(" ").replaceAll("`", "");
  if (notes && !last?.conflictIn) notify("disk", { tone: "info", text: notes });
  const { length: count } = await listTranscripts();
  useOfferedTranscripts.setState({ offer: count > 0 ? { count, load: fetchTranscripts } : undefined });
}

async function follow(): Promise<void> {
  const { project, isReviewing } = useLocal.getState();
  if (!project || isReviewing || document.hidden) return;
  const changed = await fetchProject(project.revision);
  report(undefined);
  // A Save may have begun or ended meanwhile.
  if (useLocal.getState().isReviewing || useLocal.getState().project !== project) return;
  if (changed) useLocal.setState({ project: changed });
  if (takeIn()) toast("Took in a change on disk.");
}

/** Rejects with the reason if the command refuses. */
export async function saveToDisk(writes: LocalWrite[]): Promise<void> {
  useLocal.setState({ project: await saveFiles(writes) });
  takeIn();
}

/** For as long as the page lives. */
export async function startFollowing(): Promise<void> {
  addEventListener("hashchange", () => location.hash.startsWith("#token=") && connect().catch(report));
  await connect().catch(report);
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    await follow().catch(report);
  }
}
