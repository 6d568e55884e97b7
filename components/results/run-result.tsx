"use client";
import type { ReactNode } from "react";
import { onDemand } from "@/components/ui/on-demand";
import { shownEvent, useRun } from "@/components/store/run";
import { LiveVerdict } from "./live-verdict";

const EventDetails = onDemand(async () => (await import("./event-details")).EventDetails);

/** Everything about the single event that was just run. */
export function RunResult(): ReactNode {
  const step = useRun(shownEvent);
  const trace = useRun((state) => state.trace);
  return (
    <section aria-label="Result" className="isolate flex flex-col gap-3 px-4 py-3">
      <h2 className="sr-only">Result</h2>
      <LiveVerdict />
      {step && trace && <EventDetails trace={trace} step={step} />}
    </section>
  );
}
