import { useId, useState, type FormEvent, type ReactNode } from "react";
import { usePlayground } from "@/components/store/playground";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Field, Input } from "@/components/ui/fields";
import { attempt } from "@/lib/claude/input-error";
import { movePath, putFile, vacantPath } from "@/lib/workspace/file-edits";

export interface PathRequest {
  action: "add" | "rename";
  /** What the box starts with: for a rename, the present path. */
  path: string;
}

function carryOut({ action, path: from }: PathRequest, typed: string): void {
  const { workspace, activeFile, change, openFile } = usePlayground.getState();
  const path = vacantPath(workspace, typed, action === "rename" ? from : undefined);
  if (action === "rename" && path === from) return;
  const changed = action === "add" ? putFile(workspace, path) : movePath(workspace, from, path);
  change(() => changed);
  if (action === "add") openFile(path);
  else if (activeFile && `${activeFile}/`.startsWith(`${from}/`)) openFile(path + activeFile.slice(from.length));
}

export function PathDialog({ request, onClose }: { request: PathRequest; onClose: () => void }): ReactNode {
  const formId = useId();
  const [typed, setTyped] = useState(request.path);
  const [error, setError] = useState<string>();
  const adding = request.action === "add";

  function submit(event: FormEvent): void {
    event.preventDefault();
    const { error } = attempt(() => carryOut(request, typed));
    if (error) setError(error);
    else onClose();
  }

  return (
    <Dialog
      size="sm"
      title={adding ? "New file" : "Rename"}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="primary" type="submit" form={formId}>
            {adding ? "Create" : "Rename"}
          </Button>
        </>
      }
    >
      <form id={formId} onSubmit={submit}>
        <Field
          label="Path"
          hint="In the project, or starting with ~/ for the home folder. Folders are made as needed."
          error={error}
        >
          <Input
            mono
            data-autofocus
            value={typed}
            aria-invalid={error !== undefined}
            onFocus={({ target }) => target.setSelectionRange(typed.lastIndexOf("/") + 1, typed.length)}
            onChange={({ target }) => {
              setTyped(target.value);
              setError(undefined);
            }}
          />
        </Field>
      </form>
    </Dialog>
  );
}
