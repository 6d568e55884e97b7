import { attempt } from "@/lib/claude/input-error";
import { own } from "@/lib/claude/protocol/json";
import { isEditedByHand } from "@/lib/workspace/compose/composed";
import { checkPaths } from "@/lib/workspace/document";
import type { Root, Workspace } from "@/lib/workspace/format";
import { parseRecord, RECORD_PATH } from "@/lib/workspace/repository/record";
import { fingerprintOfRecord, repositoryRecordOf, withRecord } from "@/lib/workspace/repository/recorded";
import { recordFolderOf } from "@/lib/workspace/repository/roots";
import { codeList } from "./text-files";

interface Restored {
  workspace: Workspace;
  notes: string[];
  /** Why `.claude/hookline.json` could not be read. */
  recordError?: string;
}

function changedScripts(workspace: Workspace): string[] {
  const changed = Object.entries(workspace.rules).filter(([path, rule]) => isEditedByHand(workspace, { path, rule }));
  if (changed.length === 0) return [];
  return [
    `A script that is no longer what its form writes stands as it is: ${codeList(changed.map(([path]) => path))}.`,
  ];
}

function restoreRecord(imported: Workspace, folder: string): Restored {
  const path = folder + RECORD_PATH;
  const text = own(imported.files, path)?.text;
  if (text === undefined) return { workspace: imported, notes: [] };
  const files = Object.fromEntries(Object.entries(imported.files).filter(([other]) => other !== path));
  const { value: workspace, error } = attempt(() => {
    const record = parseRecord(text);
    checkPaths([...Object.keys(record.files ?? {}), ...(record.parkedHooks ?? []).map(({ file }) => file)]);
    return withRecord({ ...imported, files }, record, folder);
  });
  if (workspace) return { workspace, notes: changedScripts(workspace) };
  const recordError = `The forms and tests in \`${path}\` cannot be read. ${error}`;
  return {
    workspace: imported,
    notes: [`${recordError} It opens as a plain file, so nothing in it is lost.`],
    recordError,
  };
}

/** Brings back the forms and tests of `.claude/hookline.json`, and notes the files as the baseline. */
export function fromRepository(imported: Workspace, roots: Root[]): Restored {
  const restored = restoreRecord(imported, recordFolderOf(roots));
  const baseline = { roots, files: imported.files };
  const fields = repositoryRecordOf({ ...restored.workspace, baseline })?.fields;
  const record = fields && fingerprintOfRecord(fields);
  return { ...restored, workspace: { ...restored.workspace, baseline: { ...baseline, record } } };
}
