import { Plus } from "lucide-react";
import { useState, type ReactNode } from "react";
import { usePlayground } from "@/components/store/playground";
import { IconButton } from "@/components/ui/button";
import { groupBy } from "@/lib/claude/group-by";
import { folderOf } from "@/lib/machine/paths";
import { MANAGED_SETTINGS, USER_SETTINGS } from "@/lib/claude/settings/places";
import { PathDialog, type PathRequest } from "./path-dialog";
import { buildTree } from "./tree";
import { TreeRow } from "./tree-row";

const ROOTS = [
  { prefix: "", title: "Project", first: "", empty: "The files that hooks and tools work on go here." },
  { prefix: "~/", title: "Home", first: USER_SETTINGS, empty: "Your own settings, for every project, go here." },
  { prefix: "/", title: "Managed", first: MANAGED_SETTINGS, empty: "An organisation's settings go here." },
];

export function FileTree(): ReactNode {
  const files = usePlayground((state) => state.workspace.files);
  const projectDir = usePlayground((state) => state.workspace.environment.projectDir);
  const [request, setRequest] = useState<PathRequest>();
  const byRoot = groupBy(Object.keys(files), (path) => /^~?\//.exec(path)?.[0] ?? "");

  return (
    <div className="flex flex-col gap-3 p-2">
      {ROOTS.map(({ prefix, title, first, empty }) => (
        <section key={title} aria-label={`${title} files`}>
          <div className="flex h-7 items-center gap-2 pr-0.5 pl-1.5">
            <h2 className="eyebrow">{title}</h2>
            <span className="min-w-0 grow truncate font-mono text-xs text-muted">{prefix || projectDir}</span>
            <IconButton
              icon={Plus}
              label={`New ${title.toLowerCase()} file`}
              onClick={() => setRequest({ action: "add", path: Object.hasOwn(files, first) ? folderOf(first) : first })}
            />
          </div>
          {byRoot.has(prefix) ? (
            <ul>
              {buildTree(byRoot.get(prefix) ?? [], prefix).map((node) => (
                <TreeRow key={node.path} node={node} depth={0} onRequest={setRequest} />
              ))}
            </ul>
          ) : (
            <p className="px-1.5 text-xs text-muted">{empty}</p>
          )}
        </section>
      ))}
      {request && <PathDialog request={request} onClose={() => setRequest(undefined)} />}
    </div>
  );
}
