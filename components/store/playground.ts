import { create } from "zustand";
import { toast } from "@/components/ui/toast";
import { starterWorkspace } from "@/lib/workspace/compose/starter";
import type { HookRef } from "@/lib/claude/settings/hook-ref";
import { checkPaths } from "@/lib/workspace/document";
import type { Environment } from "@/lib/claude/environment";
import type { Workspace } from "@/lib/workspace/format";
import { InputError } from "@/lib/claude/input-error";
import type { Scenario } from "@/lib/claude/scenario";
import { focusOn, initialFocus, keepFocus, type Focus } from "./focus";
import { record, travel, type History } from "./history";

export type Pane = "hooks" | "edit" | "try";
export type BottomTab = "problems" | "tests" | "stress" | "environment";
export type DialogName = "import" | "share" | "export";

interface Snapshot extends Focus {
  workspace: Workspace;
}

/** Returning a `ref` also selects that hook. */
export type Edit = (workspace: Workspace) => Workspace | { workspace: Workspace; ref: HookRef };

interface PlaygroundState extends Snapshot {
  /** False until the first `load`, so that nothing runs or is saved before stored work is back. */
  ready: boolean;
  /** Of the open workspace. Empty until the first `load`. */
  workspaceId: string;
  history: History<Snapshot>;
  /** A new object for each request, so that the same line can be shown twice. */
  reveal?: { file: string; line: number };
  /** The one pane that a phone shows. */
  pane: Pane;
  bottomTab: BottomTab;
  dialog?: DialogName;

  /** The one way to edit the workspace. Give typing a `group` (any name for the field) to make it one undo step. */
  change: (edit: Edit, options?: { group?: string }) => void;
  /** Switches to another workspace, and forgets the undo history. */
  load: (workspaceId: string, workspace: Workspace) => void;
  undo: () => void;
  redo: () => void;
  select: (ref: HookRef) => void;
  openFile: (file: string, line?: number) => void;
  /** Shows a scenario under "Try it", as one undo step. */
  tryScenario: (scenario: Scenario, environment?: Partial<Environment>) => void;
  showBottomTab: (tab: BottomTab) => void;
  showDialog: (dialog: DialogName | undefined) => void;
}

const snapshotOf = ({ workspace, selection, activeFile }: Snapshot): Snapshot => ({ workspace, selection, activeFile });

function isPlacement(result: ReturnType<Edit>): result is { workspace: Workspace; ref: HookRef } {
  return !("files" in result);
}

/** An edit that is refused, as in a settings file that does not parse, changes nothing and says why. */
function attempt(edit: Edit, workspace: Workspace): ReturnType<Edit> {
  try {
    const result = edit(workspace);
    const { files } = isPlacement(result) ? result.workspace : result;
    // Otherwise the saved workspace would not open again.
    if (files !== workspace.files) checkPaths(Object.keys(files));
    return result;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    toast(error.message);
    return workspace;
  }
}

export const usePlayground = create<PlaygroundState>((set, get) => {
  const workspace = starterWorkspace();

  function move(toward: "past" | "future"): void {
    const step = travel(get().history, snapshotOf(get()), toward);
    if (step) set({ ...step.snapshot, history: step.history });
  }

  return {
    workspace,
    ...initialFocus(workspace),
    ready: false,
    workspaceId: "",
    history: { past: [], future: [] },
    pane: "try",
    bottomTab: "problems",

    change(edit, options) {
      const before = get();
      const result = attempt(edit, before.workspace);
      if (result === before.workspace) return;
      const after = isPlacement(result)
        ? { workspace: result.workspace, ...focusOn(result.workspace, result.ref, before) }
        : { workspace: result, ...keepFocus(before, result) };
      set({ ...after, history: record(before.history, snapshotOf(before), options?.group, Date.now()) });
    },
    load: (workspaceId, loaded) =>
      set({ workspaceId, workspace: loaded, ...initialFocus(loaded), ready: true, history: { past: [], future: [] } }),
    undo: () => move("past"),
    redo: () => move("future"),
    select: (ref) => set(focusOn(get().workspace, ref)),
    openFile: (file, line) =>
      set({ activeFile: file, pane: "edit", reveal: line === undefined ? undefined : { file, line } }),
    tryScenario(scenario, environment) {
      get().change((current) => ({
        ...current,
        mode: scenario.kind,
        [scenario.kind]: scenario,
        environment: environment ? { ...current.environment, ...environment } : current.environment,
      }));
      set({ pane: "try" });
    },
    showBottomTab: (bottomTab) => set({ bottomTab, pane: "edit" }),
    showDialog: (dialog) => set({ dialog }),
  };
});
