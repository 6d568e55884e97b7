"use client";
import type { ReactNode } from "react";
import { shownEvent, useRun } from "@/components/store/run";
import { usePlayground } from "@/components/store/playground";
import { CopyButton } from "@/components/ui/copy-button";
import { terminalCommand } from "@/lib/check/tests/terminal-command";
import { SaveTestButton } from "./save-test-button";

export function RunActions(): ReactNode {
  const step = useRun(shownEvent);
  const ranCommand = step?.hooks.some(({ hook, process }) => hook && process);
  return (
    <div className="flex flex-wrap gap-1">
      <SaveTestButton>Save as test</SaveTestButton>
      {step && ranCommand && (
        <CopyButton
          size="sm"
          variant="ghost"
          title="A command for your project's folder, which hands this payload to the real hook"
          text={() => terminalCommand(usePlayground.getState().workspace, step)}
        >
          Copy as command
        </CopyButton>
      )}
    </div>
  );
}
