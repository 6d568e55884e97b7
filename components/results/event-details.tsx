import type { ReactNode } from "react";
import { usePlayground } from "@/components/store/playground";
import { RunActions } from "@/components/tests/run-actions";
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
  return (
    <>
      <UntriedHint step={step} />
      <div className="-my-1.5">
        <RunActions />
      </div>
      <WhoSeesWhat messages={messages} />
      {soundsBroken && <p className="-mt-1.5 text-xs text-muted">Claude Code words a block as a “hook error”.</p>}
      <Why step={step} replyAction={<EditRepliesButton />} />
    </>
  );
}
