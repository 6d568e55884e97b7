import { hookSources } from "@/lib/claude/settings/sources";
import { script, SETTINGS, settingsWith, workspaceOf } from "@/lib/workspace/testing/workspaces";
import { finish } from "@/lib/workspace/steps";
import { planInSteps } from "../plan";

/** A guard that loads one helper through the project's path, which loads another from beside itself. */
export const GUARD_FILES = {
  [SETTINGS]: settingsWith([["PreToolUse", "Bash", script("guard.sh")]]),
  ".claude/hooks/guard.sh":
    '#!/usr/bin/env bash\nsource "$CLAUDE_PROJECT_DIR/.claude/hooks/lib/say.sh"\njq -n 1 >/dev/null # .env\nrefuse\n',
  ".claude/hooks/lib/say.sh": 'refuse() { cat "$(dirname "${BASH_SOURCE[0]}")/reason.txt" >&2; exit 2; }\n',
  ".claude/hooks/lib/reason.txt": "No!",
  ".claude/hooks/unused.sh": "#!/bin/sh\n",
  ".env": "A=1\n",
};

export function planFor(
  layer,
  { workspace = workspaceOf(GUARD_FILES), existing = "", system = "linux", ...request } = {},
) {
  return finish(
    planInSteps(workspace, {
      source: hookSources(workspace)[0],
      target: { layer, name: "demo", system },
      existing,
      ...request,
    }),
  );
}
