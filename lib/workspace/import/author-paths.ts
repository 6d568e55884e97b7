// Hooks often spell out their author's own folders. The text stays as it is, and the machine is given those folders.
import { listHooks } from "@/lib/claude/settings/entries";
import { handlerWords, scriptsOf } from "@/lib/claude/settings/scripts";
import { hookSources } from "@/lib/claude/settings/sources";
import { HOME, isInside } from "@/lib/machine/paths";
import { DEFAULT_ENVIRONMENT } from "@/lib/workspace/defaults";
import { filesOfHooks } from "@/lib/workspace/export/hook-files";
import type { Workspace } from "@/lib/workspace/format";
import { missingScripts } from "./link-scripts";
import { codeList } from "./text-files";

const HOME_FOLDER = /^\/(?:Users|home)\/[^/]+/;
const IN_SCRIPT = /(?<![\w}/.~-])\/(?:Users|home)\/[\p{L}\d_.-]+\/[\p{L}\d_./-]+/gu;

function absolutePaths(workspace: Workspace): string[] {
  const hooks = listHooks(workspace);
  const scripts = new Set(hooks.flatMap((entry) => scriptsOf(workspace, entry).map(({ path }) => path)));
  const words = hooks.flatMap(({ handler }) => handlerWords(handler).map(({ value }) => value));
  const inScripts = [...scripts].flatMap(
    (path) => workspace.files[path]?.text.replace(/^\s*(#|\/\/).*/gm, "").match(IN_SCRIPT) ?? [],
  );
  return [...scripts, ...words, ...inScripts].filter((path) => path.startsWith("/"));
}

/** The start of a path whose end is one of the project's files, or which leads through a folder of its name. */
function projectFolderIn(path: string, { files, name }: Workspace): string | undefined {
  const home = HOME_FOLDER.exec(path)?.[0];
  if (home && isInside(path, `${home}/.claude`)) return undefined;
  const steps = path.split("/");
  const cuts = steps.map((_step, at) => [steps.slice(0, at).join("/"), steps.slice(at).join("/")] as const);
  const [folder] =
    cuts.find(([start, rest]) => {
      const mayBeProject = home ? start.length > home.length : start !== "" && rest.startsWith(".claude/");
      return mayBeProject && Object.hasOwn(files, rest);
    }) ?? [];
  const named = steps.indexOf(name, 3);
  return folder ?? (home && named !== -1 ? steps.slice(0, named + 1).join("/") : undefined);
}

function homeFolderIn(path: string, { files }: Workspace): string | undefined {
  const home = HOME_FOLDER.exec(path)?.[0];
  if (home === undefined || home === HOME) return undefined;
  return isInside(path, `${home}/.claude`) || Object.hasOwn(files, `~${path.slice(home.length)}`) ? home : undefined;
}

export function withAuthorsFolders(workspace: Workspace): Workspace {
  const paths = absolutePaths(workspace);
  const [projectDir] = paths.flatMap((path) => projectFolderIn(path, workspace) ?? []);
  const [otherHome] = paths.flatMap((path) => homeFolderIn(path, workspace) ?? []);
  return {
    ...workspace,
    environment: { ...workspace.environment, ...(projectDir && { projectDir }), ...(otherHome && { otherHome }) },
  };
}

export function portabilityNotes({ environment: { projectDir, otherHome } }: Workspace): string[] {
  const note = (path: string, meaning: string, variable: string): string =>
    `Not portable: the hooks spell out \`${path}\`, which is taken here to be ${meaning}. On anyone else's machine they fail. Write \`${variable}\` in its place.`;
  return [
    ...(projectDir === DEFAULT_ENVIRONMENT.projectDir ? [] : [note(projectDir, "the project", "$CLAUDE_PROJECT_DIR")]),
    ...(otherHome === undefined ? [] : [note(otherHome, "the home folder", "$HOME")]),
  ];
}

/** A repository often keeps in `.claude` the scripts that its hooks run from `~/.claude`, to be copied there. */
export function withHomeCopies(workspace: Workspace): { workspace: Workspace; notes: string[] } {
  const { files } = workspace;
  const lacking = missingScripts(workspace).filter(
    (path) => path.startsWith("~/.claude/") && Object.hasOwn(files, path.slice(2)),
  );
  if (lacking.length === 0) return { workspace, notes: [] };
  const sources = new Set(hookSources(workspace).map(({ file }) => file));
  const copies = Object.entries(files)
    .filter(([path]) => path.startsWith(".claude/") && !sources.has(path))
    .map(([path, file]) => [`~/${path}`, file] as const);
  const needed = new Set(
    filesOfHooks({ ...workspace, files: { ...Object.fromEntries(copies), ...files } }, listHooks(workspace)),
  );
  return {
    workspace: {
      ...workspace,
      files: { ...Object.fromEntries(copies.filter(([path]) => needed.has(path))), ...files },
    },
    notes: [
      `The hooks run ${codeList(lacking)} from the home folder, where a teammate has nothing until it is copied there. The project's own copy stands in. If this is your home folder's \`.claude\`, choose User.`,
    ],
  };
}
