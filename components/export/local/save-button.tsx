import { FolderOpen, Save } from "lucide-react";
import { useDeferredValue, useMemo, type ReactNode } from "react";
import { usePlayground } from "@/components/store/playground";
import { Button } from "@/components/ui/button";
import { changesOf } from "@/lib/workspace/repository/changes";
import { showProject, startFollowing, useLocal } from "./connection";
import { SaveDialog } from "./save-dialog";

// This file is loaded only in a page that `hookline open` has opened.
void startFollowing();

export function SaveButton({ className }: { className: string }): ReactNode {
  const { project, workspaceId, isReviewing } = useLocal();
  const isOpen = usePlayground((state) => state.workspaceId === workspaceId);
  const saved = useDeferredValue(usePlayground((state) => state.saved));
  const count = useMemo(() => (isOpen ? changesOf(saved).length : 0), [isOpen, saved]);
  if (!project) return null;
  if (!isOpen) {
    return (
      <Button icon={FolderOpen} className={className} title={`Back to ${project.root}`} onClick={showProject}>
        Project
      </Button>
    );
  }
  return (
    <>
      <Button
        icon={Save}
        className={className}
        title={`Save to ${project.root}`}
        onClick={() => useLocal.setState({ isReviewing: true })}
      >
        Save{count > 0 && <span className="rounded-full bg-accent/15 px-1.5 text-xs tabular-nums"> {count}</span>}
      </Button>
      {isReviewing && <SaveDialog project={project} onClose={() => useLocal.setState({ isReviewing: false })} />}
    </>
  );
}
