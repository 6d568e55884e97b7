import type { Environment } from "@/lib/claude/environment";
import type { Scenario } from "@/lib/claude/scenario";
import type { Workspace } from "@/lib/workspace/format";

/** A run that is on show under "Try it", laid over the saved workspace and no part of it. */
export interface Preview {
  scenario?: Scenario;
  environment?: Partial<Environment>;
  /** Names it in the notice, as in "a replayed call". */
  label?: string;
  /** Editing a previewed scenario makes it the workspace's own, unless it is private. */
  isPrivate?: boolean;
}

export interface Layers {
  /** What storage, links and exports get. */
  saved: Workspace;
  preview: Preview | undefined;
}

const TRIED_FIELDS = ["mode", "event", "session", "environment"];

export function onScreen({ saved, preview }: Layers): Workspace {
  if (!preview) return saved;
  const { scenario, environment } = preview;
  return {
    ...saved,
    ...(scenario && { mode: scenario.kind, [scenario.kind]: scenario }),
    ...(environment && { environment: { ...saved.environment, ...environment } }),
  };
}

function changesIn<T extends object>(before: T, after: T): Partial<T> {
  const keys = Object.keys({ ...before, ...after }) as (keyof T)[];
  const changed = keys.filter((key) => before[key] !== after[key]);
  return Object.fromEntries(changed.map((key) => [key, after[key]])) as Partial<T>;
}

export function changesOnlyWhatIsTried(before: Workspace, after: Workspace): boolean {
  return Object.keys(changesIn(before, after)).every((key) => TRIED_FIELDS.includes(key));
}

/** Shares out an edit from `before` to `after`: what it changed in the preview stays there, and the rest is saved. */
export function absorb({ saved, preview }: Layers, before: Workspace, after: Workspace): Layers {
  if (!preview) return { saved: after, preview };
  const { mode, event, session, environment: _, ...rest } = changesIn(before, after);
  const changes: Partial<Workspace> = rest;
  const next = { ...preview };

  for (const [key, value] of Object.entries(changesIn(before.environment, after.environment))) {
    if (next.environment && key in next.environment) next.environment = { ...next.environment, [key]: value };
    else changes.environment = { ...(changes.environment ?? saved.environment), [key]: value };
  }
  if (mode || event || session) {
    next.scenario = preview.isPrivate ? after[after.mode] : undefined;
    if (!preview.isPrivate) Object.assign(changes, { mode: after.mode }, event && { event }, session && { session });
  }
  return {
    saved: Object.keys(changes).length > 0 ? { ...saved, ...changes } : saved,
    preview: next.scenario || next.environment ? next : undefined,
  };
}
