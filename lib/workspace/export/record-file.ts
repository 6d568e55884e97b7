import { own } from "@/lib/claude/protocol/json";
import { hookSources, type HookSource } from "@/lib/claude/settings/sources";
import { baseName } from "@/lib/machine/paths";
import type { Workspace } from "@/lib/workspace/format";
import { fingerprintOfText } from "@/lib/workspace/known-hooks";
import { RECORD_PATH, writeRecord } from "@/lib/workspace/repository/record";
import { isWorthAFile, recordFieldsOf, repositoryRecordOf, sceneryAmong } from "@/lib/workspace/repository/recorded";
import { findSecrets } from "@/lib/workspace/secrets";
import type { Bundle, ExportFile } from "./bundle";
import { targetFile, TARGETS, type Target } from "./targets";

const MOST_SCENERY_BYTES = 10_000;

/** Small files that were made here for a test to work on, such as the `.env` that a guard protects. */
export function sceneryOf(workspace: Workspace, hookFiles: Pick<ReadonlySet<string>, "has">): string[] {
  const tests = JSON.stringify(workspace.tests);
  const sources = new Set(hookSources(workspace).map(({ file }) => file));
  const made = Object.entries(workspace.files).filter(
    ([path, file]) =>
      !hookFiles.has(path) &&
      !sources.has(path) &&
      !own(workspace.baseline?.files ?? {}, path) &&
      file.text.length < MOST_SCENERY_BYTES &&
      tests.includes(baseName(path)) &&
      findSecrets({ files: { [path]: file } }).length === 0,
  );
  return sceneryAmong(
    made.map(([path]) => path),
    workspace,
  );
}

/** `.claude/hookline.json` for the hooks of one export. Undefined if they have no form and no test. */
export function recordFileFor(
  workspace: Workspace,
  source: HookSource,
  target: Target,
  bundle: Bundle,
): ExportFile | undefined {
  const { scope } = TARGETS[target.layer];
  if (scope === "managed") return undefined;
  const folder = scope === "home" ? "~/" : "";
  const path = folder + RECORD_PATH;
  const imported = repositoryRecordOf(workspace);
  const earlier = imported?.path === path ? imported.earlier : undefined;

  function rename(file: string): string | undefined {
    const isInstalled = earlier !== undefined && own(workspace.baseline?.files ?? {}, file);
    const place = bundle.places.get(file) ?? (isInstalled ? file : undefined);
    const isOwnFile = file === source.file && file === targetFile(target);
    const inside = (isOwnFile ? file : place)?.slice(folder.length);
    return (isOwnFile || place?.startsWith(folder)) && !/^~?\//.test(inside ?? "") ? inside : undefined;
  }
  const scenery = [...new Set([...(imported?.scenery ?? []), ...sceneryOf(workspace, bundle.places)])];
  const fields = recordFieldsOf(workspace, rename, scenery);
  if (!isWorthAFile(fields)) return undefined;
  const replaces = [...(workspace.knownRecords ?? []), ...(earlier === undefined ? [] : [fingerprintOfText(earlier)])];
  return { path, text: writeRecord(fields, workspace.name, earlier), replaces };
}
