import { useState, type ReactNode } from "react";
import { usePlayground } from "@/components/store/playground";
import { onDemand } from "@/components/ui/on-demand";
import { toolInput } from "@/lib/check/tests/scenarios";
import { isToolEvent, type EventName } from "@/lib/claude/protocol/events";
import { field } from "@/lib/claude/protocol/field";
import { textOf, type JsonObject } from "@/lib/claude/protocol/json";
import { completePayload, payloadFields, type PayloadField } from "@/lib/claude/protocol/payloads";
import { INPUT } from "./edit-field";
import { FieldRows } from "./field-rows";

const MoreFields = onDemand(async () => (await import("./more-fields")).MoreFields);

/** One row for each top-level field and each argument of the tool, those that only this payload has included. */
function rowsOf(event: EventName, payload: JsonObject): PayloadField[] {
  const chosenAbove = isToolEvent(event) ? ["hook_event_name", "tool_name", "tool_input"] : ["hook_event_name"];
  const known = payloadFields(event, textOf(payload.tool_name)).filter(
    ({ path }) => !chosenAbove.includes(path) && (path.startsWith(INPUT) || !path.includes(".")),
  );
  const extra = Object.entries(toolInput(payload))
    .map(([name, value]) => ({ ...field(value, "An argument of the tool."), path: INPUT + name, envelope: false }))
    .filter(({ path }) => !known.some((row) => row.path === path));
  const all = [...known, ...extra];
  return [...all.filter(({ path }) => path.startsWith(INPUT)), ...all.filter(({ path }) => !path.startsWith(INPUT))];
}

interface PayloadFormProps {
  event: EventName;
  payload: JsonObject;
  /** Also the fields that hooks seldom read. */
  showsAll: boolean;
}

export function PayloadForm({ event, payload, showsAll }: PayloadFormProps): ReactNode {
  const environment = usePlayground(({ workspace }) => workspace.environment);
  // An argument that only this payload has would lose its row when it is cleared.
  const [held, setHeld] = useState<{ row: PayloadField; index: number; tool: unknown }>();
  const isMain = ({ path, envelope, example }: PayloadField): boolean =>
    !envelope &&
    path !== "tool_use_id" &&
    (path.startsWith(INPUT) || !isToolEvent(event) || path === "error") &&
    example !== undefined &&
    (path.startsWith(INPUT) || !Array.isArray(example) || example.length > 0);
  const rows = rowsOf(event, payload);
  const main = rows.filter(isMain);
  if (held && held.tool === payload.tool_name && !rows.some(({ path }) => path === held.row.path))
    main.splice(held.index, 0, held.row);

  return (
    <div className="flex flex-col gap-1">
      <FieldRows
        rows={main}
        payload={payload}
        completed={completePayload(payload, environment)}
        onFocus={(row) => setHeld(row && { row, index: main.indexOf(row), tool: payload.tool_name })}
      />
      {showsAll && <MoreFields rows={rows.filter((row) => !isMain(row))} payload={payload} />}
    </div>
  );
}
