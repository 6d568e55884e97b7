import { useMemo } from "react";
import { usePlayground } from "@/components/store/playground";
import { completerFor, type Complete } from "@/lib/claude/session/sent-payload";

/** Fills in a payload as its hooks get it. It reads the settings, so keep it out of the first load. */
export function useCompleter(): Complete {
  const files = usePlayground(({ workspace }) => workspace.files);
  const environment = usePlayground(({ workspace }) => workspace.environment);
  return useMemo(() => completerFor({ files, environment }), [files, environment]);
}
