"use client";
import { FileCode, FileJson } from "lucide-react";
import type { ReactNode } from "react";
import { useShallow } from "zustand/react/shallow";
import { filesOfHook, findHook } from "@/components/store/focus";
import { usePlayground } from "@/components/store/playground";
import { Tabs } from "@/components/ui/tabs";
import { baseName } from "@/lib/machine/paths";
import { FileEditor } from "./file-editor";

function FileTab({ path }: { path: string }): ReactNode {
  const Icon = path.endsWith(".json") ? FileJson : FileCode;
  return (
    <>
      <Icon aria-hidden className="size-3.5" />
      <span className="font-mono text-xs font-normal">{baseName(path)}</span>
    </>
  );
}

/** The selected hook's files, and whichever other file was opened. */
export function EditorPane(): ReactNode {
  const activeFile = usePlayground((state) => state.activeFile);
  const openFile = usePlayground((state) => state.openFile);
  const hookFiles = usePlayground(
    useShallow(({ workspace, selection }) => {
      const entry = findHook(workspace, selection);
      return entry ? filesOfHook(workspace, entry) : [];
    }),
  );

  if (activeFile === null) return null;
  return (
    <Tabs
      label="Open files"
      className="h-full"
      value={activeFile}
      onChange={(path) => openFile(path)}
      tabs={[...new Set([...hookFiles, activeFile])].map((path) => ({ value: path, label: <FileTab path={path} /> }))}
      aside={
        <span className="max-w-[45%] truncate pr-1.5 font-mono text-[0.6875rem] text-muted max-sm:hidden">
          {activeFile}
        </span>
      }
    >
      <div data-workspace-undo className="absolute inset-0">
        <FileEditor path={activeFile} />
      </div>
    </Tabs>
  );
}
