// What each action makes of the state. Nothing here knows of React, storage or the clock.
import type { HookRef } from "@/lib/claude/settings/hook-ref";
import { checkFiles } from "@/lib/workspace/document";
import type { Workspace } from "@/lib/workspace/format";
import { focusOn, initialFocus, keepFocus, type Focus } from "./focus";
import { NO_HISTORY, record, travel, type Direction, type History, type Step } from "./history";
import { absorb, changesOnlyWhatIsTried, onScreen, type Layers } from "./preview";

export interface WorkspaceState extends Layers, Focus {
  /** What is on screen: the saved workspace, with the preview laid over it. */
  workspace: Workspace;
  history: History;
}

/** Returning a `ref` also selects that hook. */
export type Edit = (workspace: Workspace) => Workspace | { workspace: Workspace; ref: HookRef };

const focusOf = ({ selection, selectedHook, activeFile }: Focus): Focus => ({ selection, selectedHook, activeFile });

export function opened(saved: Workspace): WorkspaceState {
  return { saved, workspace: saved, preview: undefined, history: NO_HISTORY, ...initialFocus(saved) };
}

/** Changes a layer with no step to undo. */
export function withLayers(state: WorkspaceState, changes: Partial<Layers>): WorkspaceState {
  const { saved, preview } = { ...state, ...changes };
  const workspace = onScreen({ saved, preview });
  return { saved, preview, workspace, history: state.history, ...keepFocus(state, workspace) };
}

function run(edit: Edit, before: Workspace): { before: Workspace; after: Workspace; ref?: HookRef } {
  const result = edit(before);
  return "files" in result ? { before, after: result } : { before, after: result.workspace, ref: result.ref };
}

/** Throws an InputError if the edit is refused. */
export function edited(state: WorkspaceState, edit: Edit, group: string | undefined, now: number): WorkspaceState {
  let result = run(edit, state.workspace);
  if (result.after === state.workspace && !result.ref) return state;
  // An edit may build a hook or a test from the scenario, so only edits of the scenario get to see a private one.
  if (state.preview?.isPrivate && !changesOnlyWhatIsTried(result.before, result.after)) result = run(edit, state.saved);
  const { before, after, ref } = result;
  // Otherwise the saved workspace would not open again.
  if (after.files !== before.files) checkFiles(after.files);

  const next = withLayers(state, absorb(state, before, after));
  const step = { before: state.saved, after: next.saved, focus: focusOf(state) };
  return {
    ...next,
    ...(ref && focusOn(next.workspace, ref, state)),
    history: next.saved === state.saved ? state.history : record(state.history, step, group, now),
  };
}

/** After an undo or a redo of `step`, which gave `saved`. */
export function travelled(state: WorkspaceState, toward: Direction, step: Step, saved: Workspace): WorkspaceState {
  const isHidden = saved.event !== state.saved.event || saved.session !== state.saved.session;
  const next = withLayers(state, { saved, preview: isHidden ? undefined : state.preview });
  return {
    ...next,
    ...keepFocus({ ...step.focus, workspace: step.before }, next.workspace),
    history: travel(state.history, toward, { before: state.saved, after: saved, focus: focusOf(state) }),
  };
}
