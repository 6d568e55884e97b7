import { EMPTY_WORKSPACE } from "@/lib/workspace/defaults";
import type { Workspace } from "@/lib/workspace/format";
import { addIntent } from "./hooks";
import { STARTER_INTENT } from "./intents";

/** What the playground opens on: a hook that blocks `rm -rf`, with its two tests. */
export function starterWorkspace(): Workspace {
  return addIntent(EMPTY_WORKSPACE, STARTER_INTENT).workspace;
}
