import type { ReactNode } from "react";
import { Checkbox, Field, Input, Select, TextArea } from "@/components/ui/fields";
import type { Parameter } from "@/lib/content/recipes/recipe";

interface Props {
  parameter: Parameter;
  value: string;
  error?: string;
  onChange: (value: string) => void;
}

export function ParameterField({
  parameter: { label, hint, shape, choices },
  value,
  error,
  onChange,
}: Props): ReactNode {
  if (shape === "switch") {
    return (
      <div className="flex flex-col">
        <Checkbox
          label={label}
          checked={value === "true"}
          onChange={(event) => onChange(String(event.target.checked))}
        />
        {(error ?? hint) && <p className="pl-5.5 text-xs text-muted">{error ?? hint}</p>}
      </div>
    );
  }
  const control = {
    value,
    "aria-invalid": error !== undefined,
    onChange: (event: { target: { value: string } }) => onChange(event.target.value),
  };
  return (
    <Field label={label} hint={shape === "list" ? `One on each line. ${hint ?? ""}` : hint} error={error}>
      {choices ? (
        <Select mono {...control}>
          {[...new Set([...choices, value])].map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </Select>
      ) : shape === "list" || shape === "text" ? (
        <TextArea mono={shape === "list"} rows={4} className="max-h-44 min-h-14" {...control} />
      ) : (
        <Input mono inputMode={shape === "number" ? "numeric" : undefined} {...control} />
      )}
    </Field>
  );
}
