import { shallow } from "zustand/shallow";
import { baselineOf, type Baseline } from "@/lib/check/replay/changes";
import { sameJson } from "@/lib/claude/settings/json";
import type { Workspace } from "@/lib/workspace/format";
import type { Replay } from "./history-store";

/** A replay that later ones are compared with, which may have been of another workspace's hooks. */
export interface Earlier extends Baseline {
  workspaceId: string;
  name: string;
}

export interface Comparison {
  /** The fullest result of the present hooks. It outlasts a rerun that is stopped, or cut short by an edit. */
  standing?: Pick<Replay, "workspace" | "workspaceId" | "rows" | "events">;
  /** Set once the hooks have been edited: the last replay before the edit, and the very first. */
  baselines?: { previous: Earlier; first: Earlier };
}

/** By content, since a save in another tab brings new objects for the same hooks. */
export function hasSameHooks(a: Workspace, b: Workspace): boolean {
  const paths = a.files === b.files ? [] : Object.keys({ ...a.files, ...b.files });
  return paths.every((path) => shallow(a.files[path], b.files[path])) && sameJson(a.environment, b.environment);
}

/** What a replay of `next` is compared with, when it takes the place of `last`. */
export function comparisonFor(next: Workspace, last: Replay | undefined, before: Comparison): Comparison {
  const isFuller = last?.status === "stopped" && last.rows.length > (before.standing?.rows.length ?? 0);
  const standing = last?.status === "done" || isFuller ? last : before.standing;
  if (!standing || hasSameHooks(standing.workspace, next)) return { ...before, standing };
  const { workspace, workspaceId, rows, events } = standing;
  const previous = { ...baselineOf(rows, events.replayed), workspaceId, name: workspace.name };
  return { baselines: { previous, first: before.baselines?.first ?? previous } };
}
