"use client";
import clsx from "clsx";
import { CircleDashed } from "lucide-react";
import type { ReactNode } from "react";
import { usePlayground } from "@/components/store/playground";
import { TONE_TEXT } from "@/components/ui/tone";
import type { Cell } from "@/lib/check/machines/cell";
import { columnsFor, type Column } from "@/lib/check/machines/columns";
import { lookOf } from "./cell-look";
import { useCurrentRow } from "./machine-runs";

function Item({ column, cell }: { column: Column; cell?: Cell }): ReactNode {
  const look = cell && lookOf(cell);
  const Icon = look?.icon ?? CircleDashed;
  const reason = cell?.causes[0]?.reason.replaceAll("`", "");
  const content = (
    <>
      <Icon aria-hidden className={clsx("size-3.5", look && TONE_TEXT[look.tone])} />
      {column.label} <span className="min-w-3.5">{look?.word ?? "…"}</span>
      {column.fromDocumentation && <span title="From Claude Code's documentation, not from a recording"> (docs)</span>}
    </>
  );
  if (!cell || cell.state === "ok")
    return (
      <li title={reason} className="flex h-6 items-center gap-1">
        {content}
      </li>
    );
  return (
    <li>
      <button
        type="button"
        title={reason}
        className="flex h-6 items-center gap-1 rounded font-medium text-ink hover:underline"
        onClick={() => usePlayground.getState().showBottomTab("machines")}
      >
        {content}
      </button>
    </li>
  );
}

/** The current run on each machine. One that is not ok leads to the table. */
export function MachineSummary(): ReactNode {
  const environment = usePlayground((state) => state.workspace.environment);
  const { row, isFresh } = useCurrentRow();
  return (
    <ul aria-label="On each machine" aria-busy={!isFresh} className="flex flex-wrap gap-x-3 px-3.5 text-xs text-muted">
      {columnsFor(environment).map((column, at) => (
        <Item key={column.id} column={column} cell={isFresh ? row?.cells[at] : undefined} />
      ))}
    </ul>
  );
}
