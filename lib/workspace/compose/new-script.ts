import { hasDrives } from "@/lib/machine/paths";
import type { Workspace } from "@/lib/workspace/format";
import type { Rule } from "./rule";
import { scriptNameOf } from "./script-name";
import { freePath, launching, scriptFolderFor } from "./script-path";
import { EXTENSIONS } from "./script/generate";

interface NewScript {
  rule: Rule;
  path: string;
  handler: Record<string, unknown>;
}

/** Such a script hands a command line to `sh`, which Windows has on PATH only under Git Bash. */
export function needsGitBash({ environment }: Workspace, { action, conditions }: Rule): boolean {
  return hasDrives(environment) && (Boolean(action.command) || conditions.some((condition) => condition.asks));
}

/** A new rule's language, place and handler. On Windows that is Node without a shell, since bash and jq may be absent. */
export function newScript(
  workspace: Workspace,
  file: string,
  parts: Pick<Rule, "event" | "conditions" | "action">,
): NewScript {
  const onWindows = hasDrives(workspace.environment);
  const rule: Rule = { ...parts, language: onWindows ? "node" : "bash" };
  const folder = scriptFolderFor(workspace, file);
  const path = freePath(workspace, `${folder.path}${scriptNameOf(rule)}.${EXTENSIONS[rule.language]}`);
  return {
    rule,
    path,
    handler: launching(folder, path, {
      type: "command",
      ...(onWindows && !needsGitBash(workspace, rule) && { command: "", args: [] }),
    }),
  };
}
