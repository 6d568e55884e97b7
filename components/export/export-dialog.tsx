"use client";
import { useEffect, useMemo, useState, type ReactNode } from "react";
import { useShallow } from "zustand/react/shallow";
import { usePlayground } from "@/components/store/playground";
import { Dialog } from "@/components/ui/dialog";
import { EmptyState } from "@/components/ui/notice";
import { Segmented } from "@/components/ui/segmented";
import { exportableSources } from "@/lib/workspace/export/bundle";
import type { Workspace } from "@/lib/workspace/format";
import { ChangesView } from "./changes-view";
import { NO_CHOICES, useExportChoices } from "./export-store";
import { MergeView } from "./merge-view";
import { WorkflowView } from "./workflow-view";

const VIEWS = [
  { value: "changes", label: "Changes since import" },
  { value: "merge", label: "Merge into a settings file" },
  { value: "workflow", label: "CI" },
] as const;

/** An export notes in the workspace what it showed. That is no reason to work it all out again. */
function useExportedWorkspace(): Workspace {
  const content = usePlayground(useShallow(({ saved: { knownHooks, knownRecords, formerNames, ...rest } }) => rest));
  return useMemo(() => ({ ...usePlayground.getState().saved, ...content }), [content]);
}

export function ExportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const workspace = useExportedWorkspace();
  const sourceFile = useExportChoices((choices) => choices.sourceFile);
  const sources = useMemo(() => exportableSources(workspace), [workspace]);
  const source = sources.find(({ file }) => file === sourceFile) ?? sources[0];
  const [view, setView] = useState<(typeof VIEWS)[number]["value"]>(workspace.baseline ? "changes" : "merge");

  useEffect(() => {
    const workspaceId = usePlayground.getState().workspaceId;
    if (useExportChoices.getState().workspaceId !== workspaceId)
      useExportChoices.setState({ ...NO_CHOICES, workspaceId }, true);
  }, []);

  const views = VIEWS.filter(({ value }) => value !== "changes" || workspace.baseline);
  const switcher = source && (
    <Segmented label="What to export" className="self-start" value={view} options={views} onChange={setView} />
  );
  const shared = { workspace, switcher, onClose };
  if (view === "workflow") return <WorkflowView {...shared} />;
  if (workspace.baseline && (view === "changes" || !source))
    return <ChangesView {...shared} mainFile={sources[0]?.file} />;
  if (source) return <MergeView {...shared} sources={sources} source={source} />;
  return (
    <Dialog size="sm" title="Export" onClose={onClose}>
      <EmptyState title="Nothing to export yet">Add a hook on the lifecycle, or switch one back on.</EmptyState>
    </Dialog>
  );
}
