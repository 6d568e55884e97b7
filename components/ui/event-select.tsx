import type { ComponentProps, ReactNode } from "react";
import { Select } from "./fields";
import { EVENT_NAMES, EVENTS, isEventName, type EventName } from "@/lib/claude/protocol/events";

interface EventSelectProps extends Omit<ComponentProps<typeof Select>, "value" | "onChange"> {
  value: string;
  onChange: (event: EventName) => void;
}

const GROUPS = [
  { label: "Common events", events: EVENT_NAMES.filter((event) => EVENTS[event].common) },
  { label: "Other events", events: EVENT_NAMES.filter((event) => !EVENTS[event].common) },
];

export function EventSelect({ value, onChange, ...rest }: EventSelectProps): ReactNode {
  return (
    <Select value={value} onChange={({ target }) => isEventName(target.value) && onChange(target.value)} {...rest}>
      {!isEventName(value) && <option value={value}>{value || "No event"}</option>}
      {GROUPS.map(({ label, events }) => (
        <optgroup key={label} label={label}>
          {events.map((event) => (
            <option key={event}>{event}</option>
          ))}
        </optgroup>
      ))}
    </Select>
  );
}
