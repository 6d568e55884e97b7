import { useEffect, useState } from "react";
import { findHook } from "@/components/store/focus";
import { usePlayground } from "@/components/store/playground";
import { learnFrom } from "@/components/store/seen-sentences";
import { findExamples, type Examples } from "@/lib/check/tests/examples";
import type { Run } from "@/lib/check/tests/run-tests";
import { simulateInSandbox } from "@/lib/sandbox/client";

/** Longer than the tests wait, so that typing and the tests both come first. */
const QUIET_MS = 500;

interface Search {
  /** The last that were found for this hook. */
  examples?: Examples;
  failed?: boolean;
  isCurrent: boolean;
}

/** Examples for the selected hook, looked for again after each edit for as long as they are wanted. */
export function useExamples(isWanted: boolean): Search {
  const files = usePlayground(({ saved }) => saved.files);
  const environment = usePlayground(({ saved }) => saved.environment);
  const [search, setSearch] = useState<Omit<Search, "isCurrent"> & { files?: unknown; environment?: unknown }>({});
  const isCurrent = search.files === files && search.environment === environment;
  const isFirst = search.files === undefined;

  useEffect(() => {
    const { saved, selection } = usePlayground.getState();
    const entry = findHook(saved, selection);
    if (!isWanted || isCurrent || !entry) return;
    const controller = new AbortController();
    const { signal } = controller;
    const run: Run = async (workspace, scenario) => {
      const trace = await simulateInSandbox(workspace, scenario, { signal, background: true });
      learnFrom(workspace, trace);
      return trace;
    };
    const look = async (): Promise<void> => {
      const examples = await findExamples(saved, entry, run).catch(() => undefined);
      if (!signal.aborted) setSearch({ examples, failed: !examples, files, environment });
    };
    const timer = setTimeout(look, isFirst ? 0 : QUIET_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [isWanted, isCurrent, isFirst, files, environment]);

  return { examples: search.examples, failed: search.failed, isCurrent };
}
