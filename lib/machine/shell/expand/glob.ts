import { permits, READ } from "../../fs/tree";
import type { Shell } from "../shell";
import { Pattern } from "./pattern";

function entries(shell: Shell, folder: string): string[] {
  const path = shell.path(folder || ".");
  const stat = shell.system.fs.stat(path);
  shell.system.scheduler.step();
  return stat?.kind === "directory" && permits(stat, READ) ? shell.system.fs.list(path) : [];
}

/** What `**` reaches below `folder`, without following links. */
function descendants(shell: Shell, folder: string, foldersOnly: boolean): string[] {
  const names = entries(shell, folder).filter((name) => !name.startsWith(".") || shell.options.has("dotglob"));
  return names.flatMap((name) => {
    const path = folder + name;
    if (shell.system.fs.stat(shell.path(path), { followLinks: false })?.kind !== "directory")
      return foldersOnly ? [] : [path];
    return [foldersOnly ? `${path}/` : path, ...descendants(shell, `${path}/`, foldersOnly)];
  });
}

/** The sorted paths that `source` matches; undefined when it has no wildcards after all. */
export function glob(shell: Shell, source: string): string[] | undefined {
  const { options, bash } = shell;
  const syntax = { extglob: options.has("extglob"), literalCaret: !bash };
  const segments = source.split("/").map((text) => ({ text, literal: new Pattern(text, syntax).literal }));
  if (segments.every(({ literal }) => literal !== undefined)) return undefined;

  let paths = [""];
  for (const [index, { text, literal }] of segments.entries()) {
    const slash = index < segments.length - 1 ? "/" : "";
    if (literal !== undefined) paths = paths.map((path) => path + literal + slash);
    else if (text === "**" && options.has("globstar"))
      paths = paths.flatMap((path) => [path, ...descendants(shell, path, slash !== "")]);
    else {
      const pattern = new Pattern(text, { ...syntax, ignoreCase: options.has("nocaseglob") });
      const dotted = text.startsWith(".");
      const dots = dotted && !options.has("globskipdots") ? [".", ".."] : [];
      const matches = (name: string): boolean =>
        (dotted || options.has("dotglob") || !name.startsWith(".")) && pattern.matches(name);
      paths = paths.flatMap((path) =>
        [...dots, ...entries(shell, path)].filter(matches).map((name) => path + name + slash),
      );
    }
  }
  return paths.filter((path) => shell.system.fs.stat(shell.path(path), { followLinks: false })).sort();
}
