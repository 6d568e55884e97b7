import clsx from "clsx";
import { ChevronRight, Ellipsis, File, FilePlus, Pencil, SquareTerminal, Trash2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { usePlayground, withUndoToast } from "@/components/store/playground";
import { Badge } from "@/components/ui/badge";
import { IconButton } from "@/components/ui/button";
import { Menu, MenuItem, MenuSeparator } from "@/components/ui/menu";
import { deletePath, putFile } from "@/lib/workspace/file-edits";
import type { PathRequest } from "./path-dialog";
import type { TreeNode } from "./tree";

interface TreeRowProps {
  node: TreeNode;
  depth: number;
  onRequest: (request: PathRequest) => void;
}

function remove(path: string): void {
  const { change } = usePlayground.getState();
  withUndoToast(`Deleted ${path}.`, () => change((workspace) => deletePath(workspace, path)));
}

function setRunBit(path: string, executable: boolean): void {
  usePlayground
    .getState()
    .change((workspace) => putFile(workspace, path, { text: "", ...workspace.files[path], executable }));
}

export function TreeRow({ node: { name, path, children }, depth, onRequest }: TreeRowProps): ReactNode {
  const [expanded, setExpanded] = useState(true);
  const isOpen = usePlayground((state) => state.activeFile === path);
  const executable = usePlayground((state) => state.workspace.files[path]?.executable === true);
  const gitState = usePlayground(
    (state) => state.workspace.environment.git?.dirty.find((file) => file.path === path)?.state,
  );
  const openFile = usePlayground((state) => state.openFile);
  const Icon = children ? ChevronRight : executable ? SquareTerminal : File;

  return (
    <li>
      <div
        className={clsx("flex h-7 items-center gap-1 rounded-md pr-0.5", isOpen ? "bg-accent-soft" : "hover:bg-sunken")}
      >
        <button
          type="button"
          title={path}
          aria-expanded={children && expanded}
          aria-current={isOpen || undefined}
          onClick={() => (children ? setExpanded(!expanded) : openFile(path))}
          style={{ paddingLeft: 6 + Math.min(depth, 8) * 14 }}
          className="flex h-full min-w-0 grow items-center gap-1.5 rounded-md text-left -outline-offset-2"
        >
          <Icon aria-hidden className={clsx("size-3.5 shrink-0 text-muted", children && expanded && "rotate-90")} />
          <span className="truncate">{name}</span>
        </button>
        {gitState && <Badge tone="warn">{gitState}</Badge>}
        {executable && (
          <Badge title="Has its run bit">
            <span aria-hidden>+x</span>
            <span className="sr-only">executable</span>
          </Badge>
        )}
        <Menu align="end" trigger={<IconButton icon={Ellipsis} label={`Actions for ${path}`} />}>
          {children ? (
            <MenuItem icon={FilePlus} onSelect={() => onRequest({ action: "add", path: `${path}/` })}>
              New file here
            </MenuItem>
          ) : (
            <MenuItem
              icon={SquareTerminal}
              hint={executable ? "chmod -x" : "chmod +x"}
              onSelect={() => setRunBit(path, !executable)}
            >
              {executable ? "Remove the run bit" : "Set the run bit"}
            </MenuItem>
          )}
          <MenuItem icon={Pencil} onSelect={() => onRequest({ action: "rename", path })}>
            Rename
          </MenuItem>
          <MenuSeparator />
          <MenuItem danger icon={Trash2} onSelect={() => remove(path)}>
            Delete
          </MenuItem>
        </Menu>
      </div>
      {children && expanded && (
        <ul>
          {children.map((child) => (
            <TreeRow key={child.path} node={child} depth={depth + 1} onRequest={onRequest} />
          ))}
        </ul>
      )}
    </li>
  );
}
