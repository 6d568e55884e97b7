import { useEffect } from "react";
import { create } from "zustand";
import { afterPause, rowInSandbox, useCurrentRow } from "@/components/results/machine-runs";
import { usePlayground } from "@/components/store/playground";
import { useRun } from "@/components/store/run";
import { withOtherSh } from "@/lib/check/machines/rows";
import type { Row } from "@/lib/check/machines/table";
import type { SavedTest } from "@/lib/claude/scenario";
import type { Workspace } from "@/lib/workspace/format";

export interface ShownRow {
  name: string;
  kind: "current" | "variant" | "test";
  /** It may be from before the last edit. */
  row?: Row;
  isFresh: boolean;
}

interface Kept {
  tests: ReadonlyMap<SavedTest, Pick<Workspace, "files" | "environment"> & { row: Row }>;
  variant?: { of: Row; row: Row };
}

/** Kept outside the panel, so that the table outlives a look at another tab. */
const useKept = create<Kept>(() => ({ tests: new Map() }));

function isFreshIn({ files, environment }: Workspace, test: SavedTest): boolean {
  const kept = useKept.getState().tests.get(test);
  return kept?.files === files && kept.environment === environment;
}

async function runTests(saved: Workspace, signal: AbortSignal): Promise<void> {
  const wanted = new Set(saved.tests);
  const tests = new Map([...useKept.getState().tests].filter(([test]) => wanted.has(test)));
  for (const test of saved.tests.filter((each) => !isFreshIn(saved, each))) {
    const row = await rowInSandbox(saved, test, signal);
    useKept.setState({ tests: new Map(tests.set(test, { files: saved.files, environment: saved.environment, row })) });
  }
}

async function runVariant(workspace: Workspace, current: Row, signal: AbortSignal): Promise<void> {
  useKept.setState({
    variant: { of: current, row: await rowInSandbox(workspace, withOtherSh(workspace), signal, current) },
  });
}

/** The table's rows. They are run while the panel is open, behind the live run. */
export function useMachineRows(): ShownRow[] {
  const saved = usePlayground((state) => state.saved);
  const mustWait = useRun(({ running, paused }) => running || paused);
  const { row: current, workspace, isFresh } = useCurrentRow();
  const { tests, variant } = useKept();
  const hasVariant = isFresh && variant?.of === current;

  useEffect(() => (mustWait ? undefined : afterPause((signal) => runTests(saved, signal))), [saved, mustWait]);
  useEffect(() => {
    if (!isFresh || hasVariant || !current || !workspace || mustWait) return;
    return afterPause((signal) => runVariant(workspace, current, signal));
  }, [current, workspace, isFresh, hasVariant, mustWait]);

  return [
    { name: "Current run", kind: "current", row: current, isFresh },
    ...saved.tests.map((test): ShownRow => ({
      name: test.name,
      kind: "test",
      row: tests.get(test)?.row,
      isFresh: isFreshIn(saved, test),
    })),
    ...(variant
      ? [{ name: variant.row.subject.name, kind: "variant", row: variant.row, isFresh: hasVariant } as const]
      : []),
  ];
}
