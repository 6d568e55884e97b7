import { useState, type ReactNode } from "react";
import { onDemand } from "@/components/ui/on-demand";
import { Timeline } from "@/components/timeline/timeline";
import { Tabs } from "@/components/ui/tabs";

const FileTree = onDemand(async () => (await import("@/components/project/file-tree")).FileTree);

const TABS = [
  { value: "lifecycle", label: "Lifecycle" },
  { value: "files", label: "Files" },
] as const;

export function LeftPane(): ReactNode {
  const [tab, setTab] = useState<"lifecycle" | "files">("lifecycle");
  return (
    <Tabs label="Workspace" className="h-full bg-canvas" value={tab} tabs={TABS} onChange={setTab}>
      {tab === "lifecycle" ? <Timeline /> : <FileTree />}
    </Tabs>
  );
}
