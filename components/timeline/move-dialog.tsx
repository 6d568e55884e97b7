import { useState, type ReactNode } from "react";
import { EventSelect } from "@/components/ui/event-select";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/fields";
import { EVENTS, isEventName, type EventName } from "@/lib/claude/protocol/events";
import type { HookRef } from "@/lib/claude/settings/hook-ref";
import * as actions from "@/components/store/hook-actions";

export function MoveDialog({ hook, onClose }: { hook: HookRef; onClose: () => void }): ReactNode {
  const [event, setEvent] = useState<EventName>(isEventName(hook.event) ? hook.event : "PreToolUse");

  function move(): void {
    actions.move(hook, event);
    onClose();
  }

  return (
    <Dialog
      title="Move the hook"
      size="sm"
      onClose={onClose}
      footer={
        <Button variant="primary" disabled={event === hook.event} onClick={move}>
          Move
        </Button>
      }
    >
      <Field label="To the event" hint={`${EVENTS[event].when}.`}>
        <EventSelect data-autofocus value={event} onChange={setEvent} />
      </Field>
    </Dialog>
  );
}
