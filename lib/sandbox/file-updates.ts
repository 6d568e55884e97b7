import type { MachineSetup, TextFile } from "@/lib/machine/setup";

export type Files = MachineSetup["files"];

/** How a task's files differ from those of the task before it, so that a large project is not copied for each run. */
export interface FileUpdate {
  /** All of them, in order. Absent if they are the same. */
  names?: string[];
  changed: Map<string, TextFile>;
}

export function updateBetween(before: Files, after: Files): FileUpdate | undefined {
  if (before === after) return undefined;
  const [earlierNames, names] = [Object.keys(before), Object.keys(after)];
  const hasSameNames = names.length === earlierNames.length && names.every((name, at) => name === earlierNames[at]);
  const changed = new Map(Object.entries(after).filter(([name, file]) => file !== before[name]));
  return { names: hasSameNames ? undefined : names, changed };
}

/** Without an update the result is the same object, by which the engine knows that its work on the files still holds. */
export function applyUpdate(before: Files, update: FileUpdate | undefined): Files {
  if (!update) return before;
  const { names = Object.keys(before), changed } = update;
  return Object.fromEntries(names.map((name) => [name, changed.get(name) ?? before[name]])) as Files;
}
