import { findHook } from "./focus";
import { usePlayground, type Edit } from "./playground";
import { toast } from "@/components/ui/toast";
import { eventScenario, scenariosFor } from "@/lib/check/tests/scenarios";
import { isEventName, type EventName } from "@/lib/claude/protocol/events";
import { textOf } from "@/lib/claude/protocol/json";
import { examplePayload } from "@/lib/claude/protocol/payloads";
import type { HookRef } from "@/lib/claude/settings/hook-ref";
import { sameJson } from "@/lib/claude/settings/json";
import { EMPTY_WORKSPACE } from "@/lib/workspace/defaults";
import type { Workspace } from "@/lib/workspace/format";
import type { EventScenario } from "@/lib/claude/scenario";

const store = usePlayground.getState;

/** An event that reaches this hook, unless the one under "Try it" already does. */
function eventFor(workspace: Workspace, ref: HookRef | null): EventScenario | undefined {
  const entry = findHook(workspace, ref);
  const event = entry && scenariosFor(workspace, entry)[0];
  return event?.payload === workspace.event.payload ? undefined : event;
}

/** Whether the event under "Try it" is the user's own work, and kept nowhere else. */
function isOwnWork({ event, tests }: Workspace): boolean {
  const { hook_event_name: name, tool_name: tool } = event.payload;
  const example = isEventName(name) && examplePayload(name, textOf(tool) || undefined);
  const isStock = [example, EMPTY_WORKSPACE.event.payload].some((stock) => sameJson(stock, event.payload));
  return (!isStock || event.byHand !== undefined) && !tests.some(({ scenario }) => sameJson(scenario, event));
}

/** For after an action that may have put another event under "Try it". */
function offerPayloadBack(before: Workspace): void {
  if (sameJson(store().workspace.event, before.event) || !isOwnWork(before)) return;
  toast("Another payload is now being tried.", {
    label: "Bring mine back",
    run: () => store().tryScenario(before.event),
  });
}

/** Makes an edit and tries the hook that it leaves selected, as one undo step. */
function changeAndFollow(edit: Edit): void {
  const before = store().workspace;
  store().change(edit);
  const { workspace, selection } = store();
  if (workspace === before) return;
  const event = eventFor(workspace, selection);
  if (event) usePlayground.setState({ workspace: { ...workspace, event } });
  offerPayloadBack(before);
}

export function select(ref: HookRef): void {
  const { workspace, change } = store();
  const event = eventFor(workspace, ref);
  if (event) change((current) => ({ ...current, event }));
  offerPayloadBack(workspace);
  store().select(ref);
  usePlayground.setState({ pane: "edit" });
}

export async function add(event?: EventName): Promise<void> {
  const { addComposedHook } = await import("./hook-edits");
  changeAndFollow((workspace) =>
    // An empty payload gives way to one that the new hook catches.
    addComposedHook(isOwnWork(workspace) ? workspace : { ...workspace, event: eventScenario({}) }, event),
  );
  usePlayground.setState({ pane: "edit" });
}

export function tryEvent(event: EventName): void {
  const { workspace, tryScenario } = store();
  const [scenario] = scenariosFor(workspace, { ref: { event } });
  const isNew = scenario !== undefined && scenario.payload !== workspace.event.payload;
  tryScenario(isNew ? scenario : workspace.event);
  offerPayloadBack(workspace);
}

export async function duplicate(ref: HookRef): Promise<void> {
  const { duplicateHook } = await import("./hook-edits");
  store().change((workspace) => duplicateHook(workspace, ref));
}

export async function reorder(ref: HookRef, step: -1 | 1): Promise<void> {
  const { reorderHook } = await import("./hook-edits");
  store().change((workspace) => reorderHook(workspace, ref, step));
}

export async function move(ref: HookRef, event: EventName): Promise<void> {
  const { moveHook } = await import("./hook-edits");
  if (ref.event === event) return;
  changeAndFollow((workspace) => moveHook(workspace, ref, event));
}

export async function switchOff(ref: HookRef): Promise<void> {
  const { parkHook } = await import("./hook-edits");
  store().change((workspace) => parkHook(workspace, ref));
}

export async function switchOn(parkedIndex: number): Promise<void> {
  const { unparkHook } = await import("./hook-edits");
  store().change((workspace) => unparkHook(workspace, parkedIndex));
}

const offerUndo = (label: string): void => toast(`Deleted ${label}.`, { label: "Undo", run: store().undo });

export async function remove(ref: HookRef, label: string): Promise<void> {
  const { deleteHook } = await import("./hook-edits");
  store().change((workspace) => deleteHook(workspace, ref));
  offerUndo(label);
}

export async function removeParked(parkedIndex: number, label: string): Promise<void> {
  const { deleteHook, unparkHook } = await import("./hook-edits");
  store().change((workspace) => {
    const restored = unparkHook(workspace, parkedIndex);
    return deleteHook(restored.workspace, restored.ref);
  });
  offerUndo(label);
}
