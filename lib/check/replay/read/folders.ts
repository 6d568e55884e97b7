import { HOME } from "@/lib/machine/paths";

const HOME_FOLDER = /^(?:\/(?:Users|home)\/[^/]+|\/root(?=\/|$)|[A-Za-z]:\\Users\\[^\\]+)/;
/** For a project outside the home folder, whose path does not say whose home that was. */
const ANY_HOME = String.raw`/(?:Users|home)/(?!Shared\b|linuxbrew\b)[\w.-]+`;
const PATH_FIELD = /^(?:cwd|path|\w+_path|filePath)$/;

const homeIn = (path: string): string | undefined => HOME_FOLDER.exec(path)?.[0];
const literally = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** A Windows folder is also written with slashes, and as Git Bash names it. */
function spellings(folder: string): string[] {
  if (!/^[A-Za-z]:\\/.test(folder)) return [folder];
  const slashed = folder.replaceAll("\\", "/");
  return [folder, slashed, `/${slashed.charAt(0).toLowerCase()}${slashed.slice(2)}`];
}

export type Replacer = (key: string, value: unknown) => unknown;

/** For `JSON.stringify`: puts the workspace's project and home folders in place of the recorded ones. */
export function folderMapper(project: string, projectDir: string): Replacer | undefined {
  const home = homeIn(project);
  const targets = new Map<string, string>();
  for (const spelling of home ? spellings(home) : []) targets.set(spelling, HOME);
  for (const spelling of project.length > 1 ? spellings(project) : []) targets.set(spelling, projectDir);
  if (!project) return undefined;

  const folders = [...targets.keys()].sort((a, b) => b.length - a.length).map(literally);
  if (!home) folders.push(ANY_HOME);
  const pattern = new RegExp(String.raw`(?<![\w.-])(${folders.join("|")})(?![\w-]|\.\w)((?:\\[\w.-]+)*)`, "g");
  const isWindows = project.includes("\\");

  return (key, value) => {
    if (typeof value !== "string") return value;
    const moved = value.replace(pattern, (_, folder: string, below: string, offset: number) => {
      const target = targets.get(folder) ?? HOME;
      // A folder with a space in its name has to stay one word of a command.
      const isBare = key === "command" && !/["']/.test(value.charAt(offset - 1));
      const written = isBare ? target.replace(/[^\w/.@+:,=\u0080-\uffff-]/g, "\\$&") : target;
      return written + (isWindows ? below.replaceAll("\\", "/") : below);
    });
    return isWindows && moved !== value && PATH_FIELD.test(key) ? moved.replaceAll("\\", "/") : moved;
  };
}

/** A session may go on in somebody else's home folder, where the first folder that it works in is the project. */
export function mappersOf(project: string, projectDir: string): (cwd?: string) => Replacer | undefined {
  const usual = folderMapper(project, projectDir);
  const ownHome = homeIn(project);
  const byHome = new Map([[ownHome, usual]]);
  return (cwd = "") => {
    const home = homeIn(cwd);
    if (!home || !ownHome) return usual;
    if (!byHome.has(home)) byHome.set(home, folderMapper(cwd, projectDir));
    return byHome.get(home);
  };
}
