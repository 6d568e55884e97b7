import type { Workspace } from "@/lib/workspace/format";
import { withHelpers } from "./helpers/helper-files";
import { STARTER_SKETCH } from "./starter-sketch";

/** What the playground opens on: a hook that blocks `rm -rf`, with its two tests. */
export function starterWorkspace(): Workspace {
  return { ...STARTER_SKETCH, files: Object.keys(STARTER_SKETCH.rules).reduce(withHelpers, STARTER_SKETCH.files) };
}
