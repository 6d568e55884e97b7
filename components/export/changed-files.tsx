import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Checkbox } from "@/components/ui/fields";
import type { FileChange } from "@/lib/workspace/repository/changes";
import { RECORD_PATH } from "@/lib/workspace/repository/record";
import { FileActions } from "./file-actions";
import { FileRow } from "@/components/ui/file-row";
import { useFirstFew } from "@/components/ui/first-few";
import { MergeDiff } from "@/components/ui/merge-diff";

const MOST_OPEN = 3;
const LONG_FILE = 3000;

/** What a reviewer reads first: edits, then short new files. */
function rankOf({ path, before, after }: FileChange): number {
  if (path.endsWith(RECORD_PATH)) return 3;
  if (!after || after.text === before?.text) return 2;
  if (before) return 0;
  return after.text.length < LONG_FILE ? 1 : 2;
}

function Notes({ change: { path, before, after } }: { change: FileChange }): ReactNode {
  const changesRunBit = after && Boolean(before?.executable) !== Boolean(after.executable);
  return (
    <>
      {!before && <Badge tone="good">new</Badge>}
      {!after && <Badge tone="danger">deleted</Badge>}
      {changesRunBit && <Badge>{after.executable ? "executable" : "no longer executable"}</Badge>}
      {path.endsWith(RECORD_PATH) && <Badge className="max-sm:hidden">forms and tests</Badge>}
    </>
  );
}

interface ChangedFilesProps {
  label: string;
  changes: FileChange[];
  /** Workspace paths. */
  leftOut: ReadonlySet<string>;
  onToggle: (path: string) => void;
}

export function ChangedFiles({ label, changes, leftOut, onToggle }: ChangedFilesProps): ReactNode {
  const sorted = changes.toSorted((one, other) => rankOf(one) - rankOf(other));
  const [shown, more] = useFirstFew(sorted);
  const open = sorted.slice(0, MOST_OPEN).filter((change) => changes.length === 1 || rankOf(change) < 2);
  return (
    <ul aria-label={label} className="divide-y overflow-hidden rounded-lg border">
      {shown.map((change) => {
        const { path, file, before, after } = change;
        return (
          <FileRow
            key={path}
            path={file}
            note={<Notes change={change} />}
            startsOpen={open.includes(change)}
            before={
              <Checkbox
                className="pl-2.5"
                label={<span className="sr-only">Include {file}</span>}
                checked={!leftOut.has(path)}
                onChange={() => onToggle(path)}
              />
            }
            after={
              after && (
                <span className="flex gap-1 max-sm:hidden">
                  <FileActions path={path} text={() => after.text} />
                </span>
              )
            }
          >
            <div
              role="group"
              aria-label={`Diff of ${file}`}
              tabIndex={0}
              className="max-h-80 overflow-auto -outline-offset-2"
            >
              <MergeDiff before={before?.text ?? ""} after={after?.text ?? ""} />
            </div>
          </FileRow>
        );
      })}
      {more && <li className="px-2 py-1">{more}</li>}
    </ul>
  );
}
