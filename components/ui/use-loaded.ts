import { useEffect, useState } from "react";

/** A chunk that arrives damaged never settles, so a long wait counts as a failure until it ends. */
const PATIENCE_MS = 20_000;

interface Loaded<Value> {
  value?: Value;
  failed: boolean;
  retry: () => void;
}

/** The result of work that needs a download. It starts over for each new `load`, and waits while there is none. */
export function useLoaded<Value>(load: (() => Promise<Value>) | undefined): Loaded<Value> {
  const [attempt, setAttempt] = useState(0);
  const [outcome, setOutcome] = useState<{ load: unknown; value?: Value; failed?: boolean }>();

  useEffect(() => {
    if (!load) return;
    let isCurrent = true;
    const settle = (result: { value?: Value; failed?: boolean }): void => {
      clearTimeout(timer);
      if (isCurrent) setOutcome({ load, ...result });
    };
    const timer = setTimeout(settle, PATIENCE_MS, { failed: true });
    load().then(
      (value) => settle({ value }),
      () => settle({ failed: true }),
    );
    return () => void (isCurrent = false);
  }, [load, attempt]);

  function retry(): void {
    setOutcome(undefined);
    setAttempt(attempt + 1);
  }

  const { value, failed = false } = (outcome?.load === load && outcome) || {};
  return { value, failed, retry };
}
