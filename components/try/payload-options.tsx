import type { ReactNode } from "react";
import { EventSelect } from "@/components/ui/event-select";
import { Input } from "@/components/ui/fields";
import { Segmented } from "@/components/ui/segmented";
import { isBuiltInTool, ToolSelect } from "@/components/ui/tool-select";
import { isEventName, isToolEvent } from "@/lib/claude/protocol/events";
import { textOf, type JsonObject } from "@/lib/claude/protocol/json";
import { examplePayload } from "@/lib/claude/protocol/payloads";
import { changeEvent } from "./change-event";

const VIEWS = [
  { value: "form", label: "Form" },
  { value: "json", label: "JSON" },
] as const;

export type PayloadView = (typeof VIEWS)[number]["value"];

interface PayloadOptionsProps {
  payload: JsonObject;
  view: PayloadView;
  onView: (view: PayloadView) => void;
}

/** Which event and tool the payload is for, and how it is shown. */
export function PayloadOptions({ payload, view, onView }: PayloadOptionsProps): ReactNode {
  const event = payload.hook_event_name;
  const tool = textOf(payload.tool_name);
  const hasTool = isEventName(event) && isToolEvent(event);
  return (
    <>
      <div className="flex flex-wrap items-center gap-1.5">
        <EventSelect
          aria-label="Event to try"
          value={textOf(event)}
          onChange={(next) => changeEvent({ payload: examplePayload(next, tool || undefined) })}
        />
        {hasTool && (
          <ToolSelect value={tool} onChange={(next) => changeEvent({ payload: examplePayload(event, next) })} />
        )}
        <Segmented label="Payload view" className="ml-auto" value={view} options={VIEWS} onChange={onView} />
      </div>
      {hasTool && !isBuiltInTool(tool) && (
        <Input
          mono
          aria-label="Tool name"
          value={tool}
          onChange={({ target }) => changeEvent({ payload: { ...payload, tool_name: target.value } }, "tool name")}
        />
      )}
    </>
  );
}
