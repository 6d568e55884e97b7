import type { ReactNode } from "react";
import { Input, Select, TextArea } from "@/components/ui/fields";
import { type Action, hasMessage, REWRITES } from "@/lib/workspace/compose/rule";
import { FieldPicker } from "./field-picker";
import { Word } from "./row";
import type { RuleProps } from "./use-hook-form";

const REWRITE_LABELS = {
  replace: "by replacing",
  prepend: "by starting it with",
  append: "by ending it with",
  set: "to exactly",
};

/** The controls that follow the choice of action on its line. */
export function ActionFields({ form, rule, subject }: RuleProps): ReactNode {
  const { action } = rule;
  const save = (next: Action, field?: string): void => form.update({ rule: { ...rule, action: next } }, field);

  function text(key: string, label: string, look: { mono?: boolean; className?: string } = {}): ReactNode {
    return (
      <TextArea
        rows={1}
        mono={look.mono}
        aria-label={label}
        placeholder={label}
        className={`max-h-24 min-h-7 w-0 grow resize-none ${look.mono ? "" : "py-0.75!"} ${look.className ?? "basis-48"}`}
        value={String(action[key])}
        onChange={(event) => save({ ...action, [key]: event.target.value }, key)}
      />
    );
  }

  switch (action.kind) {
    case "rewrite":
      return (
        <>
          <Input
            mono
            aria-label="Input to rewrite"
            className="w-24"
            value={action.key}
            onChange={(event) => save({ ...action, key: event.target.value }, "key")}
          />
          <Select
            aria-label="How to rewrite"
            value={action.how}
            onChange={(event) =>
              save({ ...action, how: REWRITES.find((how) => how === event.target.value) ?? action.how })
            }
          >
            {REWRITES.map((how) => (
              <option key={how} value={how}>
                {REWRITE_LABELS[how]}
              </option>
            ))}
          </Select>
          <span className="flex grow basis-64 items-center gap-1.5">
            {action.how === "replace" && (
              <>
                {text("find", "Old text", { mono: true, className: "basis-0" })}
                <Word>with</Word>
              </>
            )}
            {text("text", "New text", { mono: true, className: "basis-0" })}
          </span>
        </>
      );
    case "log":
      return (
        <>
          <FieldPicker
            label="What to log"
            emptyLabel="the whole payload"
            subject={subject}
            value={action.field}
            onChange={(field) => save({ ...action, field }, "log field")}
          />
          <Word>to</Word>
          {text("file", "Log file", { mono: true })}
        </>
      );
    case "run":
      return text("command", "Command to run", { mono: true });
    case "require":
      return (
        <>
          {text("command", "Command to run", { mono: true })}
          <span className="flex basis-full items-center gap-1.5">
            <Word>or else say</Word>
            {text("message", "Message")}
          </span>
        </>
      );
    default:
      return hasMessage(rule.event, action) && text("message", "Message");
  }
}
