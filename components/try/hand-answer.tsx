import type { ReactNode } from "react";
import { Checkbox, Field, TextArea } from "@/components/ui/fields";
import { NumberBox } from "@/components/ui/number-box";
import type { EventScenario } from "@/lib/claude/scenario";
import { changeEvent } from "./change-event";

type Answer = NonNullable<EventScenario["byHand"]>;

const FIRST_ANSWER: Answer = { exitCode: 1, stdout: "", stderr: "Not allowed" };
const HIGHEST_EXIT_CODE = 255;

export function HandAnswer({ answer }: { answer: Answer | undefined }): ReactNode {
  return (
    <div className="flex flex-col gap-2">
      <Checkbox
        label="Type an answer by hand, in place of the hooks"
        className="text-xs text-muted"
        checked={answer !== undefined}
        onChange={({ target }) => changeEvent({ byHand: target.checked ? FIRST_ANSWER : undefined })}
      />
      {answer && <AnswerFields answer={answer} />}
    </div>
  );
}

function AnswerFields({ answer }: { answer: Answer }): ReactNode {
  const set = (changes: Partial<Answer>): void => changeEvent({ byHand: { ...answer, ...changes } }, "answer by hand");
  return (
    <div className="grid grid-cols-[4rem_1fr] gap-2">
      <Field label="Exit code">
        <NumberBox value={answer.exitCode} most={HIGHEST_EXIT_CODE} onChange={(exitCode) => set({ exitCode })} />
      </Field>
      <Field label="stderr">
        <TextArea
          mono
          rows={1}
          className="max-h-32 min-h-7"
          value={answer.stderr}
          onChange={({ target }) => set({ stderr: target.value })}
        />
      </Field>
      <Field label="stdout" className="col-span-2">
        <TextArea
          mono
          rows={2}
          className="max-h-40 min-h-12"
          placeholder="Plain text or JSON"
          value={answer.stdout}
          onChange={({ target }) => set({ stdout: target.value })}
        />
      </Field>
    </div>
  );
}
