"use client";
import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { VERDICT_KINDS } from "@/lib/claude/protocol/verdict";
import type { EventStep, HookRun } from "@/lib/claude/session/trace";
import { LazyDisclosure } from "./details";
import { OutputText } from "./output-text";
import { ProcessDetails } from "./process-details";
import { Reasons } from "./reasons";
import { RequestDetails } from "./request-details";
import { VerdictBadge } from "@/components/ui/verdict-look";

const HOOKS_AT_FIRST = 8;

interface WhyProps {
  step: EventStep;
  /** A control for scripting the reply to an http, MCP, prompt or agent hook. */
  replyAction?: ReactNode;
  /** Only the hook that decided, and any that failed, are explained. */
  isBrief?: boolean;
  /** Shown at the far end of the heading. */
  aside?: ReactNode;
}

interface HookResultProps extends Pick<WhyProps, "replyAction" | "isBrief"> {
  run: HookRun;
  isExplained: boolean;
}

function HookResult({ run, replyAction, isBrief, isExplained }: HookResultProps): ReactNode {
  return (
    <div className="flex flex-col gap-1.5">
      <div className="flex items-center justify-between gap-2">
        <h4 className="truncate font-mono text-xs font-semibold">{run.label}</h4>
        <VerdictBadge kind={run.outcome} />
      </div>
      <div hidden={!isExplained} className="flex flex-col gap-1.5">
        <Reasons reasons={run.reasons} isBrief={isBrief} />
        {run.process && <ProcessDetails process={run.process} isBrief={isBrief} />}
        {run.request && <RequestDetails request={run.request} action={replyAction} />}
      </div>
    </div>
  );
}

/** The reasons for one event's verdict, hook by hook, the deciding hook first. */
export function Why({ step, replyAction, isBrief, aside }: WhyProps): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const hooks = step.hooks.toSorted((a, b) => VERDICT_KINDS.indexOf(a.outcome) - VERDICT_KINDS.indexOf(b.outcome));
  const needsWords = ({ outcome }: HookRun): boolean => outcome === "failed" || hooks[0]?.outcome === "never-started";
  const shown = showsAll ? hooks : hooks.slice(0, HOOKS_AT_FIRST);
  return (
    <section aria-label="Why" className="flex flex-col gap-2.5">
      <div className="-mr-2.5 flex items-center gap-0.5">
        <h3 className="eyebrow grow">Why</h3>
        {aside}
      </div>
      {shown.map((run, index) => (
        <HookResult
          key={index}
          {...{ run, replyAction, isBrief }}
          isExplained={!isBrief || index === 0 || needsWords(run)}
        />
      ))}
      {shown.length < hooks.length && (
        <Button size="sm" onClick={() => setShowsAll(true)}>
          Show all {hooks.length} hooks
        </Button>
      )}
      <Reasons reasons={step.reasons} />
      {!isBrief && (
        <LazyDisclosure summary="The exact payload on stdin">
          {() => <OutputText text={JSON.stringify(step.payload, null, 2)} />}
        </LazyDisclosure>
      )}
    </section>
  );
}
