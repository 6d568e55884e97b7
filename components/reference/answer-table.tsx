import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { VerdictBadge } from "@/components/ui/verdict-look";
import { RichText } from "@/components/ui/rich-text";
import type { AnswerRow } from "@/lib/content/reference/run-answers";
import type { Message } from "@/lib/claude/session/trace";
import { publicPath } from "@/lib/sandbox/public-path";

function Seen({ messages }: { messages: Message[] }): ReactNode {
  const delivered = messages.filter(({ undelivered }) => !undelivered);
  if (delivered.length === 0) return <span className="text-muted">Nothing</span>;
  return (
    <span className="font-mono text-xs wrap-anywhere whitespace-pre-wrap">
      {delivered.map(({ text }) => text).join("\n")}
    </span>
  );
}

function Row({ row: { label, link, trace } }: { row: AnswerRow }): ReactNode {
  const messages = trace.steps.flatMap((step) => step.messages);
  const runnable = (content: ReactNode, tabIndex?: number): ReactNode => (
    <a href={publicPath(`#${link}`)} tabIndex={tabIndex} className="block h-full px-3 py-2.5 -outline-offset-2">
      {content}
    </a>
  );
  return (
    <tr className="group border-t align-top hover:bg-canvas">
      <th scope="row" className="h-px font-normal">
        {runnable(
          <span className="flex gap-2">
            <Play role="img" aria-label="Run" className="mt-1 size-3 shrink-0 text-accent group-hover:fill-current" />
            <span>
              <RichText text={label} />
            </span>
          </span>,
        )}
      </th>
      <td className="h-px">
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
      <td className="h-px">{runnable(<Seen messages={messages.filter(({ to }) => to !== "user")} />, -1)}</td>
      <td className="h-px">{runnable(<Seen messages={messages.filter(({ to }) => to === "user")} />, -1)}</td>
    </tr>
  );
}

export function AnswerTable({ rows }: { rows: AnswerRow[] }): ReactNode {
  return (
    <div className="overflow-x-auto rounded-xl border bg-surface">
      <table className="w-full min-w-3xl table-fixed text-left">
        <thead>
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
