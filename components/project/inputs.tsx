import { useState, type ReactNode } from "react";
import { Field, Input, TextArea } from "@/components/ui/fields";
import { normalisePath } from "@/lib/machine/paths";
import { isWorkspacePath } from "@/lib/workspace/paths";

interface Labelled {
  label: string;
  placeholder?: string;
  className?: string;
}

interface CheckedInputProps extends Labelled {
  value: string;
  inputMode?: "decimal";
  list?: string;
  /** Why the text cannot be saved, if it cannot. */
  problem?: (text: string) => string | undefined;
  onChange: (text: string) => void;
}

/** Saves each usable keystroke. Other text stays in the box, with the reason, until the saved value changes. */
export function CheckedInput({ label, className, value, problem, onChange, ...rest }: CheckedInputProps): ReactNode {
  const [draft, setDraft] = useState<{ text: string; error?: string; over: string }>();
  const shown = draft?.error && draft.over !== value ? undefined : draft;

  function type(text: string): void {
    const error = problem?.(text);
    setDraft({ text, error, over: value });
    if (!error) onChange(text);
  }

  return (
    <Field label={label} error={shown?.error} className={className}>
      <Input
        mono
        {...rest}
        aria-invalid={shown?.error !== undefined}
        value={shown?.text ?? value}
        onChange={({ target }) => type(target.value)}
        onBlur={() => setDraft(shown?.error ? shown : undefined)}
      />
    </Field>
  );
}

export function FolderInput({ onChange, ...rest }: Omit<CheckedInputProps, "problem">): ReactNode {
  return (
    <CheckedInput
      {...rest}
      problem={(text) =>
        text.startsWith("/") && isWorkspacePath(normalisePath(text))
          ? undefined
          : "Write a folder's full path, starting with /."
      }
      onChange={(text) => onChange(normalisePath(text))}
    />
  );
}

interface NumberInputProps {
  label: string;
  value: number;
  range: [number, number];
  fractions?: boolean;
  onChange: (value: number) => void;
}

export function NumberInput({ label, value, range: [least, most], fractions, onChange }: NumberInputProps): ReactNode {
  const fits = (text: string): boolean =>
    (fractions ? /^\d+\.?\d*$/ : /^\d+$/).test(text.trim()) && Number(text) >= least && Number(text) <= most;
  return (
    <CheckedInput
      label={label}
      className="w-16 shrink-0"
      inputMode="decimal"
      value={String(value)}
      problem={(text) => (fits(text) ? undefined : `Use ${least} to ${most}.`)}
      onChange={(text) => onChange(Number(text))}
    />
  );
}

export function SecondsInput({
  value = 0,
  onChange,
}: {
  value?: number;
  onChange: (value: number) => void;
}): ReactNode {
  return <NumberInput fractions label="Seconds" range={[0, 86_400]} value={value} onChange={onChange} />;
}

interface TextBoxProps extends Labelled {
  value?: string;
  onChange: (text: string) => void;
}

export function TextBox({
  label,
  className = "grow basis-36",
  value = "",
  placeholder,
  onChange,
}: TextBoxProps): ReactNode {
  return (
    <Field label={label} className={className}>
      <TextArea
        mono
        rows={1}
        className="max-h-32 min-h-7 w-full resize-none"
        value={value}
        placeholder={placeholder}
        onChange={({ target }) => onChange(target.value)}
      />
    </Field>
  );
}
