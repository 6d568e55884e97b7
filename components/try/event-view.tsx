"use client";
import { useState, type ReactNode } from "react";
import { onDemand } from "@/components/ui/on-demand";
import { usePlayground } from "@/components/store/playground";
import { RunResult } from "@/components/results/run-result";
import { Input } from "@/components/ui/fields";
import { Segmented } from "@/components/ui/segmented";
import { isEventName, isToolEvent } from "@/lib/claude/protocol/events";
import { textOf } from "@/lib/claude/protocol/json";
import { examplePayload } from "@/lib/claude/protocol/payloads";
import { changeEvent } from "./change-event";
import { EventSelect } from "@/components/ui/event-select";
import { HandAnswer } from "./hand-answer";
import { PayloadForm } from "./payload-form";
import { isBuiltInTool, ToolSelect } from "@/components/ui/tool-select";

const PayloadJson = onDemand(async () => (await import("./payload-json")).PayloadJson);

const VIEWS = [
  { value: "form", label: "Form" },
  { value: "json", label: "JSON" },
] as const;

export function EventView(): ReactNode {
  const { payload, byHand } = usePlayground(({ workspace }) => workspace.event);
  const [view, setView] = useState<"form" | "json">("form");
  const event = payload.hook_event_name;
  const tool = textOf(payload.tool_name);
  const hasTool = isEventName(event) && isToolEvent(event);

  return (
    <>
      <section aria-label="Payload" className="flex flex-col gap-2 border-b p-3 pb-2">
        <div className="flex flex-wrap items-center gap-1.5">
          <EventSelect
            aria-label="Event to try"
            value={textOf(event)}
            onChange={(next) => changeEvent({ payload: examplePayload(next, tool || undefined) })}
          />
          {hasTool && (
            <ToolSelect value={tool} onChange={(next) => changeEvent({ payload: examplePayload(event, next) })} />
          )}
          <Segmented label="Payload view" className="ml-auto" value={view} options={VIEWS} onChange={setView} />
        </div>
        {hasTool && !isBuiltInTool(tool) && (
          <Input
            mono
            aria-label="Tool name"
            value={tool}
            onChange={({ target }) => changeEvent({ payload: { ...payload, tool_name: target.value } }, "tool name")}
          />
        )}
        {view === "form" && isEventName(event) ? (
          <PayloadForm event={event} payload={payload} />
        ) : (
          <PayloadJson payload={payload} />
        )}
        <HandAnswer answer={byHand} />
      </section>
      <RunResult />
    </>
  );
}
