import { useMemo, useState, type ReactNode } from "react";
import { CodeEditor } from "@/components/editor/code-editor";
import type { SchemaName } from "@/components/editor/json-schemas";
import { usePlayground } from "@/components/store/playground";
import { Notice } from "@/components/ui/notice";
import { isEventName } from "@/lib/claude/protocol/events";
import { textOf, type JsonObject } from "@/lib/claude/protocol/json";
import { changeEvent } from "./change-event";
import { payloadFromText } from "@/components/ui/payload-text";
import { RichText } from "@/components/ui/rich-text";
import { quote } from "@/lib/claude/protocol/reasons";
import { useCompleter } from "./use-completer";

interface Draft {
  text: string;
  /** The payload that the text was first made from, and the one that it gives now. */
  original: JsonObject;
  payload: JsonObject;
  problem?: string;
  /** Fields that follow the edit, although the text still has their old values. */
  outdated?: string[];
}

function hint(outdated: string[] = []): string {
  if (outdated.length === 0) return "A field that Claude Code always sends is filled back in if you delete it.";
  return `The hook gets ${outdated.map((name) => quote(name)).join(", ")} to match your edit. Leave the box to see that here.`;
}

export function PayloadJson({ payload }: { payload: JsonObject }): ReactNode {
  const complete = useCompleter();
  const workspaceId = usePlayground((state) => state.workspaceId);
  // What was typed stays as typed, for as long as it is the source of the payload.
  const [typed, setTyped] = useState<Draft>();
  const draft = typed?.payload === payload ? typed : undefined;
  const text = useMemo(() => draft?.text ?? JSON.stringify(complete(payload), null, 2), [draft, payload, complete]);

  const event = payload.hook_event_name;
  const tool = textOf(payload.tool_name) || undefined;
  const schema = useMemo(
    (): SchemaName | undefined => (isEventName(event) ? { kind: "payload", event, tool } : undefined),
    [event, tool],
  );

  function onChange(next: string): void {
    const original = draft?.original ?? payload;
    const read = payloadFromText(next, original, complete);
    setTyped({ text: next, original, payload, ...read });
    if ("payload" in read) changeEvent({ payload: read.payload }, "payload");
  }

  return (
    <div className="flex flex-col gap-1.5">
      <div
        className="h-64 overflow-hidden rounded-md border"
        onBlur={() => draft?.outdated?.length && setTyped(undefined)}
      >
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
        <p className="text-xs text-muted">
          <RichText text={hint(draft?.outdated)} />
        </p>
      )}
    </div>
  );
}
