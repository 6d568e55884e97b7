import { isJsonObject } from "@/lib/claude/protocol/json";
import { listHooks } from "@/lib/claude/settings/entries";
import { hookSources } from "@/lib/claude/settings/sources";
import { parseSettingsText } from "@/lib/claude/settings/text/document";
import { objectOf } from "@/lib/claude/settings/text/tree";
import { isHelper } from "@/lib/workspace/compose/helpers/is-helper";
import { findFilesOfHooks } from "@/lib/workspace/export/hook-files";
import { needsOf } from "@/lib/workspace/export/needs";
import { readScript } from "@/lib/workspace/export/script-text";
import { isSettingsLayer } from "@/lib/workspace/export/targets";
import type { Workspace } from "@/lib/workspace/format";
import { mapInSteps, type Steps } from "@/lib/workspace/steps";

/** What a reader should know of a link beside its hooks. */
export interface Contents {
  /** What has to be on a machine for the hooks to run. */
  needs: string[];
  /** The keys beside `hooks` that adding it would merge, such as `permissions.allow`. */
  otherSettings: string[];
}

function otherSettingsOf(workspace: Workspace): string[] {
  const keys = hookSources(workspace)
    .filter(({ layer }) => isSettingsLayer(layer))
    .flatMap(({ file }) => Object.entries(objectOf(parseSettingsText(file, workspace.files[file]?.text ?? "").root)))
    .filter(([key]) => key !== "hooks" && key !== "$schema")
    .flatMap(([key, value]) =>
      key === "permissions" && isJsonObject(value) ? Object.keys(value).map((each) => `${key}.${each}`) : key,
    );
  return [...new Set(keys)];
}

export function* contentsOf(workspace: Workspace): Steps<Contents> {
  const entries = listHooks(workspace);
  const paths = yield* findFilesOfHooks(workspace, entries);
  const own = Object.entries(workspace.files).filter(
    ([path, { text }]) => paths.includes(path) && !isHelper(path, text),
  );
  const scripts = yield* mapInSteps(own, ([path, { text }]) => readScript(path, text));
  const hooks = entries.map(({ ref, handler }) => ({ event: ref.event, handler }));
  return { needs: yield* needsOf(hooks, scripts, workspace.environment), otherSettings: otherSettingsOf(workspace) };
}
