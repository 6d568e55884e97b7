import type { ReactNode } from "react";
import { RunActions } from "@/components/tests/run-actions";
import type { EventStep, Trace } from "@/lib/session/trace";
import { EditRepliesButton } from "./live-verdict";
import { WhoSeesWhat } from "./messages";
import { Why } from "./why";

export function EventDetails({ trace, step }: { trace: Trace; step: EventStep }): ReactNode {
  return (
    <>
      <div className="-my-1.5">
        <RunActions />
      </div>
      <WhoSeesWhat messages={trace.steps.flatMap(({ messages }) => messages)} />
      <Why step={step} replyAction={<EditRepliesButton />} />
    </>
  );
}
