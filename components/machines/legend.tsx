import type { ReactNode } from "react";
import { lookOf } from "@/components/results/cell-look";
import { TONE_TEXT } from "@/components/ui/tone";
import type { CellState } from "@/lib/check/machines/cell";
import type { Row } from "@/lib/check/machines/table";

const MEANINGS: [CellState, string][] = [
  ["differs", "Another verdict"],
  ["drifts", "The same verdict, but a hook acted otherwise"],
  ["gap", "Not certain: it met a gap"],
];

/** Explains only the marks that are in the table. */
export function Legend({ rows }: { rows: Row[] }): ReactNode {
  const cells = rows.flatMap((row) => row.cells);
  const items = MEANINGS.flatMap(([state, meaning]) => {
    const cell = cells.find((each) => each.state === state);
    if (!cell) return [];
    const { icon: Icon, tone } = lookOf(cell);
    return (
      <span key={state} className="flex items-center gap-1">
        <Icon aria-hidden className={`size-3.5 ${TONE_TEXT[tone]}`} />
        {meaning}
      </span>
    );
  });
  if (items.length === 0) return null;
  return <p className="flex flex-wrap gap-x-4 gap-y-1 border-t px-3 py-1.5 text-xs text-muted">{items}</p>;
}
