import { useState, type ReactNode } from "react";
import { CodeBlock } from "@/components/ui/code-block";
import { Disclosure } from "@/components/ui/disclosure";
import { Select } from "@/components/ui/fields";
import { Code } from "@/components/ui/rich-text";
import { captureHook } from "@/lib/workspace/import/payloads";
import { EVENT_NAMES } from "@/lib/claude/protocol/events";

/** A hook on a worktree event takes over git's work, so logging there would break it. */
const EVENTS_TO_LOG = EVENT_NAMES.filter((name) => !name.startsWith("Worktree"));

export function CaptureHelp(): ReactNode {
  const [event, setEvent] = useState("PreToolUse");
  return (
    <Disclosure summary="Capture real payloads from Claude Code">
      <div className="flex flex-col gap-2">
        <p className="text-muted">
          Add this hook on{" "}
          <Select aria-label="Event to capture" value={event} onChange={({ target }) => setEvent(target.value)}>
            {EVENTS_TO_LOG.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </Select>
          , work as usual, then drop <Code>~/hook-payloads.jsonl</Code> here. The log holds whatever the event sees, so
          remove the hook afterwards.
        </p>
        <CodeBlock title=".claude/settings.local.json" code={captureHook(event)} />
      </div>
    </Disclosure>
  );
}
