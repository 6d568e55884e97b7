import { create, type StateCreator } from "zustand";
import { toast } from "@/components/ui/toast";
import { attempt } from "@/lib/claude/input-error";
import type { Scenario } from "@/lib/claude/scenario";
import type { HookRef } from "@/lib/claude/settings/hook-ref";
import { sameJson } from "@/lib/claude/settings/json";
import { STARTER_SKETCH } from "@/lib/workspace/compose/starter-sketch";
import type { Workspace } from "@/lib/workspace/format";
import { focusOn } from "./focus";
import { NO_HISTORY, travel, type Direction } from "./history";
import type { Preview } from "./preview";
import { edited, opened, travelled, withLayers, type Edit, type WorkspaceState } from "./state";

export type { Edit };
export type Pane = "hooks" | "edit" | "try";
export type TryView = Scenario["kind"] | "history";
export type BottomTab = "problems" | "tests" | "stress" | "machines" | "environment" | "files";
export type DialogName = "import" | "share" | "export";

export interface PlaygroundState extends WorkspaceState {
  /** False until the first `load`, so that nothing runs or is saved before stored work is back. */
  ready: boolean;
  /** Of the open workspace. Empty until the first `load`. */
  workspaceId: string;
  /** A new object for each request, so that the same line can be shown twice. */
  reveal?: { file: string; line: number };
  /** The one pane that a phone shows. On a desktop, "edit" keeps the editor beside a view that would fill the width. */
  pane: Pane;
  /** "Try it" shows the history in place of the workspace's scenario. */
  showsHistory: boolean;
  /** The lifecycle fills the window. */
  showsMap: boolean;
  bottomTab: BottomTab;
  /** Undefined until the user opens or folds the checks. Until then, a problem opens them. */
  showsChecks?: boolean;
  dialog?: DialogName;

  /** The one way to edit the workspace. Give typing a `group` (any name for the field) to make it one undo step. */
  change: (edit: Edit, options?: { group?: string }) => void;
  /** Changes the saved workspace with no step to undo: for what the user did not do in this tab. */
  amend: (edit: (saved: Workspace) => Workspace) => void;
  /** Runs `action`. If that changed the workspace, returns what takes back just that change, even after others. */
  undoable: (action: () => void) => (() => Promise<void>) | undefined;
  /** Switches to another workspace. Each keeps its own undo history. */
  load: (workspaceId: string, workspace: Workspace) => void;
  undo: () => Promise<void>;
  redo: () => Promise<void>;
  select: (ref: HookRef) => void;
  openFile: (file: string, line?: number) => void;
  /** Makes a scenario the workspace's own, as one undo step. */
  tryScenario: (scenario: Scenario) => void;
  /** Shows a run under "Try it" without saving it, until the next preview or `endPreview`. */
  showPreview: (preview: Preview) => void;
  endPreview: () => void;
  showTryView: (view: TryView) => void;
  showMap: (showsMap: boolean) => void;
  showBottomTab: (tab: BottomTab) => void;
  showDialog: (dialog: DialogName | undefined) => void;
}

/** `refuse` is told why an edit changed nothing, as in a settings file that does not parse. */
export function playground(refuse: (message: string) => void): StateCreator<PlaygroundState> {
  const closed = new Map<string, Pick<WorkspaceState, "saved" | "history">>();

  return (set, get) => {
    async function move(toward: Direction): Promise<void> {
      const nearest = get().history[toward].at(-1);
      const merging = nearest?.after === get().saved ? undefined : await import("@/lib/workspace/take-back");
      const state = get();
      const step = state.history[toward].at(-1);
      if (!step) return;
      const { value, error } = attempt(() => merging?.takeBack(step, state.saved) ?? step.before);
      set(value ? travelled(state, toward, step, value) : { history: travel(state.history, toward) });
      if (error) refuse(error);
    }

    return {
      ...opened(STARTER_SKETCH),
      ready: false,
      workspaceId: "",
      pane: "try",
      showsHistory: false,
      showsMap: false,
      bottomTab: "problems",

      change(edit, options) {
        const { value, error } = attempt(() => edited(get(), edit, options?.group, Date.now()));
        if (value) set(value);
        if (error) refuse(error);
      },
      amend(edit) {
        const saved = edit(get().saved);
        if (saved !== get().saved) set(withLayers(get(), { saved }));
      },
      undoable(action) {
        const { saved: before, workspaceId } = get();
        action();
        const { saved: after } = get();
        if (after === before) return undefined;
        return async () => {
          const { takeBack } = await import("@/lib/workspace/take-back");
          if (get().workspaceId !== workspaceId) return refuse(`That was in “${after.name}”, which is not open.`);
          if (get().history.past.at(-1)?.before === before && get().saved === after) return move("past");
          get().endPreview();
          get().change((current) => takeBack({ before, after }, current));
        };
      },
      load(workspaceId, workspace) {
        closed.set(get().workspaceId, { saved: get().saved, history: get().history });
        const { saved = workspace, history = NO_HISTORY } = closed.get(workspaceId) ?? {};
        set({ ...opened(sameJson(saved, workspace) ? saved : workspace), history, workspaceId, ready: true });
      },
      undo: () => move("past"),
      redo: () => move("future"),
      select: (ref) => set(focusOn(get().workspace, ref)),
      openFile: (file, line) =>
        set({
          activeFile: file,
          pane: "edit",
          showsMap: false,
          reveal: line === undefined ? undefined : { file, line },
        }),
      tryScenario(scenario) {
        get().change((current) => ({ ...current, mode: scenario.kind, [scenario.kind]: scenario }));
        set({ pane: "try", showsHistory: false, showsMap: false });
      },
      showPreview: (preview) =>
        set({ ...withLayers(get(), { preview }), pane: "try", showsHistory: false, showsMap: false }),
      endPreview: () => set(withLayers(get(), { preview: undefined })),
      showTryView(view) {
        // History replays the saved workspace. A private preview would take in what is written in the other view.
        if (view === "history" || (get().preview?.isPrivate && view !== get().workspace.mode)) get().endPreview();
        if (view !== "history")
          get().change((current) => (current.mode === view ? current : { ...current, mode: view }));
        set({ pane: "try", showsHistory: view === "history", showsMap: false });
      },
      showMap: (showsMap) => set({ showsMap }),
      showBottomTab: (bottomTab) => set({ bottomTab, showsChecks: true, pane: "edit", showsMap: false }),
      showDialog: (dialog) => set({ dialog }),
    };
  };
}

export const usePlayground = create<PlaygroundState>(playground(toast));

export function tryViewOf({ showsHistory, workspace }: PlaygroundState): TryView {
  return showsHistory ? "history" : workspace.mode;
}

/** Runs `action`, and says what it did in a toast whose Undo takes back that alone. */
export function withUndoToast(message: string, action: () => void): void {
  const undo = usePlayground.getState().undoable(action);
  if (undo) toast(message, { label: "Undo", run: undo });
}
