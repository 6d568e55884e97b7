import { X } from "lucide-react";
import { type ReactNode, useId } from "react";
import { IconButton } from "@/components/ui/button";
import { Input, Select } from "@/components/ui/fields";
import { traitsOf } from "@/lib/claude/protocol/events";
import { checkOf, isPathField } from "@/lib/workspace/compose/check";
import { conditionOn, hasField, type Subject } from "@/lib/workspace/compose/fields";
import { type Comparison, COMPARISONS, type Condition, type Rule } from "@/lib/workspace/compose/rule";
import { FieldPicker } from "./field-picker";
import { Line, Warning, WHEN_NEAR, Word } from "./row";

const WORDING: Record<Comparison, [plain: string, negated: string, example: string]> = {
  runs: ["runs the program", "does not run the program", "git"],
  only: ["runs nothing but", "is anything but a plain", "npm test"],
  is: ["is", "is not", "empty"],
  contains: ["contains", "does not contain", "some text"],
  glob: ["matches the glob", "does not match the glob", "*text*"],
  regex: ["matches the regex", "does not match the regex", "^one|two"],
};

interface ConditionLineProps {
  rule: Rule;
  subject: Subject;
  condition: Condition;
  position: number;
  /** `typedIn` names the text field that changed. */
  onChange: (condition: Condition, typedIn?: string) => void;
  onRemove: () => void;
}

function warningFor(condition: Condition, { event, action }: Rule, subject: Subject): string | undefined {
  const check = checkOf(condition);
  if (check.kind === "broken") return `${check.problem} Until then, this condition never holds.`;
  if (!hasField(subject, condition.field))
    return `This ${event} payload has no \`${condition.field}\`, so it reads as empty.`;
  const approves = action.kind === "allow" || (action.kind === "rewrite" && traitsOf(event).answersDialog);
  if (approves && condition.test === "runs" && !condition.not) {
    return "This also approves whatever is chained to the program. “Runs nothing but” does not.";
  }
  if (condition.test === "is" && isPathField(condition.field) && /^[^/]/.test(condition.value)) {
    return "Paths arrive in full, starting with `/`. A glob matches a name in any folder.";
  }
  return undefined;
}

export function ConditionLine({
  rule,
  subject,
  condition,
  position,
  onChange,
  onRemove,
}: ConditionLineProps): ReactNode {
  const { field, test, value, words = "", not = false, or = false } = condition;
  const warningId = useId();
  const named = (name: string): string => (position === 0 ? name : `${name} ${position + 1}`);
  const readsShell = (comparison: Comparison): boolean => comparison === "runs" || comparison === "only";
  const offered = COMPARISONS.filter((each) => each === test || !readsShell(each) || !isPathField(field));

  function chooseField(next: string): void {
    const isKnown = subject.fields.some(({ path }) => path === next);
    const refit = isKnown && (value === "" || readsShell(test));
    onChange({ ...condition, field: next, test: refit ? conditionOn(next).test : test }, "field");
  }

  function chooseTest(choice: string): void {
    const next = COMPARISONS.find((each) => choice.endsWith(each)) ?? test;
    // "rm" with "-rf" reads as "rm -rf" under any other test.
    const text = test === "runs" && next !== "runs" ? { value: `${value} ${words}`.trim(), words: undefined } : {};
    onChange({ ...condition, ...text, test: next, not: choice.startsWith("not ") || undefined });
  }

  return (
    <>
      <div className="flex items-start gap-1">
        <div className="min-w-0 grow">
          <Line>
            {position > 0 && (
              <Select
                aria-label={named("Join condition")}
                value={or ? "or" : "and"}
                onChange={(event) => onChange({ ...condition, or: event.target.value === "or" || undefined })}
              >
                <option>and</option>
                <option>or</option>
              </Select>
            )}
            <FieldPicker label={named("Field")} subject={subject} value={field} onChange={chooseField} />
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
            <span className="flex min-w-0 grow basis-44 items-center gap-1.5">
              <Input
                mono
                aria-label={named(test === "runs" ? "Program" : "Value")}
                aria-describedby={warningId}
                aria-invalid={value !== "" && checkOf(condition).kind === "broken"}
                className="w-0 grow-2"
                placeholder={test === "glob" && isPathField(field) ? "src/**/*.ts" : WORDING[test][2]}
                value={value}
                onChange={(event) => onChange({ ...condition, value: event.target.value }, "value")}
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
          </Line>
        </div>
        <IconButton icon={X} label={named("Remove condition")} className={`mt-0.5 ${WHEN_NEAR}`} onClick={onRemove} />
      </div>
      <Warning id={warningId} text={warningFor(condition, rule, subject)} />
    </>
  );
}
