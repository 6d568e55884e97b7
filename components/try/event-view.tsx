"use client";
import { SlidersHorizontal } from "lucide-react";
import { useState, type ReactNode } from "react";
import { RunResult } from "@/components/results/run-result";
import { usePlayground } from "@/components/store/playground";
import { useRun } from "@/components/store/run";
import { Button } from "@/components/ui/button";
import { onDemand } from "@/components/ui/on-demand";
import { EVENTS, isEventName } from "@/lib/claude/protocol/events";
import { textOf } from "@/lib/claude/protocol/json";
import { PayloadForm } from "./payload-form";
import type { PayloadView } from "./payload-options";

const PayloadJson = onDemand(async () => (await import("./payload-json")).PayloadJson);
const PayloadOptions = onDemand(async () => (await import("./payload-options")).PayloadOptions);
const HandAnswer = onDemand(async () => (await import("./hand-answer")).HandAnswer);
const Examples = onDemand(
  async () => (await import("./examples")).Examples,
  () => null,
);

export function EventView(): ReactNode {
  const { payload, byHand } = usePlayground(({ workspace }) => workspace.event);
  const hasHook = usePlayground(({ selection }) => selection !== null);
  const mayRun = useRun(({ settled, paused }) => settled && !paused);
  const [showsOptions, setShowsOptions] = useState(false);
  const [view, setView] = useState<PayloadView>("form");
  const event = payload.hook_event_name;

  return (
    <>
      <section aria-label="Payload" className="flex flex-col gap-2 px-4 pt-2.5">
        <div className="-mr-2.5 flex items-center gap-2">
          <h3 className="truncate font-medium">{[event, payload.tool_name].map(textOf).filter(Boolean).join(" · ")}</h3>
          <span className="w-0 grow truncate text-xs text-muted">{isEventName(event) && EVENTS[event].when}</span>
          <Button
            size="sm"
            variant="ghost"
            icon={SlidersHorizontal}
            aria-label="Payload options"
            title="Another event or tool, every field, the JSON, or an answer typed by hand"
            aria-expanded={showsOptions}
            onClick={() => setShowsOptions(!showsOptions)}
          >
            Options
          </Button>
        </div>
        {showsOptions && <PayloadOptions payload={payload} view={view} onView={setView} />}
        {view === "form" && isEventName(event) ? (
          <PayloadForm event={event} payload={payload} showsAll={showsOptions} />
        ) : (
          // An unknown event has no form. Typing its name must not bring the form back half-way, at "Stop" of "StopFailure".
          <div onFocus={() => setView("json")}>
            <PayloadJson payload={payload} />
          </div>
        )}
        {hasHook && !byHand && <div className="min-h-6">{mayRun && <Examples />}</div>}
        {(showsOptions || byHand) && <HandAnswer answer={byHand} />}
      </section>
      <RunResult />
    </>
  );
}
