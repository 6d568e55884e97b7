import { type ReactNode, useState } from "react";
import { Input, Select } from "@/components/ui/fields";
import { FIELD_LABELS } from "@/lib/workspace/compose/field-labels";
import { canTest, type Subject } from "@/lib/workspace/compose/fields";
import { QUESTION_SPECS } from "@/lib/workspace/compose/questions";
import { type Question, QUESTIONS } from "@/lib/workspace/compose/rule";
import { own } from "@/lib/claude/protocol/json";

// No path has an empty part, so this names no field.
const OTHER = "..";
const choiceOf = (question: Question): string => OTHER + question;

interface FieldPickerProps {
  label: string;
  subject: Subject;
  value: string;
  /** What an empty value stands for, where it is allowed. */
  emptyLabel?: string;
  onChange: (field: string) => void;
  /** Offers the questions about the world too. `asks` is the one that is chosen. */
  onAsk?: (question: Question) => void;
  asks?: Question;
}

/** The payload's known fields, in plain words where there are any, or a path typed in. */
export function FieldPicker({ label, subject, value, emptyLabel, onChange, onAsk, asks }: FieldPickerProps): ReactNode {
  const [chosenOther, setChosenOther] = useState(false);
  const paths = subject.fields.map(({ path }) => path);
  const isOther = !asks && (chosenOther || !(paths.includes(value) || (value === "" && emptyLabel)));
  const questions = QUESTIONS.filter((each) => each === asks || canTest(subject, { field: "", asks: each }));

  function choose(choice: string): void {
    setChosenOther(choice === OTHER);
    const question = QUESTIONS.find((each) => choiceOf(each) === choice);
    if (question) onAsk?.(question);
    else if (choice !== OTHER) onChange(choice);
    else if (asks) onChange("");
  }

  return (
    <>
      <Select
        aria-label={label}
        value={asks ? choiceOf(asks) : isOther ? OTHER : value}
        onChange={(event) => choose(event.target.value)}
      >
        {emptyLabel && <option value="">{emptyLabel}</option>}
        {Object.entries(FIELD_LABELS)
          .filter(([path]) => paths.includes(path))
          .map(([path, words]) => (
            <option key={path} value={path}>
              {words}
            </option>
          ))}
        <option value={OTHER}>the field…</option>
        {onAsk && (
          <optgroup label="The world around it">
            {questions.map((each) => (
              <option key={each} value={choiceOf(each)}>
                {QUESTION_SPECS[each].label}
              </option>
            ))}
          </optgroup>
        )}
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
