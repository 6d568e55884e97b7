import clsx from "clsx";
import type { ReactNode } from "react";
import { Input, Select } from "@/components/ui/fields";
import { checkOf, isPathField } from "@/lib/workspace/compose/check";
import { mayBeOneText } from "@/lib/workspace/compose/list";
import { type Comparison, COMPARISONS, type Condition } from "@/lib/workspace/compose/rule";
import { Word } from "./row";

const WORDING: Record<Comparison, [plain: string, negated: string, example: string]> = {
  runs: ["runs the program", "does not run the program", "git"],
  only: ["runs nothing but", "is anything but a plain", "npm test"],
  is: ["is", "is not", "empty"],
  contains: ["contains", "does not contain", "some text"],
  glob: ["matches the glob", "does not match the glob", "*text*"],
  regex: ["matches the regex", "does not match the regex", "^one|two"],
};

export const readsShell = (comparison: Comparison): boolean => comparison === "runs" || comparison === "only";

export interface ConditionFieldsProps {
  condition: Condition;
  /** Numbers a control's name, from the second condition on. */
  named: (name: string) => string;
  warningId: string;
  /** `typedIn` names the text field that changed. */
  onChange: (condition: Condition, typedIn?: string) => void;
}

/** How a text is tested, and against what. */
export function ComparisonFields({ condition, named, warningId, onChange }: ConditionFieldsProps): ReactNode {
  const { field, asks, test, value, words = "", not = false } = condition;
  const offered = COMPARISONS.filter((each) => each === test || !readsShell(each) || !(asks || isPathField(field)));

  function chooseTest(choice: string): void {
    const next = COMPARISONS.find((each) => choice.endsWith(each)) ?? test;
    // "rm" with "-rf" reads as "rm -rf" under any other test.
    const text = test === "runs" && next !== "runs" ? { value: `${value} ${words}`.trim(), words: undefined } : {};
    const staysList = !mayBeOneText(condition) && value.includes(",") && { list: test !== "regex" };
    onChange({ ...condition, ...text, ...staysList, test: next, not: choice.startsWith("not ") || undefined });
  }

  function type(text: string): void {
    const startsList = mayBeOneText(condition) && text.includes(",") && !value.includes(",");
    onChange({ ...condition, value: text, ...(startsList && { list: condition.list ?? true }) }, "value");
  }

  return (
    <>
      <Select
        aria-label={named("Test")}
        value={not ? `not ${test}` : test}
        onChange={(event) => chooseTest(event.target.value)}
      >
        {offered.flatMap((each) => [
          <option key={each} value={each}>
            {WORDING[each][0]}
          </option>,
          <option key={`not ${each}`} value={`not ${each}`}>
            {WORDING[each][1]}
          </option>,
        ])}
      </Select>
      <span className={clsx("flex min-w-0 grow items-center gap-1.5", asks ? "basis-20" : "basis-44")}>
        <Input
          mono
          aria-label={named(test === "runs" ? "Program" : "Value")}
          aria-describedby={warningId}
          aria-invalid={value !== "" && checkOf(condition).kind === "broken"}
          title={test === "regex" ? undefined : "For any one of several, put commas between them."}
          className="w-0 grow-2"
          placeholder={test === "glob" && isPathField(field) ? "*.ts, src/**" : WORDING[test][2]}
          value={value}
          onChange={(event) => type(event.target.value)}
        />
        {test === "runs" && (
          <>
            <Word>with</Word>
            <Input
              mono
              aria-label={named("Flags or words")}
              title="All of these, in any order. a|b is either."
              className="w-0 grow-3"
              placeholder="any flags"
              value={words}
              onChange={(event) => onChange({ ...condition, words: event.target.value || undefined }, "words")}
            />
          </>
        )}
      </span>
    </>
  );
}
