import { findHook } from "./focus";
import { usePlayground, withUndoToast } from "./playground";
import { toast } from "@/components/ui/toast";
import { eventScenario, scenariosFor } from "@/lib/check/tests/scenarios";
import { isEventName, type EventName } from "@/lib/claude/protocol/events";
import { textOf } from "@/lib/claude/protocol/json";
import { examplePayload } from "@/lib/claude/protocol/payloads";
import type { HookRef } from "@/lib/claude/settings/hook-ref";
import { sameJson } from "@/lib/claude/settings/json";
import { EMPTY_WORKSPACE } from "@/lib/workspace/defaults";
import type { HookEdit } from "@/lib/workspace/edit-hooks";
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
  if (sameJson(store().saved.event, before.event) || !isOwnWork(before)) return;
  toast("Another payload is now being tried.", {
    label: "Bring mine back",
    run: () => store().tryScenario(before.event),
  });
}

/** For when another event takes its place, which is the user's to keep. */
function endPrivatePreview(): void {
  if (store().preview?.isPrivate) store().endPreview();
}

/** Makes an edit and tries the hook that it leaves selected, as one undo step. */
function changeAndFollow(edit: (workspace: Workspace) => HookEdit): void {
  store().endPreview();
  const before = store().saved;
  store().change((current) => {
    const placed = edit(current);
    const event = eventFor(placed.workspace, placed.ref);
    return event ? { ...placed, workspace: { ...placed.workspace, event } } : placed;
  });
  offerPayloadBack(before);
}

export function select(ref: HookRef): void {
  if (eventFor(store().workspace, ref)) endPrivatePreview();
  const { workspace, saved, change } = store();
  const event = eventFor(workspace, ref);
  if (event) change((current) => ({ ...current, event }));
  offerPayloadBack(saved);
  store().select(ref);
  usePlayground.setState({ pane: "edit", showsMap: false });
}

export async function add(event?: EventName): Promise<void> {
  const { addComposedHook } = await import("./hook-edits");
  changeAndFollow((workspace) =>
    // An empty payload gives way to one that the new hook catches.
    addComposedHook(isOwnWork(workspace) ? workspace : { ...workspace, event: eventScenario({}) }, event),
  );
  usePlayground.setState({ pane: "edit", showsMap: false });
}

export function tryEvent(event: EventName): void {
  if (store().workspace.event.payload.hook_event_name !== event) endPrivatePreview();
  const { workspace, saved, tryScenario } = store();
  const [scenario] = scenariosFor(workspace, { ref: { event } });
  const isNew = scenario !== undefined && scenario.payload !== workspace.event.payload;
  tryScenario(isNew ? scenario : workspace.event);
  offerPayloadBack(saved);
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

export async function remove(ref: HookRef, label: string): Promise<void> {
  const { deleteHook } = await import("./hook-edits");
  withUndoToast(`Deleted ${label}.`, () => store().change((workspace) => deleteHook(workspace, ref)));
}

export async function removeParked(parkedIndex: number, label: string): Promise<void> {
  const { deleteHook, unparkHook } = await import("./hook-edits");
  withUndoToast(`Deleted ${label}.`, () =>
    store().change((workspace) => {
      const restored = unparkHook(workspace, parkedIndex);
      return deleteHook(restored.workspace, restored.ref);
    }),
  );
}
