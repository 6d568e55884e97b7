"use client";
import type { ReactNode } from "react";
import { usePlayground } from "@/components/store/playground";
import { useRun } from "@/components/store/run";
import { PanelFrame } from "@/components/tests/panel-frame";
import { columnsFor } from "@/lib/check/machines/columns";
import { sentenceOf } from "@/lib/check/machines/sentence";
import { Legend } from "./legend";
import { MachinesTable } from "./machines-table";
import { useMachineRows } from "./use-machine-rows";

export function MachinesPanel(): ReactNode {
  const columns = columnsFor(usePlayground((state) => state.saved.environment));
  const hasNoVerdict = useRun(({ error }) => error !== undefined);
  const rows = useMachineRows().filter(({ kind }) => kind === "test" || !hasNoVerdict);
  // The other `/bin/sh` is nobody's machine unless the author says so.
  const counted = rows.filter(({ kind }) => kind !== "variant");
  const finished = counted.flatMap(({ row, isFresh }) => (isFresh && row ? row : []));
  const isDone = finished.length === counted.length;
  const conclusion = counted.length > 0 ? sentenceOf(columns, finished) : "There is no verdict or test to compare.";
  const toolbar = (
    <>
      <p aria-live="polite" aria-busy={!isDone} className="min-w-0 grow truncate text-xs font-medium">
        {isDone ? conclusion : `Trying ${finished.length + 1} of ${counted.length} on each machine…`}
      </p>
      <p className="shrink-0 pr-1.5 text-xs text-muted @max-2xl:hidden">Choose a cell to see its run</p>
    </>
  );
  return (
    <PanelFrame toolbar={toolbar}>
      <MachinesTable columns={columns} rows={rows} />
      <Legend rows={finished} />
    </PanelFrame>
  );
}
