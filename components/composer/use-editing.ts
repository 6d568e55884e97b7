import { useEffect, useState } from "react";
import { usePlayground } from "@/components/store/playground";
import type * as editing from "@/lib/workspace/compose/editing";

export type Editing = typeof editing;

/** The script writers and the settings editor, once they have loaded. */
export function useEditing(): { editing?: Editing; failed?: boolean } {
  const [state, setState] = useState<{ editing?: Editing; failed?: boolean }>({});
  const ready = usePlayground((playground) => playground.ready);
  useEffect(() => {
    if (!ready) return;
    import("@/lib/workspace/compose/editing").then(
      (loaded) => setState({ editing: loaded }),
      () => setState({ failed: true }),
    );
  }, [ready]);
  return state;
}
