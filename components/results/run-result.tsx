"use client";
import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { shownEvent, useRun } from "@/components/playground/run-store";
import { EditRepliesButton, LiveVerdict } from "./live-verdict";
import { WhoSeesWhat } from "./messages";
import { Why } from "./why";

const RunActions = dynamic(() => import("@/components/tests/run-actions").then((module) => module.RunActions), {
  ssr: false,
});

/** Everything about the single event that was just run. */
export function RunResult(): ReactNode {
  const step = useRun(shownEvent);
  const steps = useRun(({ trace }) => trace?.steps);
  return (
    <section aria-label="Result" className="flex flex-col gap-3 p-3">
      <h2 className="sr-only">Result</h2>
      <LiveVerdict />
      {step && steps && (
        <>
          <WhoSeesWhat messages={steps.flatMap(({ messages }) => messages)} />
          <Why step={step} replyAction={<EditRepliesButton />} />
          <RunActions />
        </>
      )}
    </section>
  );
}
