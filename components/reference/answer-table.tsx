import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { VerdictBadge } from "@/components/ui/verdict-look";
import { RichText } from "@/components/ui/rich-text";
import type { AnswerRow } from "@/lib/content/reference/run-answers";
import type { Message } from "@/lib/claude/session/trace";
import { publicPath } from "@/lib/sandbox/public-path";

/** On a phone a row is a stack, so the cell names its own column. */
function Seen({ who, messages }: { who: string; messages: Message[] }): ReactNode {
  const delivered = messages.filter(({ undelivered }) => !undelivered);
  return (
    <span className="flex items-baseline gap-2">
      <span aria-hidden className="eyebrow w-22 shrink-0 md:hidden">
        {who}
      </span>
      {delivered.length === 0 ? (
        <span className="text-muted">Nothing</span>
      ) : (
        <span className="min-w-0 font-mono text-xs wrap-anywhere whitespace-pre-wrap">
          {delivered.map(({ text }) => text).join("\n")}
        </span>
      )}
    </span>
  );
}

function Row({ row: { label, link, trace } }: { row: AnswerRow }): ReactNode {
  const messages = trace.steps.flatMap((step) => step.messages);
  const runnable = (content: ReactNode, tabIndex?: number): ReactNode => (
    <a href={publicPath(`#${link}`)} tabIndex={tabIndex} className="block h-full px-3 py-1 -outline-offset-2 md:py-2.5">
      {content}
    </a>
  );
  return (
    <tr className="group border-t align-top hover:bg-canvas max-md:block max-md:py-2 max-md:*:block max-md:first:border-t-0">
      <th scope="row" className="font-normal md:h-px">
        {runnable(
          <span className="flex gap-2">
            <Play role="img" aria-label="Run" className="mt-1 size-3 shrink-0 text-accent group-hover:fill-current" />
            <span>
              <RichText text={label} />
            </span>
          </span>,
        )}
      </th>
      <td className="md:h-px">
        {runnable(
          <>
            <VerdictBadge kind={trace.verdict.kind} />
            <span className="mt-1 block">
              <RichText text={trace.verdict.sentence} />
            </span>
          </>,
          -1,
        )}
      </td>
      <td className="md:h-px">
        {runnable(<Seen who="Claude sees" messages={messages.filter(({ to }) => to !== "user")} />, -1)}
      </td>
      <td className="md:h-px">
        {runnable(<Seen who="You see" messages={messages.filter(({ to }) => to === "user")} />, -1)}
      </td>
    </tr>
  );
}

export function AnswerTable({ rows }: { rows: AnswerRow[] }): ReactNode {
  return (
    <div className="overflow-hidden rounded-xl border bg-surface">
      <table className="w-full table-fixed text-left">
        <thead className="max-md:sr-only">
          <tr>
            {["The hook answers", "What happens", "Claude sees", "You see"].map((heading) => (
              <th key={heading} scope="col" className="eyebrow px-3 py-2">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <Row key={row.label} row={row} />
          ))}
        </tbody>
      </table>
    </div>
  );
}
