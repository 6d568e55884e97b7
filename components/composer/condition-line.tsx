import { X } from "lucide-react";
import { type ReactNode, useId } from "react";
import { IconButton } from "@/components/ui/button";
import { Checkbox, Select } from "@/components/ui/fields";
import { traitsOf } from "@/lib/claude/protocol/events";
import { checkOf, isPathField } from "@/lib/workspace/compose/check";
import { canTest, conditionOn, type Subject } from "@/lib/workspace/compose/fields";
import { mayBeOneText } from "@/lib/workspace/compose/list";
import { conditionAsking } from "@/lib/workspace/compose/questions";
import type { Condition, Question, Rule } from "@/lib/workspace/compose/rule";
import { isLeftOut } from "@/lib/workspace/compose/unfinished";
import { ComparisonFields, readsShell } from "./comparison-fields";
import { FieldPicker } from "./field-picker";
import { QuestionFields } from "./question-fields";
import { Line, Warning, WHEN_NEAR } from "./row";

interface ConditionLineProps {
  rule: Rule;
  subject: Subject;
  condition: Condition;
  position: number;
  /** `typedIn` names the text field that changed. */
  onChange: (condition: Condition, typedIn?: string) => void;
  onRemove: () => void;
}

function warningFor(condition: Condition, rule: Rule, subject: Subject): string | undefined {
  const { event, action } = rule;
  const check = checkOf(condition);
  if (check.kind === "broken") {
    return `${check.problem} Until then, this condition ${isLeftOut(rule, condition) ? "is left out" : "never holds"}.`;
  }
  if (condition.asks && !canTest(subject, condition)) return `This ${event} payload names no file to ask about.`;
  if (!canTest(subject, condition)) return `This ${event} payload has no \`${condition.field}\`, so it reads as empty.`;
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
  const { field, asks, test, value, or = false } = condition;
  const warningId = useId();
  const named = (name: string): string => (position === 0 ? name : `${name} ${position + 1}`);
  const fields = { condition, named, warningId, onChange };

  function chooseField(next: string): void {
    if (asks) return onChange({ ...conditionOn(next), or: condition.or });
    const isKnown = subject.fields.some(({ path }) => path === next);
    const refit = isKnown && (value === "" || readsShell(test));
    onChange({ ...condition, field: next, test: refit ? conditionOn(next).test : test }, "field");
  }

  function ask(question: Question): void {
    onChange({ ...conditionAsking(question, question === "on-branch" ? "main" : undefined), or: condition.or });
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
            <FieldPicker
              label={named("Field")}
              subject={subject}
              value={field}
              asks={asks}
              onChange={chooseField}
              onAsk={ask}
            />
            {asks ? <QuestionFields asks={asks} {...fields} /> : <ComparisonFields {...fields} />}
          </Line>
        </div>
        <IconButton icon={X} label={named("Remove condition")} className={`mt-0.5 ${WHEN_NEAR}`} onClick={onRemove} />
      </div>
      {mayBeOneText(condition) && value.includes(",") && (
        <Checkbox
          label={named("A list: any one of these will do")}
          className="text-xs text-muted"
          checked={condition.list ?? false}
          onChange={(event) => onChange({ ...condition, list: event.target.checked })}
        />
      )}
      <Warning id={warningId} text={warningFor(condition, rule, subject)} />
    </>
  );
}
