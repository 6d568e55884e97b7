"use client";
import type { ReactNode } from "react";
import { shownEvent, useRun } from "@/components/store/run";
import { usePlayground } from "@/components/store/playground";
import { Button } from "@/components/ui/button";
import { CopyButton } from "@/components/ui/copy-button";
import { terminalCommand } from "@/lib/check/tests/terminal-command";
import { SaveTestButton } from "./save-test-button";

function forgetStory(): void {
  usePlayground.getState().change((workspace) => ({ ...workspace, event: { ...workspace.event, after: undefined } }));
}

export function RunActions(): ReactNode {
  const step = useRun(shownEvent);
  const ranCommand = step?.hooks.some(({ hook, process }) => hook && process);
  const followsStory = usePlayground(({ workspace }) => workspace.mode === "event" && Boolean(workspace.event.after));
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
      {followsStory && (
        <p className="flex w-full flex-wrap items-center gap-x-1 text-xs text-muted">
          This event finds the files as its story left them.
          <Button size="sm" variant="ghost" onClick={forgetStory}>
            Run it without the story
          </Button>
        </p>
      )}
    </div>
  );
}
