import { useId, type ReactNode } from "react";
import { ValueInput } from "@/components/ui/value-input";
import { textOf, type JsonObject } from "@/lib/claude/protocol/json";
import type { PayloadField } from "@/lib/claude/protocol/payloads";
import { changeEvent } from "./change-event";
import { readField, withField } from "./edit-field";

export interface FieldRowsProps {
  rows: PayloadField[];
  payload: JsonObject;
  /** The payload with what Claude Code always sends. */
  completed: JsonObject;
  /** Told of the row that has the focus, and when none has. */
  onFocus?: (row: PayloadField | undefined) => void;
}

export function FieldRows({ rows, payload, completed, onFocus }: FieldRowsProps): ReactNode {
  const id = useId();
  const write = (path: string, value: unknown): void =>
    changeEvent({ payload: withField(payload, path, value, textOf(completed.cwd)) }, `payload ${path}`);
  return (
    <div className="flex flex-col gap-2" onBlur={() => onFocus?.(undefined)}>
      {rows.map((row) => (
        <div
          key={`${textOf(payload.hook_event_name)} ${row.path}`}
          className="flex flex-col items-start gap-0.5"
          onFocus={() => onFocus?.(row)}
        >
          <div title={row.description} className="flex w-full items-baseline gap-3 text-muted">
            <span className="w-0 grow truncate text-xs">{row.description.replaceAll("`", "").replace(/\.$/, "")}</span>
            <label htmlFor={id + row.path} className="truncate font-mono text-[0.6875rem]">
              {row.path}
            </label>
          </div>
          <ValueInput
            id={id + row.path}
            field={row}
            value={readField(payload, row.path) ?? readField(completed, row.path)}
            onChange={(value) => write(row.path, value)}
          />
        </div>
      ))}
    </div>
  );
}
