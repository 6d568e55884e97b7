import type { ReactNode } from "react";
import { usePlayground, withUndoToast } from "@/components/store/playground";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { FileRow } from "@/components/ui/file-row";
import { useFirstFew } from "@/components/ui/first-few";
import { MergeDiff } from "@/components/ui/merge-diff";
import { Notice } from "@/components/ui/notice";
import { RichText } from "@/components/ui/rich-text";
import { applyFix, changedFiles } from "@/lib/check/problems/fix";
import type { Fixed } from "@/lib/check/problems/fix-all";
import { groupProblems } from "@/lib/check/problems/order";
import { own } from "@/lib/claude/protocol/json";
import { counted } from "@/lib/machine/counted";
import type { Workspace } from "@/lib/workspace/format";
import { SeverityIcon } from "./severity-icon";
import { useFixAll } from "./use-fix-all";

const MOST_OPEN = 8;

function Changes({ before, result }: { before: Workspace; result: Fixed }): ReactNode {
  const [shown, more] = useFirstFew(Object.entries(changedFiles(before, result.workspace)));
  return (
    <div className="flex flex-col gap-4">
      <ul aria-label="Problems mended" className="flex flex-col gap-1">
        {groupProblems(result.fixed).map(([{ rule, severity, title }, ...others]) => (
          <li key={rule} className="flex gap-2">
            <SeverityIcon severity={severity} />
            <span className="min-w-0 wrap-anywhere">
              <RichText text={title} />
              {others.length > 0 && <span className="text-muted">, and {others.length} more like it</span>}
            </span>
          </li>
        ))}
      </ul>
      <ul aria-label="Changed files" className="divide-y overflow-hidden rounded-lg border">
        {shown.map(([path, file], index) => {
          const old = own(before.files, path);
          const note = !file ? "deleted" : !old ? "new" : file.executable && !old.executable && "executable";
          return (
            <FileRow
              key={path}
              path={path}
              note={note && <Badge>{note}</Badge>}
              startsOpen={index < MOST_OPEN && old?.text !== file?.text}
            >
              <MergeDiff before={old?.text ?? ""} after={file?.text ?? ""} />
            </FileRow>
          );
        })}
        {more && <li className="px-2 py-1">{more}</li>}
      </ul>
    </div>
  );
}

function describe({ fixed, left }: Fixed): string {
  if (fixed.length === 0) return "Nothing is left that can be fixed without you.";
  const rest =
    left.length > 0 ? `That leaves ${counted(left.length, "problem")} in the list.` : "None is left after that.";
  return `These changes mend ${counted(fixed.length, "problem")}, counting any that a fix brought to light. ${rest}`;
}

/** Shows what the safe fixes would change, all of them or those of one rule, and applies them as one step. */
export function FixAllDialog({ rule, onClose }: { rule?: string; onClose: () => void }): ReactNode {
  const workspace = usePlayground((state) => state.workspace);
  const { result, error } = useFixAll(workspace, rule);
  const count = result?.fixed.length ?? 0;

  function apply(): void {
    if (!result) return;
    const files = changedFiles(workspace, result.workspace);
    const { change } = usePlayground.getState();
    onClose();
    withUndoToast(`Fixed ${counted(count, "problem")}.`, () => change((current) => applyFix(current, { files })));
  }

  return (
    <Dialog
      title={rule ? "Fix these" : "Fix all"}
      size="lg"
      description={!error && <span role="status">{result ? describe(result) : "Working out the changes…"}</span>}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="primary" disabled={count === 0} onClick={apply}>
            Apply{count > 0 && ` ${counted(count, "fix", "fixes")}`}
          </Button>
        </>
      }
    >
      {error && (
        <Notice tone="danger">
          Nothing was changed. <RichText text={error} />
        </Notice>
      )}
      {result && count > 0 && <Changes before={workspace} result={result} />}
    </Dialog>
  );
}
