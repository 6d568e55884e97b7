import type { ReactNode } from "react";
import { EventSelect } from "@/components/ui/event-select";
import { Segmented } from "@/components/ui/segmented";
import { useToolControls } from "@/components/ui/tool-select";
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
  const { select, nameBox } = useToolControls({
    tool,
    onChoose: (next) => hasTool && changeEvent({ payload: examplePayload(event, next) }),
    onRename: (tool_name) => changeEvent({ payload: { ...payload, tool_name } }, "tool name"),
  });
  return (
    <>
      <div className="flex flex-wrap items-center gap-1.5">
        <EventSelect
          aria-label="Event to try"
          value={textOf(event)}
          onChange={(next) => changeEvent({ payload: examplePayload(next, tool || undefined) })}
        />
        {hasTool && select}
        <Segmented label="Payload view" className="ml-auto" value={view} options={VIEWS} onChange={onView} />
      </div>
      {hasTool && nameBox}
    </>
  );
}
