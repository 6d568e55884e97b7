import clsx from "clsx";
import { Sparkles } from "lucide-react";
import { useState, type ReactNode } from "react";
import { findHook } from "@/components/store/focus";
import { usePlayground } from "@/components/store/playground";
import { Button } from "@/components/ui/button";
import { TONE_TEXT } from "@/components/ui/tone";
import { VERDICT_LOOK } from "@/components/ui/verdict-look";
import { describeScenario } from "@/lib/check/tests/describe";
import type { Example, Examples as Found } from "@/lib/check/tests/examples";
import { hookKey } from "@/lib/claude/settings/hook-ref";
import { scriptsOf } from "@/lib/claude/settings/scripts";
import { counted } from "@/lib/machine/counted";
import { useExamples } from "./use-examples";

function Chip({
  word,
  example: { scenario, environment, note, outcome },
}: {
  word: string;
  example: Example;
}): ReactNode {
  const projectDir = usePlayground(({ saved }) => saved.environment.projectDir);
  const { icon: Icon, label, tone } = VERDICT_LOOK[outcome];
  const text = scenario.payload.stop_hook_active
    ? "the second time"
    : describeScenario(scenario).replace(`${projectDir}/`, "");
  return (
    <button
      type="button"
      title={`${label}: ${text}`}
      onClick={() => usePlayground.getState().showPreview({ scenario, environment, label: "an example" })}
      className="flex h-6 max-w-full min-w-0 items-center gap-1.5 rounded-full border pr-2.5 pl-1.5 text-xs hover:border-line-strong hover:bg-canvas"
    >
      <Icon aria-hidden className={clsx("size-3 shrink-0", TONE_TEXT[tone])} />
      <span className="shrink-0 text-muted">{word}</span>{" "}
      <span className="truncate font-mono text-[0.6875rem]">{note ? `${text} ${note}` : text}</span>
    </button>
  );
}

function shortfall({ caught, letThrough, tried }: Found): string | undefined {
  if (caught) return letThrough ? undefined : `It let none of ${tried} through.`;
  return letThrough ? `It caught none of ${tried}.` : `It gave no clear answer to ${counted(tried, "example")}.`;
}

function HookExamples(): ReactNode {
  // A hook with tests of its own has its examples in two runs. Any other may take thirty, so it waits to be asked.
  const hasTests = usePlayground(({ saved, selection }) => {
    const entry = findHook(saved, selection);
    const script = entry && scriptsOf(saved, entry)[0]?.path;
    return script !== undefined && saved.tests.some(({ fromRule }) => fromRule === script);
  });
  const [isAsked, setAsked] = useState(false);
  const { examples, failed, isCurrent } = useExamples(hasTests || isAsked);
  const isWaiting = !hasTests && !isAsked;
  return (
    <div
      role="group"
      aria-label="Examples"
      aria-busy={!isWaiting && !isCurrent}
      className="flex flex-wrap items-center gap-1.5 text-xs transition-opacity aria-busy:opacity-60 aria-busy:delay-700"
    >
      {!hasTests && (
        <Button
          size="sm"
          variant="ghost"
          icon={Sparkles}
          className="-ml-2"
          aria-expanded={isAsked}
          onClick={() => setAsked(!isAsked)}
        >
          Try a few examples
        </Button>
      )}
      {!isWaiting && (
        <>
          {examples?.caught && <Chip word="Caught" example={examples.caught} />}
          {examples?.letThrough && <Chip word="Let through" example={examples.letThrough} />}
          <span aria-live="polite" className="text-muted">
            {failed ? "The examples could not be run." : examples ? shortfall(examples) : isAsked && "Running…"}
          </span>
        </>
      )}
    </div>
  );
}

/** One input that the selected hook catches and one that it lets through, each a click away. */
export function Examples(): ReactNode {
  const key = usePlayground(({ workspaceId, selection }) => selection && workspaceId + hookKey(selection));
  return key && <HookExamples key={key} />;
}
