import { useMemo, type ReactNode } from "react";
import { Disclosure } from "@/components/ui/disclosure";
import { Notice } from "@/components/ui/notice";
import type { SavedTest } from "@/lib/claude/scenario";
import { kindsByLine } from "@/lib/workspace/secrets";

/** Shown before a piece of a transcript becomes a test. */
export function SecretsWarning({ test: { scenario, environment } }: { test: SavedTest }): ReactNode {
  const text = useMemo(() => JSON.stringify({ ...scenario, environment }, null, 2), [scenario, environment]);
  const kinds = useMemo(() => [...new Set(kindsByLine(text).values())], [text]);
  return (
    <Notice tone={kinds.length > 0 ? "danger" : "warn"}>
      {kinds.length > 0 && <p className="font-medium">This call holds what looks like {kinds.join(" and ")}.</p>}
      <p>
        Your history can hold secrets. Once saved, this call is stored in the browser and goes into links and exports.
      </p>
      <Disclosure summary="See what is saved">
        <pre tabIndex={0} className="max-h-48 overflow-auto font-mono text-xs whitespace-pre-wrap">
          {text}
        </pre>
      </Disclosure>
    </Notice>
  );
}
