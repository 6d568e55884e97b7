import { useMemo, type ReactNode } from "react";
import { usePlayground } from "@/components/store/playground";
import { Notice } from "@/components/ui/notice";
import { RichText } from "@/components/ui/rich-text";
import { attempt } from "@/lib/claude/input-error";
import { isSameFile } from "@/lib/workspace/baseline";
import type { Workspace } from "@/lib/workspace/format";
import { codeList } from "@/lib/workspace/import/text-files";
import { sameProject, updateWorkspace, type Update } from "@/lib/workspace/repository/update";

function outcomeOf(current: Workspace, { workspace: { files }, conflicts }: Update): string {
  const changed = Object.keys({ ...current.files, ...files }).filter(
    (path) => !isSameFile(current.files[path], files[path]),
  );
  const brings =
    changed.length > 0 ? `Updating brings in the changes to ${codeList(changed)}.` : "No file has changed there.";
  return conflicts.length > 0
    ? `${brings} Your own edits to ${codeList(conflicts)} clash with them and are replaced; Undo brings them back.`
    : `${brings} Your own edits stay.`;
}

/** Says what an update would do, when the import is the project that is open. */
export function UpdateNote({ imported }: { imported: Workspace }): ReactNode {
  const current = usePlayground((state) => state.saved);
  const update = useMemo(
    () => sameProject(current, imported) && attempt(() => updateWorkspace(current, imported)).value,
    [current, imported],
  );
  if (!update) return null;
  return (
    <Notice tone={update.conflicts.length > 0 ? "warn" : "info"}>
      <RichText text={`This looks like the project that is open. ${outcomeOf(current, update)}`} />
    </Notice>
  );
}
