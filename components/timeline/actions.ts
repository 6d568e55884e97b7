import { findHook } from "@/components/playground/focus";
import { usePlayground } from "@/components/playground/store";
import { toast } from "@/components/ui/toast";
import { addComposedHook, deleteHook, duplicateHook, moveHook } from "@/lib/compose/hooks";
import { scenariosFor } from "@/lib/proof/scenarios";
import type { EventName } from "@/lib/protocol/events";
import { parkHook, reorderHook, unparkHook } from "@/lib/settings/edit";
import type { HookRef } from "@/lib/settings/hook-ref";

const store = usePlayground.getState;

/** Puts an event under "Try it" that reaches the selected hook, unless the one there already does. */
function followSelection(): void {
  const { workspace, selection } = store();
  const entry = findHook(workspace, selection);
  const event = entry && scenariosFor(workspace, entry)[0];
  if (event && event.payload !== workspace.event.payload)
    usePlayground.setState({ workspace: { ...workspace, event } });
}

export function select(ref: HookRef): void {
  store().select(ref);
  followSelection();
  usePlayground.setState({ pane: "edit" });
}

export function add(event?: EventName): void {
  store().change((workspace) => addComposedHook(workspace, event));
  followSelection();
  usePlayground.setState({ pane: "edit" });
}

export function tryEvent(event: EventName): void {
  const [scenario] = scenariosFor(store().workspace, { ref: { event } });
  if (scenario) store().tryScenario(scenario);
}

export function duplicate(ref: HookRef): void {
  store().change((workspace) => duplicateHook(workspace, ref));
}

export function reorder(ref: HookRef, step: -1 | 1): void {
  store().change((workspace) => reorderHook(workspace, ref, step));
}

export function move(ref: HookRef, event: EventName): void {
  if (ref.event === event) return;
  store().change((workspace) => moveHook(workspace, ref, event));
  followSelection();
}

export function switchOff(ref: HookRef): void {
  store().change((workspace) => parkHook(workspace, ref));
}

export function switchOn(parkedIndex: number): void {
  store().change((workspace) => unparkHook(workspace, parkedIndex));
}

const offerUndo = (label: string): void => toast(`Deleted ${label}.`, { label: "Undo", run: store().undo });

export function remove(ref: HookRef, label: string): void {
  store().change((workspace) => deleteHook(workspace, ref));
  offerUndo(label);
}

export function removeParked(parkedIndex: number, label: string): void {
  store().change((workspace) => {
    const restored = unparkHook(workspace, parkedIndex);
    return deleteHook(restored.workspace, restored.ref);
  });
  offerUndo(label);
}
