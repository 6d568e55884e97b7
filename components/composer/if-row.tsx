import { Plus } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { Button } from "@/components/ui/button";
import { conditionOn } from "@/lib/workspace/compose/fields";
import { type Condition, groupByOr, MAX_CONDITIONS } from "@/lib/workspace/compose/rule";
import { ConditionLine } from "./condition-line";
import { Hint, Row, Word } from "./row";
import type { RuleProps } from "./use-hook-form";

export function IfRow({ form, rule, subject }: RuleProps): ReactNode {
  const { conditions } = rule;
  const addButton = useRef<HTMLButtonElement>(null);
  const groups = groupByOr(conditions);
  const isFull = conditions.length >= MAX_CONDITIONS;
  const save = (next: Condition[], field?: string): void => form.update({ rule: { ...rule, conditions: next } }, field);
  const add = (or?: true): void => save([...conditions, { ...conditionOn(subject.main), or }]);

  function remove(position: number): void {
    // What followed takes over the start of the removed condition's group.
    const startsGroup = conditions[position]?.or;
    const rest = conditions.map((each, at) => (at === position + 1 && startsGroup ? { ...each, or: true } : each));
    addButton.current?.focus();
    save(rest.toSpliced(position, 1));
  }

  return (
    <Row word="If">
      {conditions.map((condition, position) => (
        <ConditionLine
          key={position}
          rule={rule}
          subject={subject}
          condition={condition}
          position={position}
          onChange={(next, typedIn) => save(conditions.with(position, next), typedIn && `${typedIn} ${position}`)}
          onRemove={() => remove(position)}
        />
      ))}
      <div
        className={
          conditions.length > 0 ? "-my-1 -ml-1.5 flex flex-wrap items-center" : "flex h-7 items-center gap-1.5"
        }
      >
        {conditions.length === 0 && <Word>always</Word>}
        <Button
          ref={addButton}
          variant="ghost"
          size="sm"
          icon={Plus}
          aria-label={conditions.length > 0 ? "Add an “and” condition" : "Add a condition"}
          disabled={isFull}
          onClick={() => add()}
        >
          {conditions.length > 0 ? "and" : "condition"}
        </Button>
        {conditions.length > 0 && (
          <Button
            variant="ghost"
            size="sm"
            icon={Plus}
            aria-label="Add an “or” condition"
            disabled={isFull}
            onClick={() => add(true)}
          >
            or
          </Button>
        )}
        {isFull && <Hint text={`A rule has ${MAX_CONDITIONS} conditions at most.`} />}
        {groups.length > 1 && groups.length < conditions.length && (
          <Hint text="Each “or” starts a new group of “and”s." />
        )}
      </div>
    </Row>
  );
}
