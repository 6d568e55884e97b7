import { useMemo, useState, type ReactNode } from "react";
import { CodeEditor } from "@/components/editor/code-editor";
import type { SchemaName } from "@/components/editor/json-schemas";
import { usePlayground } from "@/components/store/playground";
import { Notice } from "@/components/ui/notice";
import { isEventName } from "@/lib/claude/protocol/events";
import { textOf, type JsonObject } from "@/lib/claude/protocol/json";
import { changeEvent } from "./change-event";
import { payloadFromText, payloadToText } from "@/components/ui/payload-text";

export function PayloadJson({ payload }: { payload: JsonObject }): ReactNode {
  const environment = usePlayground(({ workspace }) => workspace.environment);
  const workspaceId = usePlayground((state) => state.workspaceId);
  // What was typed stays as typed, for as long as it is the source of the payload.
  const [typed, setTyped] = useState<{ text: string; payload: JsonObject; problem?: string }>();
  const draft = typed?.payload === payload ? typed : undefined;
  const text = useMemo(() => draft?.text ?? payloadToText(payload, environment), [draft, payload, environment]);

  const event = payload.hook_event_name;
  const tool = textOf(payload.tool_name) || undefined;
  const schema = useMemo(
    (): SchemaName | undefined => (isEventName(event) ? { kind: "payload", event, tool } : undefined),
    [event, tool],
  );

  function onChange(next: string): void {
    const read = payloadFromText(next, environment);
    setTyped({ text: next, payload, ...read });
    if ("payload" in read) changeEvent(read, "payload");
  }

  return (
    <div className="flex flex-col gap-1.5">
      <div className="h-64 overflow-hidden rounded-md border">
        <CodeEditor
          path={`${workspaceId}:payload.json`}
          label="Payload JSON"
          value={text}
          onChange={onChange}
          schema={schema}
        />
      </div>
      {draft?.problem ? (
        <Notice tone="warn">{draft.problem} The result below is for the last payload that could be read.</Notice>
      ) : (
        <p className="text-xs text-muted">A field that Claude Code always sends is filled back in if you delete it.</p>
      )}
    </div>
  );
}
