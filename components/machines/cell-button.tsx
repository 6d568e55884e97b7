import clsx from "clsx";
import { CircleDashed } from "lucide-react";
import type { ReactNode } from "react";
import { lookOf } from "@/components/results/cell-look";
import { usePlayground } from "@/components/store/playground";
import { TONE_FILL, TONE_TEXT } from "@/components/ui/tone";
import type { Cell } from "@/lib/check/machines/cell";
import type { Column } from "@/lib/check/machines/columns";
import { VERDICT_LABELS } from "@/lib/claude/protocol/verdict";
import { baseName } from "@/lib/machine/paths";
import type { ShownRow } from "./use-machine-rows";

function preview({ kind, name, row }: ShownRow, { environment }: Cell): void {
  const { preview: shown, showPreview } = usePlayground.getState();
  if (kind === "test") return showPreview({ scenario: row?.subject.scenario, environment, label: `“${name}”` });
  // The current run may be a preview itself, and a private one. Only its machine changes.
  const { platform: _platform, headless: _headless, ...kept } = shown?.environment ?? {};
  showPreview({ ...shown, environment: { ...kept, ...environment } });
}

export function CellButton({ shown, column, cell }: { shown: ShownRow; column: Column; cell?: Cell }): ReactNode {
  if (!cell) return <CircleDashed role="img" aria-label="Not run yet" className="mx-1.5 size-3.5 text-muted" />;
  if (cell.state === "skipped")
    return (
      <span title="This row is about another machine" className="px-2 text-muted">
        <span aria-hidden>–</span>
        <span className="sr-only">Does not apply</span>
      </span>
    );

  const { word, icon, tone } = lookOf(cell);
  const Icon = shown.isFresh ? icon : CircleDashed;
  const verdict = VERDICT_LABELS[cell.verdict ?? "unknown"];
  const [cause] = cell.causes;
  const place = cell.state !== "ok" && cause?.file && `${baseName(cause.file)}${cause.line ? `:${cause.line}` : ""}`;
  const reason = cause?.reason.replaceAll("`", "");
  const state = shown.isFresh ? word : "before your last edit";
  return (
    <button
      type="button"
      data-state={shown.isFresh ? cell.state : "stale"}
      aria-label={[`${shown.name} on ${column.label}: ${verdict}`, state, place, reason].filter(Boolean).join(", ")}
      title={`${verdict}, ${state}. ${reason ?? "Open this run."}`}
      className={clsx(
        "flex min-h-6 w-full items-start gap-1.5 rounded px-1.5 py-1 text-left text-xs hover:ring-1 hover:ring-accent",
        !shown.isFresh && "text-muted",
        shown.isFresh && cell.state !== "ok" && TONE_FILL[tone],
      )}
      onClick={() => preview(shown, cell)}
    >
      <Icon aria-hidden className={clsx("mt-px size-3.5 shrink-0", shown.isFresh && TONE_TEXT[tone])} />
      <span className="min-w-0 @max-lg:hidden">
        <span className="block truncate">{verdict}</span>
        {place && <span className="block truncate font-mono text-[0.6875rem]">{place}</span>}
      </span>
    </button>
  );
}
