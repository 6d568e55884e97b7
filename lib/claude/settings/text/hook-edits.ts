import { groupBy } from "@/lib/claude/group-by";
import { InputError } from "@/lib/claude/input-error";
import type { HookRef } from "../hook-ref";
import { isJsonObject } from "@/lib/claude/protocol/json";
import type { SettingsDocument } from "./document";
import type { Path } from "./tree";

/** A hook apart from any file. */
export interface Hook {
  event: string;
  matcher?: string;
  handler: Record<string, unknown>;
}

const eventPath = ({ event }: { event: string }): Path => ["hooks", event];
const groupPath = (ref: HookRef): Path => [...eventPath(ref), ref.group];
const handlersPath = (ref: HookRef): Path => [...groupPath(ref), "hooks"];
const handlerPath = (ref: HookRef): Path => [...handlersPath(ref), ref.index];

export function readHook(document: SettingsDocument, ref: HookRef): Hook {
  const handler = document.get(handlerPath(ref));
  if (!isJsonObject(handler)) throw new InputError(`That ${ref.event} hook is no longer in ${ref.file}.`);
  const matcher = document.get([...groupPath(ref), "matcher"]);
  return { event: ref.event, ...(typeof matcher === "string" && { matcher }), handler };
}

/** Each hook gets a group of its own at the end, so every other hook keeps its address. */
export function insertHooks(document: SettingsDocument, hooks: Hook[]): void {
  for (const [event, onEvent] of groupBy(hooks, (hook) => hook.event)) {
    const groups = onEvent.map(({ matcher, handler }) => ({ matcher, hooks: [handler] }));
    document.appendAll(eventPath({ event }), groups);
  }
}

export function insertHook(document: SettingsDocument, hook: Hook): HookRef {
  const { event } = hook;
  insertHooks(document, [hook]);
  return { file: document.file, event, group: document.count(eventPath({ event })) - 1, index: 0 };
}

/** A group or an event that the hook leaves empty goes with it. */
export function dropHook(document: SettingsDocument, ref: HookRef): void {
  if (document.count(handlersPath(ref)) > 1) document.remove(handlerPath(ref));
  else document.remove(document.count(eventPath(ref)) > 1 ? groupPath(ref) : eventPath(ref));
}

/** Rewrites the hook where it stands, unless that would change its neighbours' matcher or it has a new event. */
export function rewriteHook(document: SettingsDocument, ref: HookRef, hook: Hook): HookRef {
  const newMatcher = readHook(document, ref).matcher !== hook.matcher;
  if (hook.event !== ref.event || (newMatcher && document.count(handlersPath(ref)) > 1)) {
    dropHook(document, ref);
    return insertHook(document, hook);
  }
  if (newMatcher) document.set([...groupPath(ref), "matcher"], hook.matcher);
  document.set(handlerPath(ref), hook.handler);
  return ref;
}

/** At the edge of its group, a hook takes the group along. */
export function shiftHook(document: SettingsDocument, ref: HookRef, step: -1 | 1): HookRef {
  for (const [path, field] of [
    [handlersPath(ref), "index"],
    [eventPath(ref), "group"],
  ] as const) {
    const target = ref[field] + step;
    if (target < 0 || target >= document.count(path)) continue;
    document.swap(path, Math.min(target, ref[field]));
    return { ...ref, [field]: target };
  }
  return ref;
}
