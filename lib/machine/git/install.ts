import { baseName, machinePath, parentFolder, resolvePath } from "../paths";
import { linesWithEnds } from "../programs/lines";
import type { MachineSetup, GitSetup } from "../setup";
import type { FileSystem } from "../types";

export const DEFAULT_USER = { name: "dev", email: "dev@example.com" };
const CORE_CONFIG =
  "[core]\n\trepositoryformatversion = 0\n\tfilemode = true\n\tbare = false\n\tlogallrefupdates = true\n";
const NEW_FILE_TEXT = "changed\n";

export function writeWithFolders(fs: FileSystem, path: string, content: Uint8Array | string, mode?: number): void {
  fs.makeDirectory(parentFolder(path), { recursive: true });
  fs.write(path, content, { mode });
}

export function createGitFolder(fs: FileSystem, folder: string, branch: string): void {
  for (const name of ["hooks", "info", "refs/heads", "refs/tags"])
    fs.makeDirectory(`${folder}/${name}`, { recursive: true });
  fs.write(`${folder}/HEAD`, `ref: refs/heads/${branch}\n`);
  fs.write(`${folder}/config`, CORE_CONFIG);
}

/** Ties the folder `root` to a repository as a linked worktree, and returns its own git folder. */
export function linkWorktree(fs: FileSystem, commonDir: string, root: string, head: string): string {
  let gitDir = `${commonDir}/worktrees/${baseName(root)}`;
  for (let number = 1; fs.stat(gitDir); number++) gitDir = `${commonDir}/worktrees/${baseName(root)}${number}`;
  writeWithFolders(fs, `${gitDir}/HEAD`, `${head}\n`);
  fs.write(`${gitDir}/commondir`, "../..\n");
  fs.write(`${gitDir}/gitdir`, `${root}/.git\n`);
  writeWithFolders(fs, `${root}/.git`, `gitdir: ${gitDir}\n`);
  return gitDir;
}

export function mainWorktreeOf(git: GitSetup, projectDir: string): string {
  return resolvePath("/", machinePath(git.mainWorktree ?? "", projectDir));
}

/** The project's files by their paths in the repository, the dirty ones included. */
function projectFiles({ files, environment }: MachineSetup): Map<string, { text: string; mode: number }> {
  const root = resolvePath("/", environment.projectDir);
  const dirty = (environment.git?.dirty ?? []).map(
    ({ path, text = NEW_FILE_TEXT }) => [path, { text, executable: false }] as const,
  );
  const found = new Map<string, { text: string; mode: number }>();
  for (const [name, { text, executable }] of [...dirty, ...Object.entries(files)]) {
    const path = resolvePath("/", machinePath(name, root));
    if (path.startsWith(`${root}/`) && !/(^|\/)\.git\/|\/$/.test(name))
      found.set(path.slice(root.length + 1), { text, mode: executable ? 0o755 : 0o644 });
  }
  return found;
}

interface FileWithHistory {
  path: string;
  mode: number;
  /** As it is now. */
  text: string;
  /** As it was first committed. Undefined for a file that came later. */
  committed?: string;
  state?: GitSetup["dirty"][number]["state"];
}

export function filesWithHistory(setup: MachineSetup): FileWithHistory[] {
  const root = resolvePath("/", setup.environment.projectDir);
  const { dirty = [] } = setup.environment.git ?? {};
  const states = new Map(dirty.map(({ path, state }) => [resolvePath("/", machinePath(path, root)), state]));
  return Array.from(projectFiles(setup), ([path, { text, mode }]) => {
    const state = states.get(`${root}/${path}`);
    if (state === "untracked" || state === "added") return { path, mode, text, state };
    if (!state) return { path, mode, text, committed: text };
    // A changed file was committed without its last line.
    return { path, mode, text, state, committed: text ? linesWithEnds(text).slice(0, -1).join("") : "removed\n" };
  });
}

/** Lays out what scripts can see without git. The first commit waits until git is run: see `seed`. */
export function installRepository(fs: FileSystem, setup: MachineSetup): void {
  const { git, projectDir } = setup.environment;
  if (!git) return;
  const root = resolvePath("/", projectDir);
  const main = mainWorktreeOf(git, root);
  const branch = git.branch || "main";
  createGitFolder(fs, `${main}/.git`, main === root ? branch : branch === "main" ? "master" : "main");
  fs.write(`${main}/.git/config`, `[user]\n\tname = ${DEFAULT_USER.name}\n\temail = ${DEFAULT_USER.email}\n`, {
    append: true,
  });
  if (main !== root) {
    linkWorktree(fs, `${main}/.git`, root, `ref: refs/heads/${branch}`);
    for (const { path, committed, mode } of filesWithHistory(setup))
      if (committed !== undefined) writeWithFolders(fs, `${main}/${path}`, committed, mode);
  }
  // The workspace's own files are there already, which leaves the dirty ones that it lacks.
  for (const [path, { text, mode }] of projectFiles({ ...setup, files: {} })) {
    if (!fs.stat(`${root}/${path}`)) writeWithFolders(fs, `${root}/${path}`, text, mode);
  }
}
