import { InputError } from "@/lib/claude/input-error";
import { listHooks } from "@/lib/claude/settings/entries";
import { combineWorkspaces } from "@/lib/workspace/combine";
import { sceneryOf } from "@/lib/workspace/export/record-file";
import type { Workspace } from "@/lib/workspace/format";
import { changesOf, type FileChange } from "@/lib/workspace/repository/changes";
import { writeRecord } from "@/lib/workspace/repository/record";
import { repositoryRecordOf } from "@/lib/workspace/repository/recorded";
import { locate } from "@/lib/workspace/repository/roots";
import { hookFilesOf, withOnly } from "../project/hook-files";

/** Files that only tests need go into `.claude/hookline.json`, and not into the project. */
function withScenery(workspace: Workspace, scenery: Workspace["files"], changes: FileChange[]): FileChange[] {
  const record = repositoryRecordOf(workspace);
  if (!record || Object.keys(scenery).length === 0) return changes;
  const { path, fields, earlier } = record;
  const text = writeRecord({ ...fields, files: { ...fields.files, ...scenery } }, workspace.name, earlier);
  const change = { path, ...locate(workspace, path), before: workspace.baseline?.files[path], after: { text } };
  return [...changes.filter((other) => other.path !== path), change];
}

/** What adding one workspace's hooks and tests to a project's does to its files. */
export function changesToAdd(base: Workspace, addition: Workspace): FileChange[] {
  const hooks = listHooks(addition);
  if (hooks.length === 0) throw new InputError("It holds no hook.");
  const away = hooks.find(({ ref }) => locate(base, ref.file).base !== "repository");
  if (away || addition.environment.pluginDirs.length > 0)
    throw new InputError(
      "Only a project's own hooks are added here. For another layer or a plugin, use Export in the playground.",
    );

  const needed = hookFilesOf(addition);
  const scenery = sceneryOf(addition, needed).filter((path) => !Object.hasOwn(base.files, path));
  const combined = combineWorkspaces(
    base,
    withOnly(addition, (path) => needed.has(path)),
  );
  return withScenery(combined, withOnly(addition, (path) => scenery.includes(path)).files, changesOf(combined));
}
