import type { ReactNode } from "react";
import { Disclosure } from "@/components/ui/disclosure";
import { figure, many } from "@/lib/check/replay/sentence";
import type { Replay } from "./history-store";

const MOST_NAMED = 50;

function Named({
  summary,
  names,
  count = names.length,
}: {
  summary: string;
  names: string[];
  count?: number;
}): ReactNode {
  if (count === 0) return null;
  const shown = names.slice(0, MOST_NAMED);
  return (
    <Disclosure summary={<span className="text-warn">{summary}</span>}>
      <ul className="flex flex-col gap-1 pb-1 pl-4 font-mono text-[0.6875rem] wrap-anywhere text-muted">
        {shown.map((name, index) => (
          <li key={index}>{name}</li>
        ))}
        {count > shown.length && <li>and {figure(count - shown.length)} more</li>}
      </ul>
    </Disclosure>
  );
}

/** What the replay left out, and what it cannot know. */
export function Notes({ replay: { input, summary } }: { replay: Replay }): ReactNode {
  if (input.kind === "pasted") return null;
  const { brokenLines, unreadableFiles, rebuiltResults } = summary;
  return (
    <section aria-label="Limits of this replay">
      <Named
        summary={`${many(brokenLines.count, "broken line")} skipped`}
        names={brokenLines.named.map(({ path, line }) => `${path}, line ${line}`)}
        count={brokenLines.count}
      />
      <Named summary={`${many(unreadableFiles.length, "file")} changed or gone: drop again`} names={unreadableFiles} />
      <Named summary={`${many(input.skipped.length, "file")} with no conversation`} names={input.skipped} />
      <Disclosure open summary="What a replay cannot know">
        <ul className="flex list-disc flex-col gap-1 pl-4 text-xs text-muted">
          <li>The project’s files at that time. Hooks see this workspace’s, and the one file that a call is about.</li>
          <li>What Claude would have done after a block. History goes on as it did.</li>
          <li>The date and your variables at that time. A hook that reads the transcript gets a shortened one.</li>
          {rebuiltResults > 0 && (
            <li>The exact form of {many(rebuiltResults, "result")}, of which the transcript holds only the text.</li>
          )}
        </ul>
      </Disclosure>
    </section>
  );
}
