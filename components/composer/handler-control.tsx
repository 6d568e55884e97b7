import type { ReactNode } from "react";
import { Checkbox, Field, Input, Select, TextArea } from "@/components/ui/fields";
import type { HandlerField } from "@/lib/workspace/compose/handler-fields";
import { isJsonObject, textOf } from "@/lib/claude/protocol/json";
import { DraftArea } from "./draft-area";
import type { HookForm } from "./use-hook-form";

function parseObject(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** One field of the handler. An optional field that is emptied leaves the settings file. */
export function HandlerControl({ form, field }: { form: HookForm; field: HandlerField }): ReactNode {
  const { key, control, hint, required } = field;
  const { handler } = form.entry;
  const value = handler[key];
  const label = (
    <>
      {field.label} {!required && <code className="ml-1 font-mono font-normal">{key}</code>}
    </>
  );

  function save(next: unknown): undefined {
    const entries = Object.entries({ ...handler, [key]: next }).filter(([, each]) => each !== undefined);
    form.update({ handler: Object.fromEntries(entries) }, key);
  }
  const saveText = (text: string): undefined => save(text === "" && !required ? undefined : text);

  function saveParsed(text: string): string | undefined {
    if (text.trim() === "") return save(undefined);
    if (control === "lines") return save(text.split("\n").filter(Boolean));
    if (control === "number")
      return Number(text) > 0 && Number.isFinite(Number(text))
        ? save(Number(text))
        : "Not saved: give a number above 0.";
    const parsed = parseObject(text);
    return isJsonObject(parsed) ? save(parsed) : 'Not saved: give a JSON object, such as {"name": "value"}.';
  }

  if (control === "switch") {
    return (
      <div className="text-xs text-muted">
        <Checkbox
          className="font-medium"
          label={label}
          checked={value === true}
          onChange={(event) => save(event.target.checked || undefined)}
        />
        <p>{hint}</p>
      </div>
    );
  }
  if (control === "lines" || control === "json" || control === "number") {
    const text = Array.isArray(value) ? value.join("\n") : (JSON.stringify(value, null, 2) ?? "");
    return <DraftArea label={label} hint={hint} text={text} onChange={saveParsed} />;
  }
  const shared = {
    value: textOf(value),
    onChange: (event: { target: { value: string } }) => saveText(event.target.value),
  };
  return (
    <Field label={label} hint={hint}>
      {typeof control !== "string" ? (
        <Select {...shared}>
          <option value="">not set</option>
          {[...new Set([...control, shared.value])].filter(Boolean).map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </Select>
      ) : control === "text" ? (
        <Input mono {...shared} />
      ) : (
        <TextArea mono={control === "code"} rows={1} className="max-h-32 min-h-7 resize-none" {...shared} />
      )}
    </Field>
  );
}
