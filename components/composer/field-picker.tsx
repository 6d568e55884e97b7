import { type ReactNode, useState } from "react";
import { Input, Select } from "@/components/ui/fields";
import { FIELD_LABELS } from "@/lib/workspace/compose/field-labels";
import type { Subject } from "@/lib/workspace/compose/fields";
import { own } from "@/lib/claude/protocol/json";

// No path has an empty part, so this names no field.
const OTHER = "..";

interface FieldPickerProps {
  label: string;
  subject: Subject;
  value: string;
  /** What an empty value stands for, where it is allowed. */
  emptyLabel?: string;
  onChange: (field: string) => void;
}

/** The payload's known fields, in plain words where there are any, or a path typed in. */
export function FieldPicker({ label, subject, value, emptyLabel, onChange }: FieldPickerProps): ReactNode {
  const [chosenOther, setChosenOther] = useState(false);
  const paths = subject.fields.map(({ path }) => path);
  const isOther = chosenOther || !(paths.includes(value) || (value === "" && emptyLabel));

  function choose(choice: string): void {
    setChosenOther(choice === OTHER);
    if (choice !== OTHER) onChange(choice);
  }

  return (
    <>
      <Select aria-label={label} value={isOther ? OTHER : value} onChange={(event) => choose(event.target.value)}>
        {emptyLabel && <option value="">{emptyLabel}</option>}
        {Object.entries(FIELD_LABELS)
          .filter(([path]) => paths.includes(path))
          .map(([path, words]) => (
            <option key={path} value={path}>
              {words}
            </option>
          ))}
        <option value={OTHER}>the field…</option>
        <optgroup label="More of the payload">
          {paths
            .filter((path) => !own(FIELD_LABELS, path))
            .map((path) => (
              <option key={path}>{path}</option>
            ))}
        </optgroup>
      </Select>
      {isOther && (
        <Input
          mono
          aria-label={`${label} path`}
          className="w-40"
          placeholder="tool_input.name"
          value={value}
          onFocus={() => setChosenOther(true)}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </>
  );
}
