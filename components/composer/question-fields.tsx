import type { ReactNode } from "react";
import { Input, Select } from "@/components/ui/fields";
import { QUESTION_SPECS } from "@/lib/workspace/compose/questions";
import type { Question } from "@/lib/workspace/compose/rule";
import { ComparisonFields, type ConditionFieldsProps } from "./comparison-fields";

/** What is asked of the world, and which answer counts. */
export function QuestionFields({ asks, ...props }: ConditionFieldsProps & { asks: Question }): ReactNode {
  const { condition, named, warningId, onChange } = props;
  const { about, answers } = QUESTION_SPECS[asks];
  const aboutInput = about && (
    <Input
      mono
      aria-label={named(about.label)}
      aria-describedby={warningId}
      className={asks === "output" || asks === "success" ? "w-0 grow-4 basis-36" : "w-32"}
      placeholder={about.example}
      value={condition.about ?? ""}
      onChange={(event) => onChange({ ...condition, about: event.target.value }, "about")}
    />
  );
  const comesLast = answers?.[0].endsWith("%");
  return (
    <>
      {!comesLast && aboutInput}
      {answers ? (
        <Select
          aria-label={named("Test")}
          value={condition.not ? "no" : "yes"}
          onChange={(event) => onChange({ ...condition, not: event.target.value === "no" || undefined })}
        >
          <option value="yes">{answers[0].replace(" %", "")}</option>
          <option value="no">{answers[1].replace(" %", "")}</option>
        </Select>
      ) : (
        <ComparisonFields {...props} />
      )}
      {comesLast && aboutInput}
    </>
  );
}
