import { own } from "@/lib/claude/protocol/json";
import type { Workspace } from "@/lib/workspace/format";
import type { Fix } from "./problem";

export function applyFix(workspace: Workspace, fix: Pick<Fix, "files">): Workspace {
  const files = Object.entries({ ...workspace.files, ...fix.files });
  return { ...workspace, files: Object.fromEntries(files.flatMap(([path, file]) => (file ? [[path, file]] : []))) };
}

/** What `applyFix` needs to make one workspace into the other. */
export function changedFiles({ files: before }: Workspace, { files: after }: Workspace): Fix["files"] {
  const changed = Object.keys({ ...before, ...after }).filter((path) => own(after, path) !== own(before, path));
  return Object.fromEntries(changed.map((path) => [path, own(after, path) ?? null]));
}
