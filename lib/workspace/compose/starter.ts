import type { Workspace } from "@/lib/workspace/format";
import helper from "./helpers/for-starter.json" with { type: "json" };
import { STARTER_SKETCH } from "./starter-sketch";

/** What the playground opens on: a hook that blocks `rm -rf`, with its two tests. */
export function starterWorkspace(): Workspace {
  return { ...STARTER_SKETCH, files: { ...STARTER_SKETCH.files, ".claude/hooks/lib/commands.sh": { ...helper } } };
}
