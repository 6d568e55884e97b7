import { useId, useState, type ReactNode } from "react";
import { Input, Select, TextArea } from "./fields";
import type { Field } from "@/lib/claude/protocol/field";
import { readJson } from "./payload-text";

interface ValueInputProps {
  id: string;
  field: Field;
  value: unknown;
  /** Undefined leaves the field out. */
  onChange: (value: unknown) => void;
}

// A text box that sizes itself to a very long text lays all of it out on every keystroke.
const LONGEST_SHOWN = 50_000;

function JsonInput({ id, value, onChange }: ValueInputProps): ReactNode {
  const [typed, setTyped] = useState<{ text: string; value: unknown; problem?: string }>();
  const draft = typed && typed.value === value ? typed : undefined;

  function type(text: string): void {
    const read = text.trim() === "" ? { value: undefined } : readJson(text);
    setTyped({ text, value, ...read });
    if ("value" in read) onChange(read.value);
  }

  return (
    <>
      <TextArea
        {...{ id }}
        mono
        rows={1}
        placeholder="JSON"
        className="max-h-32 w-full"
        aria-invalid={draft?.problem !== undefined}
        value={draft?.text ?? JSON.stringify(value) ?? ""}
        onChange={({ target }) => type(target.value)}
      />
      {draft?.problem && <p className="text-xs text-danger">{draft.problem}</p>}
    </>
  );
}

function TextInput({ id, field, value, onChange }: ValueInputProps): ReactNode {
  const listId = useId();
  const text = typeof value === "string" ? value : "";
  const set = (next: string): void => onChange(next === "" && field.example === undefined ? undefined : next);
  if (!field.values) {
    return (
      <TextArea
        id={id}
        mono
        rows={1}
        className="max-h-32 min-h-7 w-full"
        value={text}
        onChange={({ target }) => set(target.value)}
      />
    );
  }
  return (
    <>
      <Input id={id} mono list={listId} className="w-full" value={text} onChange={({ target }) => set(target.value)} />
      <datalist id={listId}>
        {field.values.map((option) => (
          <option key={option}>{option}</option>
        ))}
      </datalist>
    </>
  );
}

/** The control that suits one payload field. */
export function ValueInput(props: ValueInputProps): ReactNode {
  const { id, field, value, onChange } = props;
  const type = value === undefined ? field.type : typeof value;
  if (type === "boolean") {
    return (
      <Select
        id={id}
        mono
        value={String(value ?? "")}
        onChange={({ target }) => onChange(target.value === "" ? undefined : target.value === "true")}
      >
        {field.example === undefined && <option value="">not sent</option>}
        <option>false</option>
        <option>true</option>
      </Select>
    );
  }
  const length = (typeof value === "string" ? value : (JSON.stringify(value) ?? "")).length;
  if (length > LONGEST_SHOWN)
    return <p className="py-1 text-muted">{length.toLocaleString("en")} characters. Edit them under JSON.</p>;
  return type === "string" ? <TextInput {...props} /> : <JsonInput {...props} />;
}
