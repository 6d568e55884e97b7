import { ArrowUp, Braces, Plus, X } from "lucide-react";
import { memo, useId, useState, type ReactNode } from "react";
import { isBuiltInTool, useToolControls } from "@/components/ui/tool-select";
import { ValueInput } from "@/components/ui/value-input";
import { Button, IconButton } from "@/components/ui/button";
import { TextArea } from "@/components/ui/fields";
import { optional } from "@/lib/claude/protocol/field";
import { isJsonObject, textOf } from "@/lib/claude/protocol/json";
import { toolSpec } from "@/lib/claude/protocol/payloads";
import type { ToolCall } from "@/lib/claude/scenario";
import { useNearView } from "../use-near-view";
import { useListEdits, type ListEdits } from "./use-list-edits";

/** One model request: a call, or a parallel batch of them. */
export type Request = ToolCall | ToolCall[];

// The recorded Claude Code searches with Bash, and has PowerShell only on Windows.
const NOT_IN_SESSIONS = ["Glob", "Grep", "PowerShell"];

const WHOLE_INPUT = optional("object", "The tool's input.");

const CALL_HEIGHT = 28;
const DRAWN_AT_ONCE = 4;

// Fits the text that the example Write leaves behind.
const EXAMPLE_EDIT = { old_string: "42", new_string: "43" };

export const exampleCall = (tool: string): ToolCall => ({
  tool,
  input: { ...structuredClone(toolSpec(tool)?.input), ...(tool === "Edit" && EXAMPLE_EDIT) },
});

interface CallProps {
  call: ToolCall;
  onChange: (call: ToolCall | undefined) => void;
  onMoveUp?: () => void;
}

function CallEditor({ call, onChange, onMoveUp }: CallProps): ReactNode {
  const id = useId();
  const [showsInput, setShowsInput] = useState(false);
  const { select, nameBox } = useToolControls({
    tool: call.tool,
    without: NOT_IN_SESSIONS,
    onChoose: (tool) => onChange(exampleCall(tool)),
    onRename: (tool) => onChange({ ...call, tool }),
  });
  const subject = isBuiltInTool(call.tool) && (toolSpec(call.tool)?.subject ?? Object.keys(call.input)[0]);
  const subjectBox = subject && (
    <TextArea
      mono
      rows={1}
      aria-label={`${call.tool} ${subject}`}
      className="max-h-24 min-h-7 w-full"
      value={textOf(call.input[subject])}
      onChange={({ target }) => onChange({ ...call, input: { ...call.input, [subject]: target.value } })}
    />
  );
  return (
    <div className="flex flex-col gap-1">
      <div className="flex items-start gap-1">
        <span className="flex max-w-24 shrink-0">{select}</span>
        <div className="flex w-0 grow flex-col gap-1">
          {nameBox}
          {subjectBox}
        </div>
        <span className="mt-0.5 flex">
          <IconButton
            icon={Braces}
            label={`Whole input of ${call.tool}`}
            aria-expanded={showsInput}
            onClick={() => setShowsInput(!showsInput)}
          />
          <IconButton icon={ArrowUp} label={`Move ${call.tool} call up`} disabled={!onMoveUp} onClick={onMoveUp} />
          <IconButton icon={X} label={`Remove ${call.tool} call`} onClick={() => onChange(undefined)} />
        </span>
      </div>
      {showsInput && (
        <label>
          <span className="sr-only">{call.tool} input as JSON</span>
          <ValueInput
            id={id}
            field={WHOLE_INPUT}
            value={call.input}
            refuse={(input) => (isJsonObject(input) ? undefined : "The input is a JSON object, such as {}.")}
            onChange={(input) => isJsonObject(input) && onChange({ ...call, input })}
          />
        </label>
      )}
      {call.tool === "Agent" && (
        <Nested
          title="Its subagent calls"
          requests={call.calls ?? []}
          onChange={(calls) => onChange({ ...call, calls })}
        />
      )}
    </div>
  );
}

interface CallListProps {
  requests: Request[];
  onChange: (requests: Request[]) => void;
}

function Nested({ title, requests, onChange }: CallListProps & { title: string }): ReactNode {
  return (
    <div role="group" aria-label={title} className="ml-1 flex flex-col gap-1 border-l-2 pl-2">
      <div className="flex items-center justify-between text-xs text-muted">
        {title}
        <Button size="sm" variant="ghost" icon={Plus} onClick={() => onChange([...requests, exampleCall("Bash")])}>
          Call
        </Button>
      </div>
      <CallList requests={requests} onChange={onChange} />
    </div>
  );
}

interface RequestRowProps {
  request: Request;
  index: number;
  edits: ListEdits<Request>;
}

function RequestEditor({ request, index, edits }: RequestRowProps): ReactNode {
  const replace = (next: Request | undefined): void => edits.replace(index, next);
  if (!Array.isArray(request))
    return (
      <CallEditor call={request} onChange={replace} onMoveUp={index > 0 ? () => edits.moveUp(index) : undefined} />
    );
  return (
    <Nested
      title="In parallel"
      requests={request}
      onChange={(batch) => replace(batch.length > 0 ? batch.flat() : undefined)}
    />
  );
}

const RequestRow = memo(function RequestRow(props: RequestRowProps): ReactNode {
  const { ref, isDrawn, height } = useNearView<HTMLDivElement>(props.index < DRAWN_AT_ONCE, CALL_HEIGHT);
  return (
    <div ref={ref} style={{ height }}>
      {isDrawn && <RequestEditor {...props} />}
    </div>
  );
});

export function CallList({ requests, onChange }: CallListProps): ReactNode {
  const edits = useListEdits(requests, onChange);
  return requests.map((request, index) => <RequestRow key={index} {...{ request, index, edits }} />);
}
