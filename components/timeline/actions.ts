import { findHook } from "@/components/playground/focus";
import { usePlayground } from "@/components/playground/store";
import { toast } from "@/components/ui/toast";
import { scenariosFor } from "@/lib/proof/scenarios";
import type { EventName } from "@/lib/protocol/events";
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

export async function add(event?: EventName): Promise<void> {
  const { addComposedHook } = await import("./edits");
  store().change((workspace) => addComposedHook(workspace, event));
  followSelection();
  usePlayground.setState({ pane: "edit" });
}

export function tryEvent(event: EventName): void {
  const [scenario] = scenariosFor(store().workspace, { ref: { event } });
  if (scenario) store().tryScenario(scenario);
}

export async function duplicate(ref: HookRef): Promise<void> {
  const { duplicateHook } = await import("./edits");
  store().change((workspace) => duplicateHook(workspace, ref));
}

export async function reorder(ref: HookRef, step: -1 | 1): Promise<void> {
  const { reorderHook } = await import("./edits");
  store().change((workspace) => reorderHook(workspace, ref, step));
}

export async function move(ref: HookRef, event: EventName): Promise<void> {
  const { moveHook } = await import("./edits");
  if (ref.event === event) return;
  store().change((workspace) => moveHook(workspace, ref, event));
  followSelection();
}

export async function switchOff(ref: HookRef): Promise<void> {
  const { parkHook } = await import("./edits");
  store().change((workspace) => parkHook(workspace, ref));
}

export async function switchOn(parkedIndex: number): Promise<void> {
  const { unparkHook } = await import("./edits");
  store().change((workspace) => unparkHook(workspace, parkedIndex));
}

const offerUndo = (label: string): void => toast(`Deleted ${label}.`, { label: "Undo", run: store().undo });

export async function remove(ref: HookRef, label: string): Promise<void> {
  const { deleteHook } = await import("./edits");
  store().change((workspace) => deleteHook(workspace, ref));
  offerUndo(label);
}

export async function removeParked(parkedIndex: number, label: string): Promise<void> {
  const { deleteHook, unparkHook } = await import("./edits");
  store().change((workspace) => {
    const restored = unparkHook(workspace, parkedIndex);
    return deleteHook(restored.workspace, restored.ref);
  });
  offerUndo(label);
}
