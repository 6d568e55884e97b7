import { useId, useState, type ReactNode } from "react";
import { Input, Select, TextArea } from "./fields";
import type { Field } from "@/lib/claude/protocol/field";
import { readJson } from "./payload-text";

interface ValueInputProps {
  id: string;
  field: Field;
  value: unknown;
  /** Why a value that was typed as JSON cannot be taken, if it cannot. */
  refuse?: (value: unknown) => string | undefined;
  /** Undefined leaves the field out. */
  onChange: (value: unknown) => void;
}

/** What has been typed since the box got the focus. It outranks the value, which may have been filled back in. */
interface Draft {
  type: "string" | "json";
  text: string;
  problem?: string;
  /** The value that it was typed over. */
  over?: unknown;
}

interface BoxProps extends ValueInputProps {
  draft: Draft | undefined;
  setDraft: (draft: Draft | undefined) => void;
}

// A text box that sizes itself to a very long text lays all of it out on every keystroke.
const LONGEST_SHOWN = 50_000;

function JsonInput({ id, value, refuse, onChange, draft, setDraft }: BoxProps): ReactNode {
  function type(text: string): void {
    const read = text.trim() === "" ? { value: undefined } : readJson(text);
    const problem = "problem" in read ? read.problem : refuse?.(read.value);
    setDraft({ type: "json", text, problem, over: JSON.stringify(value) });
    if ("value" in read && !problem) onChange(read.value);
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
        onBlur={() => setDraft(draft?.problem ? draft : undefined)}
      />
      {draft?.problem && <p className="text-xs text-danger">{draft.problem}</p>}
    </>
  );
}

function TextInput({ id, field, value, onChange, draft, setDraft }: BoxProps): ReactNode {
  const listId = useId();

  function type(text: string): void {
    setDraft({ type: "string", text });
    onChange(text === "" && field.example === undefined ? undefined : text);
  }

  const box = {
    id,
    mono: true,
    // Only an emptied box outranks the value. Otherwise an undo, or an edit in another tab, would not show.
    value: draft?.text === "" || typeof value !== "string" ? "" : value,
    onChange: ({ target }: { target: { value: string } }) => type(target.value),
    onBlur: () => setDraft(undefined),
  };
  if (!field.values) return <TextArea {...box} rows={1} className="max-h-32 min-h-7 w-full" />;
  return (
    <>
      <Input {...box} list={listId} className="w-full" />
      <datalist id={listId}>
        {field.values.map((option) => (
          <option key={option}>{option}</option>
        ))}
      </datalist>
    </>
  );
}

/** The control that suits one payload field. It stays the same control while it is typed in. */
export function ValueInput(props: ValueInputProps): ReactNode {
  const { id, field, value, onChange } = props;
  const [typed, setDraft] = useState<Draft>();
  // Text that could not be read outlasts the focus, but not a change of the value.
  const draft = typed?.problem && typed.over !== JSON.stringify(value) ? undefined : typed;
  const type = draft?.type ?? (value === undefined ? field.type : typeof value);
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
  const Box = type === "string" ? TextInput : JsonInput;
  return <Box {...props} draft={draft} setDraft={setDraft} />;
}
