import { useEffect, useState } from "react";
import type * as editing from "@/lib/compose/editing";

export type Editing = typeof editing;

/** The script writers and the settings editor, once they have loaded. */
export function useEditing(): { editing?: Editing; failed?: boolean } {
  const [state, setState] = useState<{ editing?: Editing; failed?: boolean }>({});
  useEffect(() => {
    import("@/lib/compose/editing").then(
      (loaded) => setState({ editing: loaded }),
      () => setState({ failed: true }),
    );
  }, []);
  return state;
}
