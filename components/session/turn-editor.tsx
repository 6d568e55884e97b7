import { ArrowUp, Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "@/components/ui/button";
import { Input } from "@/components/ui/fields";
import { Menu, MenuItem, MenuLabel, MenuSeparator } from "@/components/ui/menu";
import type { Turn } from "@/lib/claude/scenario";
import { CallList, exampleCall, type Request } from "./call-list";
import { EXTRA_NAMES, EXTRAS, TurnExtra } from "./turn-extras";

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
  /** Counted from 1. */
  number: number;
  onChange: (turn: Turn | undefined) => void;
  onMoveUp?: () => void;
}

export function TurnEditor({ turn, number, onChange, onMoveUp }: TurnEditorProps): ReactNode {
  const calls = turn.calls ?? [];
  return (
    <li aria-label={`Turn ${number}`} className="flex flex-col gap-1 rounded-lg bg-canvas p-1.5">
      <div className="flex items-center gap-1">
        <span className="w-11 shrink-0 pl-1 text-xs text-muted">You</span>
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
          {onMoveUp && <IconButton icon={ArrowUp} label={`Move turn ${number} up`} onClick={onMoveUp} />}
          <IconButton icon={X} label={`Remove turn ${number}`} onClick={() => onChange(undefined)} />
        </span>
      </div>
      {calls.length > 0 && (
        <div className="flex gap-1">
          <span className="w-11 shrink-0 pt-1.5 pl-1 text-xs text-muted">Claude</span>
          <div className="flex min-w-0 grow flex-col gap-1">
            <CallList requests={calls} onChange={(next) => onChange({ ...turn, calls: next })} />
          </div>
        </div>
      )}
      <div className="flex flex-col gap-1 pl-12 empty:hidden">
        {EXTRA_NAMES.map((name) => (
          <TurnExtra key={name} name={name} turn={turn} onChange={onChange} />
        ))}
      </div>
    </li>
  );
}
