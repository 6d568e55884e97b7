import { own } from "@/lib/claude/protocol/json";
import type { TextFile } from "@/lib/machine/setup";
import { isSameFile } from "@/lib/workspace/baseline";
import type { Workspace } from "@/lib/workspace/format";
import { writeRecord } from "./record";
import { fingerprintOfRecord, isWorthAFile, repositoryRecordOf } from "./recorded";
import { locate, type Location } from "./roots";

/** A file to write or to delete. */
export interface FileChange extends Location {
  /** In the workspace. */
  path: string;
  /** Undefined for a new file. */
  before?: TextFile;
  /** Undefined for a deletion. */
  after?: TextFile;
}

/** The workspace as files on disk: its own, and `.claude/hookline.json`. */
function filesOnDisk(workspace: Workspace): Workspace["files"] {
  const record = repositoryRecordOf(workspace);
  if (!record) return workspace.files;
  const { path, earlier, fields, scenery } = record;
  const files = Object.fromEntries(Object.entries(workspace.files).filter(([file]) => !scenery.includes(file)));
  if (earlier === undefined && !isWorthAFile(fields)) return files;
  const isUntouched = earlier !== undefined && fingerprintOfRecord(fields) === workspace.baseline?.record;
  const text = isUntouched ? earlier : writeRecord(fields, workspace.name, earlier);
  return { ...files, [path]: { ...workspace.baseline?.files[path], text } };
}

/** What differs from the baseline, in the order of the paths. With no baseline, every file is new. */
export function changesOf(workspace: Workspace): FileChange[] {
  const [imported, now] = [workspace.baseline?.files ?? {}, filesOnDisk(workspace)];
  return Object.keys({ ...imported, ...now })
    .sort()
    .map((path) => ({ path, before: own(imported, path), after: own(now, path) }))
    .filter(({ before, after }) => !isSameFile(before, after))
    .map((change) => ({ ...change, ...locate(workspace, change.path) }));
}

/** For when every change has been written: the workspace as it stands becomes the baseline. */
export function asSaved(workspace: Workspace): Workspace {
  const fields = repositoryRecordOf(workspace)?.fields;
  const record = fields && fingerprintOfRecord(fields);
  return { ...workspace, baseline: { roots: [], ...workspace.baseline, files: filesOnDisk(workspace), record } };
}
