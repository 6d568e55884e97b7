import { EMPTY_WORKSPACE } from "@/lib/workspace/defaults";
import type { Workspace } from "@/lib/workspace/format";
import composed from "./starter.json" with { type: "json" };

/**
 * What the playground opens on: a hook that blocks `rm -rf`, with its two tests. It is stored ready-made so that the
 * first paint does not wait for the script writers, and a test holds it equal to what they write.
 */
export function starterWorkspace(): Workspace {
  return { ...EMPTY_WORKSPACE, ...composed } as Workspace;
}
