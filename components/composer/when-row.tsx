import { type ReactNode, useId, useState } from "react";
import { Input, Select } from "@/components/ui/fields";
import { findIntent, INTENTS } from "@/lib/workspace/compose/intents";
import { EVENT_NAMES, EVENTS, isEventName } from "@/lib/claude/protocol/events";
import { remembering } from "./moments-left";
import { Line, Row } from "./row";
import type { HookForm } from "./use-hook-form";

const SMALL_LABEL = "flex min-w-0 items-center gap-1.5 text-xs text-muted";

/** The moment in plain words. The event and matcher behind it are shown on request, or where no words fit them. */
export function WhenRow({ form, showsAll }: { form: HookForm; showsAll: boolean }): ReactNode {
  const { entry } = form;
  const { ref, matcher = "" } = entry;
  const spec = isEventName(ref.event) ? EVENTS[ref.event] : undefined;
  const intent = findIntent(ref.event, matcher);
  const valuesId = useId();
  const [isTyping, setTyping] = useState(false);
  const showsEvent = showsAll || isTyping || !intent || !form.composed;

  function chooseIntent(label: string): void {
    const chosen = INTENTS.find((each) => each.label === label);
    if (!chosen) return;
    form.overwrite(
      remembering(entry, (workspace, { editHook, intentChanges }, left) =>
        editHook(workspace, ref, intentChanges(workspace, entry, chosen, left)),
      ),
    );
  }

  function chooseEvent(event: string): void {
    form.apply(remembering(entry, (workspace, { changeEvent }, left) => changeEvent(workspace, entry, event, left)));
  }

  return (
    <Row word="When">
      <Line>
        <Select aria-label="When" value={intent?.label ?? ""} onChange={(event) => chooseIntent(event.target.value)}>
          {!intent && <option value="">{spec?.when ?? "Never: Claude Code has no such event"}</option>}
          {INTENTS.map(({ label }) => (
            <option key={label}>{label}</option>
          ))}
        </Select>
        {!showsEvent && (
          <span className="ml-1.5 font-mono text-[0.6875rem] text-muted">
            {[ref.event, matcher].filter(Boolean).join(" · ")}
          </span>
        )}
        <div
          hidden={!showsEvent}
          onFocus={() => setTyping(true)}
          onBlur={() => setTyping(false)}
          className="flex max-w-full grow flex-wrap gap-x-3 gap-y-1.5 @3xl:ml-1.5"
        >
          <span className={SMALL_LABEL}>
            <span aria-hidden>Event</span>
            <Select
              mono
              aria-label="Hook event"
              value={ref.event}
              onChange={(event) => chooseEvent(event.target.value)}
            >
              {!spec && <option value={ref.event}>{ref.event}</option>}
              {EVENT_NAMES.map((name) => (
                <option key={name}>{name}</option>
              ))}
            </Select>
          </span>
          {(spec?.matcher || matcher) && (
            <label className={SMALL_LABEL}>
              Matcher
              <Input
                mono
                className="field-sizing-content max-w-64 min-w-28!"
                list={valuesId}
                placeholder={`any ${spec?.matcher?.field ?? ""}`}
                value={matcher}
                onChange={(event) => form.update({ matcher: event.target.value }, "matcher")}
              />
            </label>
          )}
          <datalist id={valuesId}>
            {spec?.matcher?.values.map((value) => (
              <option key={value} value={value} />
            ))}
          </datalist>
        </div>
      </Line>
    </Row>
  );
}
