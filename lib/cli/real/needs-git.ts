import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Scenario } from "@/lib/claude/scenario";
import { listHooks } from "@/lib/claude/settings/entries";
import { sameJson } from "@/lib/claude/settings/json";
import { scriptsOf } from "@/lib/claude/settings/scripts";
import { stemOf } from "@/lib/machine/paths";
import { DEFAULT_ENVIRONMENT } from "@/lib/workspace/defaults";
import type { Workspace } from "@/lib/workspace/format";
import { isHelper } from "@/lib/workspace/compose/helpers/is-helper";
import { isFile, placeOf } from "./places";

const ASKS_GIT = /\bgit\b.{0,80}?\b(branch|rev-parse|symbolic-ref|status|diff|ls-files|log|add|commit|stash)\b/;

/** A script, and the files beside it or in a folder there that it names. Our reader of commands only speaks of git. */
function textsAround(script: string): string[] {
  if (!isFile(script)) return [];
  const text = readFileSync(script, "utf8");
  const named = (folder: string): string[] =>
    readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => /\w/.test(stemOf(name)) && text.includes(stemOf(name)))
      .flatMap((entry) => {
        const path = join(folder, entry.name);
        return entry.isDirectory() && folder === dirname(script) ? named(path) : path;
      });
  const helpers = named(dirname(script))
    .filter(isFile)
    .map((path) => [path, readFileSync(path, "utf8")] as const);
  return [
    text,
    ...helpers.flatMap(([path, code]) => (stemOf(path) === "commands" && isHelper(path, code) ? [] : code)),
  ];
}

/** Whether the verdict may rest on the repository's state, which in a test is never the user's own. */
export function needsOwnGit(workspace: Workspace, scenario: Scenario, root: string): boolean {
  if (!sameJson(workspace.environment.git, DEFAULT_ENVIRONMENT.git)) return true;
  return listHooks(workspace)
    .filter(({ ref }) => scenario.kind === "session" || ref.event === scenario.payload.hook_event_name)
    .flatMap((entry) => [
      JSON.stringify(entry.handler),
      ...scriptsOf(workspace, entry).flatMap(({ path }) => textsAround(placeOf(root, path))),
    ])
    .some((text) => ASKS_GIT.test(text));
}
