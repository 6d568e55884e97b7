import type { ReactNode } from "react";
import { Checkbox, Field, Input, Select, TextArea } from "@/components/ui/fields";
import type { Parameter } from "@/lib/content/recipes/recipe";

interface Props {
  parameter: Parameter;
  value: string;
  error?: string;
  /** Beside the script there is little room, so hints show on hover. */
  compact?: boolean;
  onChange: (value: string) => void;
}

export function ParameterField({
  parameter: { label, hint, shape, choices },
  value,
  error,
  compact,
  onChange,
}: Props): ReactNode {
  if (shape === "switch") {
    const note = error ?? (compact ? undefined : hint);
    return (
      <div className="flex flex-col" title={compact ? hint : undefined}>
        <Checkbox
          label={label}
          checked={value === "true"}
          onChange={(event) => onChange(String(event.target.checked))}
        />
        {note && <p className="pl-5.5 text-xs text-muted">{note}</p>}
      </div>
    );
  }
  const help = shape === "list" ? `One on each line. ${hint ?? ""}` : hint;
  const control = {
    value,
    title: compact ? help : undefined,
    "aria-invalid": error !== undefined,
    onChange: (event: { target: { value: string } }) => onChange(event.target.value),
  };
  return (
    <Field label={label} hint={compact ? undefined : help} error={error}>
      {choices ? (
        <Select mono {...control}>
          {[...new Set([...choices, value])].map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </Select>
      ) : shape === "list" || shape === "text" ? (
        <TextArea
          mono={shape === "list"}
          rows={compact ? 2 : 4}
          className={compact ? "max-h-16 min-h-7" : "max-h-44 min-h-14"}
          {...control}
        />
      ) : (
        <Input mono inputMode={shape === "number" ? "numeric" : undefined} {...control} />
      )}
    </Field>
  );
}
