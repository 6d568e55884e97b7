import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Checkbox } from "@/components/ui/fields";
import type { FileChange } from "@/lib/workspace/repository/changes";
import { RECORD_PATH } from "@/lib/workspace/repository/record";
import { FileActions } from "./file-actions";
import { FileRow } from "./file-row";
import { useFirstFew } from "./first-few";
import { MergeDiff } from "./merge-diff";

const MOST_OPEN = 3;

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
  const [shown, more] = useFirstFew(changes);
  const telling = changes.filter(
    ({ path, before, after }) =>
      after && before?.text !== after.text && (changes.length === 1 || !path.endsWith(RECORD_PATH)),
  );
  return (
    <ul aria-label={label} className="divide-y overflow-hidden rounded-lg border">
      {shown.map((change) => {
        const { path, file, before, after } = change;
        return (
          <FileRow
            key={path}
            path={file}
            note={<Notes change={change} />}
            startsOpen={telling.slice(0, MOST_OPEN).includes(change)}
            before={
              <Checkbox
                className="pl-2.5"
                label={<span className="sr-only">Include {file}</span>}
                checked={!leftOut.has(path)}
                onChange={() => onToggle(path)}
              />
            }
            after={after && <FileActions path={path} text={() => after.text} />}
          >
            <div
              role="group"
              aria-label={`Diff of ${file}`}
              tabIndex={0}
              className="max-h-72 overflow-auto -outline-offset-2"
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
