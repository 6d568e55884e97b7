import { ChevronDown, CircleCheck, CircleDashed, CircleX } from "lucide-react";
import type { ReactNode } from "react";
import { Caveats } from "@/components/results/caveats";
import { WhoSeesWhat } from "@/components/results/messages";
import { VerdictBadge } from "@/components/ui/verdict-look";
import { Why } from "@/components/results/why";
import { RichText } from "@/components/ui/rich-text";
import type { LessonCheck } from "@/lib/content/learn/lesson";
import type { CheckResult } from "@/lib/content/learn/run-check";

const ROW = "flex items-center gap-2 px-3 py-2";

export function CheckRow({ check, result }: { check: LessonCheck; result: CheckResult | undefined }): ReactNode {
  const name = (
    <span className="min-w-0 grow">
      <RichText text={check.name} />
    </span>
  );
  if (!result) {
    return (
      <li className={ROW}>
        <CircleDashed aria-hidden className="size-4 shrink-0 text-muted" />
        {name}
      </li>
    );
  }
  const { passed, trace } = result;
  const Icon = passed ? CircleCheck : CircleX;
  return (
    <li>
      <details className="group/check">
        <summary className={`${ROW} list-none -outline-offset-2 hover:bg-canvas`}>
          <Icon
            role="img"
            aria-label={passed ? "Passes" : "Fails"}
            className={`size-4 shrink-0 ${passed ? "text-good" : "text-danger"}`}
          />
          {name}
          <VerdictBadge kind={trace.verdict.kind} />
          <ChevronDown aria-hidden className="size-3.5 shrink-0 text-muted group-open/check:rotate-180" />
        </summary>
        <div className="flex flex-col gap-3 px-3 pb-3">
          <Caveats caveats={trace.caveats} />
          <p>
            <RichText text={trace.verdict.sentence} />{" "}
            {!passed && check.says && <RichText text={`The check looks for the words \`${check.says}\`.`} />}{" "}
            {!passed && check.neverSays && <RichText text={`Nobody should be shown \`${check.neverSays}\`.`} />}
          </p>
          <WhoSeesWhat messages={trace.steps.flatMap(({ messages }) => messages)} />
          {trace.steps.map((step, index) => step.kind === "event" && <Why key={index} step={step} />)}
        </div>
      </details>
    </li>
  );
}
