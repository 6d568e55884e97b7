import { type ReactNode, useState } from "react";
import { Field, Input, Select } from "@/components/ui/fields";
import { textOf } from "@/lib/claude/protocol/json";
import { hookSources } from "@/lib/claude/settings/sources";
import { stemOf } from "@/lib/machine/paths";
import { LOCAL_SETTINGS, MANAGED_SETTINGS, PROJECT_SETTINGS, USER_SETTINGS } from "@/lib/claude/settings/places";
import { HandlerControl } from "./handler-control";
import { Hint } from "./row";
import type { HookForm } from "./use-hook-form";

const AUDIENCES = new Map([
  [PROJECT_SETTINGS, "Everyone who works on this project."],
  [LOCAL_SETTINGS, "Only you, in this project."],
  [USER_SETTINGS, "Only you, in every project."],
  [MANAGED_SETTINGS, "Everyone on this machine, set by its administrator."],
]);

interface SettledFieldProps {
  label: string;
  value: string;
  onSave: (value: string) => void;
}

/** Saved on Enter or on leaving, for a value that would name another script at every key. */
function SettledField({ label, value, onSave }: SettledFieldProps): ReactNode {
  const [draft, setDraft] = useState<string>();

  function save(): void {
    if (draft && draft !== value) onSave(draft);
    setDraft(undefined);
  }

  return (
    <Field label={label}>
      <Input
        mono
        value={draft ?? value}
        onChange={(event) => setDraft(event.target.value)}
        onBlur={save}
        onKeyDown={(event) => event.key === "Enter" && save()}
      />
    </Field>
  );
}

/** Where the hook is kept, and the rest of its handler's fields. */
export function MoreSettings({ form }: { form: HookForm }): ReactNode {
  const { workspace, entry, composed, editing } = form;
  const { ref, handler } = entry;
  const files = new Set([...AUDIENCES.keys(), ...hookSources(workspace).map(({ file }) => file)]);
  const all = editing.handlerFields(handler.type);
  const fields = all.filter((field) => !field.required && editing.fitsHandler(field, handler));
  const switchesLast = fields.toSorted((a, b) => Number(a.control === "switch") - Number(b.control === "switch"));
  const unknown = Object.keys(handler).filter((key) => key !== "type" && !all.some((field) => field.key === key));

  return (
    <>
      <div className="mt-1 grid gap-x-4 gap-y-3 border-t pt-3 pb-1 @md:grid-cols-2">
        <Field label="Settings file" hint={AUDIENCES.get(ref.file)}>
          <Select mono value={ref.file} onChange={(event) => form.update({ file: event.target.value })}>
            {Array.from(files, (file) => (
              <option key={file} value={file}>
                {file}
              </option>
            ))}
          </Select>
        </Field>
        {composed && (
          <>
            <SettledField label="Script name" value={stemOf(composed.path)} onSave={(name) => form.update({ name })} />
            <SettledField
              label="Command"
              value={textOf(handler.command)}
              onSave={(command) => form.update({ handler: { ...handler, command } })}
            />
          </>
        )}
        {switchesLast.map((field) => (
          <HandlerControl key={field.key} form={form} field={field} />
        ))}
      </div>
      {unknown.length > 0 && <Hint text={`Kept as written: ${unknown.map((key) => `\`${key}\``).join(", ")}.`} />}
    </>
  );
}
