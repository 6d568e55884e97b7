import { useId, type ReactNode } from "react";
import { usePlayground } from "@/components/store/playground";
import { Disclosure } from "@/components/ui/disclosure";
import { withToolInput, toolInput } from "@/lib/check/tests/scenarios";
import { isToolEvent, type EventName } from "@/lib/claude/protocol/events";
import { field } from "@/lib/claude/protocol/field";
import { textOf, type JsonObject } from "@/lib/claude/protocol/json";
import { completePayload, payloadFields, type PayloadField } from "@/lib/claude/protocol/payloads";
import { changeEvent } from "./change-event";
import { ValueInput } from "@/components/ui/value-input";

const INPUT = "tool_input.";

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
  const id = useId();
  const completed = completePayload(payload, environment);
  const rows = rowsOf(event, payload);

  const read = (from: JsonObject, path: string): unknown =>
    path.startsWith(INPUT) ? toolInput(from)[path.slice(INPUT.length)] : from[path];
  const isMain = ({ path, envelope, example }: PayloadField): boolean =>
    !envelope &&
    path !== "tool_use_id" &&
    (path.startsWith(INPUT) || !isToolEvent(event) || path === "error") &&
    example !== undefined &&
    !(Array.isArray(example) && example.length === 0);

  function write(path: string, value: unknown): void {
    const next = path.startsWith(INPUT)
      ? withToolInput(payload, { [path.slice(INPUT.length)]: value })
      : { ...payload, [path]: value };
    // Through JSON, so that a cleared field is left out.
    changeEvent({ payload: value === undefined ? JSON.parse(JSON.stringify(next)) : next }, `payload ${path}`);
  }

  const draw = (list: PayloadField[]): ReactNode => (
    <div className="flex flex-col gap-2">
      {list.map((row) => (
        <div key={`${event} ${row.path}`} className="flex flex-col items-start gap-0.5">
          <div title={row.description} className="flex w-full items-baseline gap-3 text-muted">
            <span className="w-0 grow truncate text-xs">{row.description.replaceAll("`", "").replace(/\.$/, "")}</span>
            <label htmlFor={id + row.path} className="truncate font-mono text-[0.6875rem]">
              {row.path}
            </label>
          </div>
          <ValueInput
            id={id + row.path}
            field={row}
            value={read(payload, row.path) ?? read(completed, row.path)}
            onChange={(value) => write(row.path, value)}
          />
        </div>
      ))}
    </div>
  );

  const others = rows.filter((row) => !isMain(row));
  return (
    <div className="flex flex-col gap-1">
      {draw(rows.filter(isMain))}
      {showsAll && <Disclosure summary={`${others.length} more fields`}>{draw(others)}</Disclosure>}
    </div>
  );
}
