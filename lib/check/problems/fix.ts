import type { Workspace } from "@/lib/workspace/format";
import type { Fix } from "./problem";

export function applyFix(workspace: Workspace, fix: Fix): Workspace {
  const files = Object.entries({ ...workspace.files, ...fix.files });
  return { ...workspace, files: Object.fromEntries(files.flatMap(([path, file]) => (file ? [[path, file]] : []))) };
}
