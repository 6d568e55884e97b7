import { findHook } from "@/components/playground/focus";
import { usePlayground } from "@/components/playground/store";
import { toast } from "@/components/ui/toast";
import { scenariosFor } from "@/lib/proof/scenarios";
import { isEventName, type EventName } from "@/lib/protocol/events";
import { textOf } from "@/lib/protocol/json";
import { examplePayload } from "@/lib/protocol/payloads";
import type { HookRef } from "@/lib/settings/hook-ref";
import { sameJson } from "@/lib/settings/json";
import type { Workspace } from "@/lib/workspace/format";
import type { EventScenario } from "@/lib/workspace/scenario";

const store = usePlayground.getState;

/** An event that reaches this hook, unless the one under "Try it" already does. */
function eventFor(workspace: Workspace, ref: HookRef | null): EventScenario | undefined {
  const entry = findHook(workspace, ref);
  const event = entry && scenariosFor(workspace, entry)[0];
  return event?.payload === workspace.event.payload ? undefined : event;
}

/** Call it as the event under "Try it" is replaced. It speaks up only if the user's own work would be gone. */
function offerPayloadBack({ event, tests }: Workspace): void {
  const { hook_event_name: name, tool_name: tool } = event.payload;
  const isStock = isEventName(name) && sameJson(event.payload, examplePayload(name, textOf(tool) || undefined));
  if ((isStock && !event.byHand) || tests.some(({ scenario }) => sameJson(scenario, event))) return;
  toast("Another payload is now being tried.", { label: "Bring mine back", run: () => store().tryScenario(event) });
}

/** Part of the edit just made, so that one undo takes back both. */
function followSelection(): void {
  const { workspace, selection } = store();
  const event = eventFor(workspace, selection);
  if (!event) return;
  offerPayloadBack(workspace);
  usePlayground.setState({ workspace: { ...workspace, event } });
}

export function select(ref: HookRef): void {
  const { workspace, change } = store();
  const event = eventFor(workspace, ref);
  if (event) {
    offerPayloadBack(workspace);
    change((current) => ({ ...current, event }));
  }
  store().select(ref);
  usePlayground.setState({ pane: "edit" });
}

export async function add(event?: EventName): Promise<void> {
  const { addComposedHook } = await import("./edits");
  store().change((workspace) => addComposedHook(workspace, event));
  followSelection();
  usePlayground.setState({ pane: "edit" });
}

export function tryEvent(event: EventName): void {
  const { workspace, tryScenario } = store();
  const [scenario] = scenariosFor(workspace, { ref: { event } });
  const isNew = scenario !== undefined && scenario.payload !== workspace.event.payload;
  if (isNew) offerPayloadBack(workspace);
  tryScenario(isNew ? scenario : workspace.event);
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
