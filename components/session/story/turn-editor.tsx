import { ArrowUp, Plus, X } from "lucide-react";
import { memo, type ReactNode } from "react";
import { IconButton } from "@/components/ui/button";
import { Input } from "@/components/ui/fields";
import { Menu, MenuItem, MenuLabel, MenuSeparator } from "@/components/ui/menu";
import type { Turn } from "@/lib/claude/scenario";
import { useNearView } from "../use-near-view";
import { CallList, exampleCall, type Request } from "./call-list";
import { EXTRA_NAMES, EXTRAS, TurnExtra } from "./turn-extras";
import type { ListEdits } from "./use-list-edits";

const LINE_HEIGHT = 32;
const DRAWN_AT_ONCE = 4;

const NEW_CALLS: Record<string, () => Request> = {
  "Runs a command": () => exampleCall("Bash"),
  "Reads a file": () => exampleCall("Read"),
  "Writes a file": () => exampleCall("Write"),
  "Edits a file": () => exampleCall("Edit"),
  "Starts a subagent": () => ({ ...exampleCall("Agent"), calls: [exampleCall("Bash")] }),
  "Creates a task": () => exampleCall("TaskCreate"),
  "Completes a task": () => exampleCall("TaskUpdate"),
  "Calls an MCP tool": () => exampleCall("mcp__memory__create_entities"),
  "Makes calls in parallel": () => [exampleCall("Bash"), exampleCall("Write")],
};

/** The tool that makes the file or task that an example call works on. */
const NEEDS = new Map([
  ["Read", "Write"],
  ["Edit", "Write"],
  ["TaskUpdate", "TaskCreate"],
]);

/** Adds a call after the one that it needs, so that it works as it comes. */
function withCall(calls: Request[], added: Request): Request[] {
  const needed = Array.isArray(added) ? undefined : NEEDS.get(added.tool);
  const isReady = needed === undefined || calls.flat().some(({ tool }) => tool === needed);
  return isReady ? [...calls, added] : [...calls, exampleCall(needed), added];
}

interface TurnEditorProps {
  turn: Turn;
  index: number;
  edits: ListEdits<Turn>;
}

function TurnFields({ turn, index, edits }: TurnEditorProps): ReactNode {
  const number = index + 1;
  const onChange = (next: Turn | undefined): void => edits.replace(index, next);
  const calls = turn.calls ?? [];
  return (
    <>
      <div className="flex items-center gap-1">
        <span className="w-11 shrink-0 pl-0.5 text-xs text-muted">You</span>
        <Input
          aria-label={`Prompt ${number}`}
          placeholder="A prompt or a /command"
          className="w-0 grow"
          value={turn.prompt ?? ""}
          onChange={({ target }) => onChange({ ...turn, prompt: target.value })}
        />
        <span className="flex">
          <Menu align="end" trigger={<IconButton icon={Plus} label={`Add to turn ${number}`} />}>
            <MenuLabel>Claude</MenuLabel>
            {Object.entries(NEW_CALLS).map(([label, make]) => (
              <MenuItem key={label} onSelect={() => onChange({ ...turn, calls: withCall(calls, make()) })}>
                {label}
              </MenuItem>
            ))}
            <MenuSeparator />
            {EXTRA_NAMES.map((name) => (
              <MenuItem
                key={name}
                disabled={turn[name] !== undefined}
                onSelect={() => onChange({ ...turn, [name]: EXTRAS[name].start })}
              >
                {EXTRAS[name].label}
              </MenuItem>
            ))}
          </Menu>
          {index > 0 && (
            <IconButton icon={ArrowUp} label={`Move turn ${number} up`} onClick={() => edits.moveUp(index)} />
          )}
          <IconButton icon={X} label={`Remove turn ${number}`} onClick={() => onChange(undefined)} />
        </span>
      </div>
      {calls.length > 0 && (
        <div className="flex gap-1">
          <span className="w-11 shrink-0 pt-1.5 pl-0.5 text-xs text-muted">Claude</span>
          <div className="flex min-w-0 grow flex-col gap-1">
            <CallList requests={calls} onChange={(next) => onChange({ ...turn, calls: next })} />
          </div>
        </div>
      )}
      <div className="flex flex-col gap-1 pl-0.5 empty:hidden">
        {EXTRA_NAMES.map((name) => (
          <TurnExtra key={name} name={name} turn={turn} onChange={onChange} />
        ))}
      </div>
    </>
  );
}

export const TurnEditor = memo(function TurnEditor(props: TurnEditorProps): ReactNode {
  const { turn, index } = props;
  const lines = 1 + (turn.calls?.flat().length ?? 0);
  const { ref, isDrawn, height } = useNearView<HTMLLIElement>(index < DRAWN_AT_ONCE, lines * LINE_HEIGHT);
  return (
    <li
      ref={ref}
      aria-label={`Turn ${index + 1}`}
      style={{ height }}
      className="flex flex-col gap-1 rounded-lg bg-canvas p-1.5"
    >
      {isDrawn && <TurnFields {...props} />}
    </li>
  );
});
