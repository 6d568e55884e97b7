import { Download, Shield } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";
import { STAGES } from "@/components/lifecycle/layout";
import { Loops } from "@/components/lifecycle/loops";
import { usePlayground } from "@/components/store/playground";
import { useReplayCounts } from "@/components/store/replay-counts";
import { Button } from "@/components/ui/button";
import { CopyButton } from "@/components/ui/copy-button";
import { CLAUDE_CODE_VERSION } from "@/lib/claude/protocol/events";
import type { ViewProps } from "../band";
import { downloadPng, downloadSvg } from "./downloads";
import { countIn, shareOf, summaryOf, type MapFacts } from "./facts";
import { mapMarkdown } from "./markdown";
import { StageColumn } from "./stage-column";

/** Beyond this many rows in a stage, where a hook is one and a half, the events go without their explanations. */
const ROOMY_ROWS = 13.5;

/** Every event and every hook, in the whole window. */
export function LifecycleMap({ hooks, run, marked }: ViewProps): ReactNode {
  const name = usePlayground(({ workspace }) => workspace.name);
  const { byHook: counts, basis } = useReplayCounts();
  const root = useRef<HTMLElement>(null);
  const facts: MapFacts = { name, hooks, counts, basis };
  const isRoomy = STAGES.every(({ events }) => events.length + 1.5 * countIn(events, facts) <= ROOMY_ROWS);
  const columns = STAGES.map((stage) => ({
    key: stage.title,
    loop: stage.loop,
    width: `minmax(11.75rem, ${shareOf(stage, facts)}fr)`,
    content: <StageColumn {...{ stage, facts, isRoomy, run, marked }} />,
  }));

  // What had the focus may now be out of view, and Escape has to reach the map.
  useEffect(() => root.current?.focus(), []);

  return (
    <section
      ref={root}
      aria-label="Map"
      data-map
      tabIndex={-1}
      className="flex min-h-0 grow flex-col outline-none max-lg:overflow-y-auto"
    >
      <div className="flex shrink-0 flex-wrap items-center gap-x-3 gap-y-1 px-4 py-2 lg:h-12 lg:flex-nowrap lg:pr-62">
        <h2 className="max-w-full shrink-0 truncate lg:max-w-1/4 text-base font-semibold tracking-tight">{name}</h2>
        <p className="mr-auto min-w-0 text-muted lg:truncate">{summaryOf(facts)}</p>
        <div className="flex gap-0.5 max-lg:-ml-2">
          <Button
            size="sm"
            variant="ghost"
            icon={Download}
            aria-label="Download SVG"
            onClick={() => downloadSvg(facts)}
          >
            SVG
          </Button>
          <Button
            size="sm"
            variant="ghost"
            icon={Download}
            aria-label="Download PNG"
            onClick={() => downloadPng(facts)}
          >
            PNG
          </Button>
          <CopyButton size="sm" variant="ghost" text={() => mapMarkdown(facts)}>
            Copy as Markdown
          </CopyButton>
        </div>
      </div>
      <div className="relative flex grow flex-col px-2 lg:min-h-0 lg:overflow-auto">
        <Loops columns={columns} className="grow" />
        <p className="flex shrink-0 items-center gap-1.5 px-3 py-1.5 text-[0.6875rem] text-muted">
          <Shield aria-hidden className="size-2.5" />A hook can block here
          <span className="ml-auto">Claude Code {CLAUDE_CODE_VERSION}</span>
        </p>
      </div>
    </section>
  );
}
