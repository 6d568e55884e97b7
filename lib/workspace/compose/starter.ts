import type { PlatformName } from "@/lib/machine/platform/names";
import { EMPTY_WORKSPACE } from "@/lib/workspace/defaults";
import type { Workspace } from "@/lib/workspace/format";
import helper from "./helpers/for-starter.json" with { type: "json" };
import { STARTER_SKETCH } from "./starter-sketch";

/** What the playground opens on: a hook that blocks `rm -rf`, with its two tests. */
export function starterWorkspace(): Workspace {
  return { ...STARTER_SKETCH, files: { ...STARTER_SKETCH.files, ".claude/hooks/lib/commands.sh": { ...helper } } };
}

/** The stored starter needs bash and jq, so for Windows one is composed. */
export async function starterOn(platform: PlatformName): Promise<Workspace> {
  if (platform !== "windows") return starterWorkspace();
  const [{ addIntent }, { STARTER_INTENT }] = await Promise.all([import("./hooks"), import("./intents")]);
  const empty = { ...EMPTY_WORKSPACE, environment: { ...EMPTY_WORKSPACE.environment, platform } };
  return addIntent(empty, STARTER_INTENT).workspace;
}
