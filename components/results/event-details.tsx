import { ListTree } from "lucide-react";
import { useState, type ReactNode } from "react";
import { usePlayground } from "@/components/store/playground";
import { CopyCommandButton, StoryNote } from "@/components/tests/run-actions";
import { SaveTestButton } from "@/components/tests/save-test-button";
import { Button } from "@/components/ui/button";
import { EVENTS, isEventName } from "@/lib/claude/protocol/events";
import type { EventStep, Trace } from "@/lib/claude/session/trace";
import { EditRepliesButton } from "./live-verdict";
import { WhoSeesWhat } from "./messages";
import { Why } from "./why";

/** An imported hook opens on a stock payload, which seldom reaches the line that is meant to block. */
function UntriedHint({ step }: { step: EventStep }): ReactNode {
  const isUntried = usePlayground(({ workspace }) => workspace.tests.length === 0 && !workspace.event.byHand);
  const canBlock = isEventName(step.event) && EVENTS[step.event].blocks !== null;
  if (!isUntried || step.verdict.kind !== "no-objection" || !canBlock) return null;
  return (
    <p className="text-xs text-muted">
      Is your hook meant to block? Change the payload above to something that it should catch. Some faults show only in
      such a run.
    </p>
  );
}

export function EventDetails({ trace, step }: { trace: Trace; step: EventStep }): ReactNode {
  const messages = trace.steps.flatMap((each) => each.messages);
  const soundsBroken = step.verdict.kind === "blocked" && messages.some(({ text }) => text.includes("hook error"));
  const [isBrief, setBrief] = useState(true);
  const actions = (
    <>
      {!isBrief && <CopyCommandButton />}
      <SaveTestButton>Save as test</SaveTestButton>
      <Button
        size="sm"
        variant="ghost"
        icon={ListTree}
        title="Every hook's reasons, the commands that ran, the exact payload, and a command to run it for real"
        aria-expanded={!isBrief}
        onClick={() => setBrief(!isBrief)}
      >
        Details
      </Button>
    </>
  );
  return (
    <>
      <UntriedHint step={step} />
      <StoryNote />
      <WhoSeesWhat messages={messages} />
      {soundsBroken && <p className="-mt-1.5 text-xs text-muted">Claude Code words a block as a “hook error”.</p>}
      <Why step={step} isBrief={isBrief} aside={actions} replyAction={<EditRepliesButton />} />
    </>
  );
}
