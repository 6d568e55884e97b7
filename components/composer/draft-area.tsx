import { type ReactNode, useState } from "react";
import { Field, TextArea } from "@/components/ui/fields";

interface DraftAreaProps {
  label: ReactNode;
  hint?: string;
  /** The saved value, written out. */
  text: string;
  /** Saves what was typed, or returns why it cannot be saved. */
  onChange: (text: string) => string | undefined;
}

/** For a value that is not text: shows what is being typed, and not its tidied form, until the focus leaves. */
export function DraftArea({ label, hint, text, onChange }: DraftAreaProps): ReactNode {
  const [draft, setDraft] = useState<{ text: string; error?: string; over: string }>();
  // A refused draft stays on show until the value changes by other means, such as undo.
  const shown = draft?.error && draft.over !== text ? undefined : draft;
  return (
    <Field label={label} hint={hint} error={shown?.error}>
      <TextArea
        mono
        rows={1}
        className="max-h-32 min-h-7 resize-none"
        aria-invalid={shown?.error !== undefined}
        value={shown?.text ?? text}
        onChange={({ target: { value } }) => setDraft({ text: value, error: onChange(value), over: text })}
        onBlur={() => setDraft(shown?.error ? shown : undefined)}
      />
    </Field>
  );
}
