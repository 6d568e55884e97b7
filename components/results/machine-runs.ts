import { useEffect } from "react";
import { create } from "zustand";
import { usePlayground } from "@/components/store/playground";
import { useRun } from "@/components/store/run";
import { currentRun, type Subject } from "@/lib/check/machines/rows";
import { runRow, type Row } from "@/lib/check/machines/table";
import { simulateInSandbox } from "@/lib/sandbox/client";
import type { Workspace } from "@/lib/workspace/format";

/** Longer than the wait of Problems and of the tests, which matter more. */
const QUIET_MS = 400;

/** Starts work in the next pause, behind the live run. Returns a function that gives it up. */
export function afterPause(work: (signal: AbortSignal) => Promise<void>): () => void {
  const controller = new AbortController();
  const { signal } = controller;
  const unlessAborted = (error: unknown): void => {
    if (!signal.aborted) throw error;
  };
  const timer = setTimeout(() => work(signal).catch(unlessAborted), QUIET_MS);
  return () => {
    clearTimeout(timer);
    controller.abort();
  };
}

export async function rowInSandbox(
  workspace: Workspace,
  subject: Subject,
  signal: AbortSignal,
  variantOf?: Row,
): Promise<Row> {
  const row = await runRow(
    workspace,
    subject,
    (there, scenario) => simulateInSandbox(there, scenario, { signal, background: true }),
    { signal, variantOf },
  );
  signal.throwIfAborted();
  return row;
}

/** What is on screen, on the saved machine: a previewed cell must not become what the others are compared with. */
function comparedWorkspace(): Workspace {
  const { workspace, saved } = usePlayground.getState();
  const { platform, headless } = saved.environment;
  return { ...workspace, environment: { ...workspace.environment, platform, headless } };
}

interface Finished {
  row: Row;
  workspace: Workspace;
  /** What was on screen when it ran. */
  inputs: unknown[];
}

const useFinished = create<{ last?: Finished }>(() => ({}));

const inputsOf = (workspace: Workspace): unknown[] => [
  workspace.files,
  workspace.environment,
  workspace[workspace.mode],
];

export interface CurrentRow extends Partial<Finished> {
  /** Worked out while rendering, so no frame shows an old result as new. */
  isFresh: boolean;
}

/** The summary and the table may both be on show, and share one piece of work. */
let job: { onScreen: Workspace; users: number; cancel: () => void } | undefined;

function joinJob(onScreen: Workspace): () => void {
  if (job?.onScreen !== onScreen || job.users === 0) {
    const cancel = afterPause(async (signal) => {
      const workspace = comparedWorkspace();
      const row = await rowInSandbox(workspace, currentRun(workspace), signal);
      useFinished.setState({ last: { row, workspace, inputs: inputsOf(onScreen) } });
    });
    job = { onScreen, users: 0, cancel };
  }
  const joined = job;
  joined.users++;
  return () => {
    if (--joined.users === 0) joined.cancel();
  };
}

/** The current run on every machine. */
export function useCurrentRow(): CurrentRow {
  const onScreen = usePlayground((state) => state.workspace);
  const mustWait = useRun(({ running, paused, error }) => running || paused || error !== undefined);
  const last = useFinished((state) => state.last);
  const isFresh = inputsOf(onScreen).every((input, at) => input === last?.inputs[at]);
  useEffect(() => (isFresh || mustWait ? undefined : joinJob(onScreen)), [onScreen, isFresh, mustWait]);
  return { ...last, isFresh };
}
