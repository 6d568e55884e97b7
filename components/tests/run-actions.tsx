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

export function StoryNote(): ReactNode {
  const followsStory = usePlayground(({ workspace }) => Boolean(workspace.event.after));
  if (!followsStory) return null;
  return (
    <p className="flex flex-wrap items-center gap-x-1 text-xs text-muted">
      This event finds the files as its story left them.
      <Button size="sm" variant="ghost" onClick={forgetStory}>
        Run it without the story
      </Button>
    </p>
  );
}

export function CopyCommandButton(): ReactNode {
  const step = useRun(shownEvent);
  if (!step?.hooks.some(({ hook, process }) => hook && process)) return null;
  return (
    <CopyButton
      size="sm"
      variant="ghost"
      title="A command for your project's folder, which hands this payload to the real hook"
      text={() => terminalCommand(usePlayground.getState().workspace, step)}
    >
      Copy as command
    </CopyButton>
  );
}

export function RunActions(): ReactNode {
  return (
    <div className="flex flex-wrap gap-1">
      <SaveTestButton>Save as test</SaveTestButton>
      <CopyCommandButton />
    </div>
  );
}
