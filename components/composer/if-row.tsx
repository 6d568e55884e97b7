import clsx from "clsx";
import { Plus } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { Button } from "@/components/ui/button";
import { conditionOn } from "@/lib/workspace/compose/fields";
import { type Condition, groupByOr, MAX_CONDITIONS } from "@/lib/workspace/compose/rule";
import { ConditionLine } from "./condition-line";
import { Hint, Line, Row, WHEN_NEAR, Word } from "./row";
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

  const isEmpty = conditions.length === 0;
  const adders = (
    <>
      <Button
        ref={addButton}
        variant="ghost"
        size="sm"
        icon={Plus}
        aria-label={isEmpty ? "Add a condition" : "Add an “and” condition"}
        disabled={isFull}
        onClick={() => add()}
      >
        {isEmpty ? "condition" : "and"}
      </Button>
      {!isEmpty && (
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
    </>
  );

  return (
    <Row word="If">
      <div className="flex gap-1.5 @max-xl:flex-col @xl:items-end">
        <div className={clsx("flex min-w-0 flex-col gap-1.5", !isEmpty && "grow")}>
          {isEmpty && (
            <Line>
              <Word>always</Word>
            </Line>
          )}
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
        </div>
        <div className={clsx("flex h-7 shrink-0 items-center", !isEmpty && WHEN_NEAR)}>{adders}</div>
      </div>
      {isFull && <Hint text={`A rule has ${MAX_CONDITIONS} conditions at most.`} />}
      {groups.length > 1 && groups.length < conditions.length && (
        <Hint text="Each “or” starts a new group of “and”s." />
      )}
    </Row>
  );
}
