import { ArrowUp, Braces, Plus, X } from "lucide-react";
import { useId, useState, type ReactNode } from "react";
import { isBuiltInTool, ToolSelect } from "@/components/ui/tool-select";
import { ValueInput } from "@/components/ui/value-input";
import { Button, IconButton } from "@/components/ui/button";
import { Input, TextArea } from "@/components/ui/fields";
import { optional } from "@/lib/claude/protocol/field";
import { isJsonObject, textOf } from "@/lib/claude/protocol/json";
import { toolSpec } from "@/lib/claude/protocol/payloads";
import { movedUp, replaced } from "@/lib/content/stories/lists";
import type { ToolCall } from "@/lib/claude/scenario";

/** One model request: a call, or a parallel batch of them. */
export type Request = ToolCall | ToolCall[];

// The recorded Claude Code searches with Bash, and has PowerShell only on Windows.
const NOT_IN_SESSIONS = ["Glob", "Grep", "PowerShell"];

const WHOLE_INPUT = optional("object", "The tool's input.");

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
  const subject = toolSpec(call.tool)?.subject ?? Object.keys(call.input)[0];
  return (
    <div className="flex flex-col gap-1">
      <div className="flex items-start gap-1">
        <span className="flex shrink-0">
          <ToolSelect value={call.tool} without={NOT_IN_SESSIONS} onChange={(tool) => onChange(exampleCall(tool))} />
        </span>
        {!isBuiltInTool(call.tool) ? (
          <Input
            mono
            aria-label="Tool name"
            className="grow"
            value={call.tool}
            onChange={({ target }) => onChange({ ...call, tool: target.value })}
          />
        ) : subject ? (
          <TextArea
            mono
            rows={1}
            aria-label={`${call.tool} ${subject}`}
            className="max-h-24 min-h-7 w-0 grow"
            value={textOf(call.input[subject])}
            onChange={({ target }) => onChange({ ...call, input: { ...call.input, [subject]: target.value } })}
          />
        ) : (
          <span className="grow" />
        )}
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

export function CallList({ requests, onChange }: CallListProps): ReactNode {
  return requests.map((request, index) => {
    const replace = (next: Request | undefined): void => onChange(replaced(requests, index, next));
    if (Array.isArray(request)) {
      return (
        <Nested
          key={index}
          title="In parallel"
          requests={request}
          onChange={(batch) => replace(batch.length > 0 ? batch.flat() : undefined)}
        />
      );
    }
    return (
      <CallEditor
        key={index}
        call={request}
        onChange={replace}
        onMoveUp={index > 0 ? () => onChange(movedUp(requests, index)) : undefined}
      />
    );
  });
}
