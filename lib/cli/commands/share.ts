import { InputError } from "@/lib/claude/input-error";
import { INPUT_LIMITS } from "@/lib/claude/input-limits";
import { listHooks } from "@/lib/claude/settings/entries";
import { encodeLink, MOST_CHARACTERS_IN_NOTE } from "@/lib/workspace/link";
import { findSecrets } from "@/lib/workspace/secrets";
import { badgeFor } from "@/lib/workspace/share/badge";
import { workspaceToShare } from "@/lib/workspace/share/scope";
import { EXIT, type ExitCode } from "../exit";
import { findProject } from "../project/find";
import { loadProject, notesOn } from "../project/load";
import { note, paint, print, printJson, say } from "../terminal/print";
import type { CommonOptions } from "./options";

interface ShareOptions extends CommonOptions {
  site: string;
  title?: string;
  note?: string;
  badge?: boolean;
  add?: boolean;
  allowSecrets?: boolean;
}

export async function share(
  folder: string | undefined,
  { json, site, title, note: words = "", badge, add, allowSecrets }: ShareOptions,
): Promise<ExitCode> {
  if (!/^https?:/.test(site) || !URL.canParse(site)) throw new InputError(`"${site}" is not a site's address.`);
  if (words.length > MOST_CHARACTERS_IN_NOTE)
    throw new InputError(`A note may have ${MOST_CHARACTERS_IN_NOTE} characters at most.`);
  const project = await loadProject(findProject(folder), { neededOnly: true });
  const hooks = listHooks(project.workspace);
  notesOn(project).forEach(note);
  if (hooks.length === 0) throw new InputError(`There is no hook in ${project.root} to share.`);

  const workspace = { ...workspaceToShare(project.workspace, "hooks"), ...(title && { name: title }) };
  const secrets = findSecrets({ ...workspace, "--note": words });
  for (const { where, kind } of secrets) say(paint("yellow", "warning"), `: this looks like ${kind}: ${where}`);
  if (secrets.length > 0 && !allowSecrets) {
    say("Anyone with the link could read it. Take it out, or add --allow-secrets.");
    if (json) printJson({ error: "It holds what looks like a secret.", secrets });
    return EXIT.failed;
  }

  const page = site.replace(/#.*/s, "");
  const fragment = await encodeLink(workspace, add ? "add" : "share", words);
  const link = `${page}#${fragment}`;
  const markdown = badge ? badgeFor(page.replace(/\/?$/, "/"), fragment, workspace.name) : undefined;
  if (link.length > INPUT_LIMITS.linkCharacters) throw new InputError("These hooks are too large for a link.");
  if (json) printJson({ link, badge: markdown, files: Object.keys(workspace.files), secrets });
  else print(markdown ?? link);
  return EXIT.ok;
}
