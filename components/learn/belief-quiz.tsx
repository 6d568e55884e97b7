"use client";
import { SquareArrowOutUpRight } from "lucide-react";
import { useState, type ReactNode } from "react";
import { goToPlayground } from "@/components/site/links";
import { RuntimeProgress } from "@/components/results/runtime-progress";
import { Button } from "@/components/ui/button";
import { CodeBlock } from "@/components/ui/code-block";
import { Notice } from "@/components/ui/notice";
import { RichText } from "@/components/ui/rich-text";
import { BELIEFS, type Belief } from "@/lib/content/learn/beliefs";
import { exampleWorkspace } from "@/lib/content/learn/example";
import { messageOf } from "@/lib/claude/input-error";
import { answerKey, saveProgress, useProgress } from "./progress";

interface Attempt {
  predicted: number;
  observed?: number;
  error?: string;
}

function Outcome({ belief, attempt: { predicted, observed, error } }: { belief: Belief; attempt: Attempt }): ReactNode {
  if (error) {
    return (
      <Notice tone="warn">
        <RichText text={error} />
      </Notice>
    );
  }
  if (observed === undefined) {
    return (
      <div className="flex gap-3 text-muted">
        Running… <RuntimeProgress />
      </div>
    );
  }
  return (
    <Notice tone={predicted === observed ? "good" : "warn"}>
      <strong className="font-semibold">
        <RichText text={`${predicted === observed ? "Right" : "Not so"}. The run says: ${belief.choices[observed]}.`} />
      </strong>{" "}
      <RichText text={belief.explanation} />
    </Notice>
  );
}

/** The choices are kept by their words, which outlast a change in their order. */
function useKeptAttempt({ question, choices }: Belief): [Attempt | undefined, (...indexes: number[]) => void] {
  const kept = useProgress(answerKey(question))?.split("\n") ?? [];
  const [predicted = -1, observed = -1] = kept.map((choice) => choices.indexOf(choice));
  const keep = (...indexes: number[]): void =>
    saveProgress(answerKey(question), indexes.map((index) => choices[index]).join("\n"));
  return [predicted >= 0 && observed >= 0 ? { predicted, observed } : undefined, keep];
}

function Question({ belief, number }: { belief: Belief; number: number }): ReactNode {
  const [kept, keep] = useKeptAttempt(belief);
  const [unfinished, setAttempt] = useState<Attempt>();
  const attempt = unfinished ?? kept;
  const workspace = exampleWorkspace(`Predict, then run: ${number}`, belief);

  async function predict(predicted: number): Promise<void> {
    setAttempt({ predicted });
    try {
      const { simulateInSandbox } = await import("@/lib/sandbox/client");
      keep(predicted, belief.observe(await simulateInSandbox(workspace, belief.scenario)));
      setAttempt(undefined);
    } catch (error) {
      setAttempt({ predicted, error: messageOf(error) });
    }
  }

  return (
    <li className="grid items-start gap-4 rounded-xl border bg-surface p-4 md:grid-cols-2">
      <div className="flex min-w-0 flex-col gap-3">
        <h2 className="text-base font-medium">
          <span className="text-muted tabular-nums">{number}. </span>
          <RichText text={belief.question} />
        </h2>
        <div className="flex flex-wrap gap-2">
          {belief.choices.map((choice, index) => (
            <Button
              key={choice}
              variant={attempt?.predicted === index ? "primary" : "secondary"}
              aria-pressed={attempt?.predicted === index}
              onClick={() => predict(index)}
            >
              <RichText text={choice} />
            </Button>
          ))}
        </div>
        <div role="status">{attempt && <Outcome belief={belief} attempt={attempt} />}</div>
        {attempt && (
          <Button
            size="sm"
            variant="ghost"
            icon={SquareArrowOutUpRight}
            className="self-start"
            onClick={() => goToPlayground(workspace, "example")}
          >
            Open in the playground
          </Button>
        )}
      </div>
      <div className="min-w-0 max-md:order-first">
        <CodeBlock title={belief.file} code={belief.files[belief.file] ?? ""} />
      </div>
    </li>
  );
}

export function BeliefQuiz(): ReactNode {
  return (
    <ol aria-label="Questions" className="flex flex-col gap-4">
      {BELIEFS.map((belief, index) => (
        <Question key={belief.question} belief={belief} number={index + 1} />
      ))}
    </ol>
  );
}
