"use client";
import {
  Check,
  ChevronsUpDown,
  CopyPlus,
  Download,
  FileText,
  FolderOpen,
  Pencil,
  Plus,
  Trash2,
  TriangleAlert,
} from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { usePlayground } from "@/components/store/playground";
import { Button } from "@/components/ui/button";
import { ConfirmDialog, Dialog } from "@/components/ui/dialog";
import { Field, Input } from "@/components/ui/fields";
import { Menu, MenuItem, MenuLabel, MenuSeparator } from "@/components/ui/menu";
import { toast } from "@/components/ui/toast";
import { EMPTY_WORKSPACE } from "@/lib/workspace/defaults";
import { freeNameAmong } from "@/lib/workspace/library";
import type { Head } from "@/lib/workspace/database";
import { downloadWorkspace, keeper, library } from "@/components/store/this-tab";
import { onOwnSystem } from "@/components/store/own-system";

/** Mounted only while the menu is open, so the storage is read only then. */
function SavedWorkspaces({ name }: { name: string }): ReactNode {
  const openId = usePlayground((state) => state.workspaceId);
  const [saved, setSaved] = useState<Head[]>(library.lastListed);
  useEffect(() => void library.list().then(setSaved), []);
  const others = saved.filter(({ id }) => id !== openId);
  return (
    <>
      <MenuLabel>Saved in this browser</MenuLabel>
      <div className="flex min-h-7 items-center gap-2 px-2 py-1 font-medium">
        <Check aria-hidden className="size-3.5 shrink-0 text-accent" />
        <span className="min-w-0 wrap-anywhere">{name}</span>
      </div>
      {others.map((other) => (
        <MenuItem
          key={other.id}
          icon={other.name === undefined ? TriangleAlert : FileText}
          onSelect={() => keeper.switchTo(other.id)}
        >
          {other.name ?? "Unreadable workspace"}
        </MenuItem>
      ))}
    </>
  );
}

interface NameDialogProps {
  title: string;
  initial: string;
  /** Of the workspace that is being renamed. */
  ownId?: string;
  confirmLabel: string;
  onConfirm: (name: string) => void;
  onClose: () => void;
}

function NameDialog({ title, initial, ownId, confirmLabel, onConfirm, onClose }: NameDialogProps): ReactNode {
  const [name, setName] = useState(initial);
  const isTaken = library.lastListed.some((saved) => saved.id !== ownId && saved.name === name.trim());
  return (
    <Dialog title={title} size="sm" onClose={onClose}>
      <form
        className="flex items-start gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          onConfirm(name.trim());
          onClose();
        }}
      >
        <Field label="Name" className="grow" error={isTaken ? "Another workspace has this name." : undefined}>
          <Input
            data-autofocus
            className="h-8"
            maxLength={80}
            aria-invalid={isTaken}
            value={name}
            onFocus={(event) => event.target.select()}
            onChange={(event) => setName(event.target.value)}
          />
        </Field>
        <Button type="submit" variant="primary" className="mt-5" disabled={name.trim() === "" || isTaken}>
          {confirmLabel}
        </Button>
      </form>
    </Dialog>
  );
}

async function deleteWithUndo(): Promise<void> {
  const { saved: workspace } = usePlayground.getState();
  await keeper.deleteOpen();
  toast(`Deleted “${workspace.name}”.`, { label: "Undo", run: () => keeper.add(workspace) });
}

export function WorkspaceMenu(): ReactNode {
  const name = usePlayground((state) => state.workspace.name);
  const workspaceId = usePlayground((state) => state.workspaceId);
  const { change, showDialog } = usePlayground.getState();
  const [asking, setAsking] = useState<"new" | "rename" | "delete">();
  const close = (): void => setAsking(undefined);

  return (
    <>
      <Menu
        trigger={
          <Button variant="ghost" aria-label={`Workspace: ${name}`} className="max-w-48 min-w-0 shrink!">
            <span className="truncate">{name}</span>
            <ChevronsUpDown aria-hidden className="size-3 shrink-0" />
          </Button>
        }
      >
        <SavedWorkspaces name={name} />
        <MenuSeparator />
        <MenuItem icon={Plus} onSelect={() => setAsking("new")}>
          New workspace…
        </MenuItem>
        <MenuItem icon={Pencil} onSelect={() => setAsking("rename")}>
          Rename…
        </MenuItem>
        <MenuItem
          icon={CopyPlus}
          onSelect={() => keeper.add({ ...usePlayground.getState().saved, name: `${name} copy` })}
        >
          Duplicate
        </MenuItem>
        <MenuItem icon={Download} onSelect={() => downloadWorkspace()}>
          Download as a file
        </MenuItem>
        <MenuItem icon={FolderOpen} onSelect={() => showDialog("import")}>
          Open a file…
        </MenuItem>
        <MenuSeparator />
        <MenuItem icon={Trash2} danger onSelect={() => setAsking("delete")}>
          Delete…
        </MenuItem>
      </Menu>
      {asking === "new" && (
        <NameDialog
          title="New workspace"
          initial={freeNameAmong(library.lastListed, "Untitled")}
          confirmLabel="Create"
          onClose={close}
          onConfirm={(name) => keeper.add(onOwnSystem({ ...EMPTY_WORKSPACE, name }))}
        />
      )}
      {asking === "rename" && (
        <NameDialog
          title="Rename workspace"
          initial={name}
          ownId={workspaceId}
          confirmLabel="Rename"
          onClose={close}
          onConfirm={(name) => change((workspace) => ({ ...workspace, name }))}
        />
      )}
      {asking === "delete" && (
        <ConfirmDialog
          title={`Delete “${name}”?`}
          description="Its hooks, files and tests are removed from this browser."
          confirmLabel="Delete"
          onClose={close}
          onConfirm={() => {
            void deleteWithUndo();
            close();
          }}
        />
      )}
    </>
  );
}
