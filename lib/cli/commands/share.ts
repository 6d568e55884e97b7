import { InputError } from "@/lib/claude/input-error";
import { INPUT_LIMITS } from "@/lib/claude/input-limits";
import { listHooks } from "@/lib/claude/settings/entries";
import { LOCAL_SETTINGS } from "@/lib/claude/settings/places";
import { encodeLink } from "@/lib/workspace/link";
import { repositoryRecordOf } from "@/lib/workspace/repository/recorded";
import { findSecrets } from "@/lib/workspace/secrets";
import { EXIT, type ExitCode } from "../exit";
import { findProject } from "../project/find";
import { hookFilesOf, withOnly } from "../project/hook-files";
import { loadProject, notesOn } from "../project/load";
import { note, paint, print, printJson, say } from "../terminal/print";
import type { CommonOptions } from "./options";

interface ShareOptions extends CommonOptions {
  site: string;
  add?: boolean;
  allowSecrets?: boolean;
}

export async function share(
  folder: string | undefined,
  { json, site, add, allowSecrets }: ShareOptions,
): Promise<ExitCode> {
  if (!/^https?:/.test(site) || !URL.canParse(site)) throw new InputError(`"${site}" is not a site's address.`);
  const project = await loadProject(findProject(folder), { neededOnly: true });
  const hooks = listHooks(project.workspace);
  if (hooks.length === 0) throw new InputError(`There is no hook in ${project.root} to share.`);
  notesOn(project).forEach(note);

  const kept = new Set([...hookFilesOf(project.workspace), ...(repositoryRecordOf(project.workspace)?.scenery ?? [])]);
  // Without hooks, it is only a record of what its owner has approved.
  if (!hooks.some(({ ref }) => ref.file === LOCAL_SETTINGS)) kept.delete(LOCAL_SETTINGS);
  const workspace = withOnly(project.workspace, (path) => kept.has(path));

  const secrets = findSecrets(workspace);
  for (const { where, kind } of secrets) say(paint("yellow", "warning"), `: this looks like ${kind}: ${where}`);
  if (secrets.length > 0 && !allowSecrets) {
    say("Anyone with the link could read it. Take it out, or add --allow-secrets.");
    if (json) printJson({ error: "It holds what looks like a secret.", secrets });
    return EXIT.failed;
  }

  const link = `${site.replace(/#.*/s, "")}#${await encodeLink(workspace, add ? "add" : "open")}`;
  if (link.length > INPUT_LIMITS.linkCharacters) throw new InputError("These hooks are too large for a link.");
  if (json) printJson({ link, files: Object.keys(workspace.files), secrets });
  else print(link);
  return EXIT.ok;
}
