import { spawnSync } from "node:child_process";
import * as disk from "node:fs";
import { dirname, join, relative } from "node:path";
import type { GitSetup } from "@/lib/machine/setup";

/** What a file of the project should hold. Null stands for none, and a path that ends in a slash for a folder. */
export type Scene = Map<string, Uint8Array | null>;

/** Without the variables that git gives its own hooks, which would point it at the user's repository. */
export const withoutGitVariables = (): NodeJS.ProcessEnv =>
  Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^GIT_(DIR|COMMON_DIR|WORK_TREE|INDEX_FILE|PREFIX|OBJECT_DIRECTORY)$/.test(name),
    ),
  ) as NodeJS.ProcessEnv;

function git(cwd: string, ...args: string[]): string {
  const env = { ...withoutGitVariables(), GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };
  return spawnSync("git", args, { cwd, env, encoding: "utf8", maxBuffer: Infinity }).stdout ?? "";
}

const isLink = (path: string): boolean => disk.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() === true;

/** A temporary copy of the project, for a run that needs other files or another git state than the project has. */
export class Stage {
  /** Installed packages and whatever else git ignores are large, so those folders are linked and not copied. */
  constructor(
    project: string,
    readonly root: string,
  ) {
    const ignored = new Set(
      git(project, "ls-files", "-z", "-o", "-i", "--exclude-standard", "--directory").split("\0"),
    );
    const filter = (from: string, to: string): boolean => {
      const path = relative(project, from);
      if (/(^|\/)\.git$/.test(path) || (root.startsWith(`${from}/`) && path !== "")) return false;
      const isLarge =
        /(^|\/)(node_modules|\.venv)$/.test(path) || (ignored.has(`${path}/`) && !path.startsWith(".claude"));
      const stats = disk.lstatSync(from);
      if (isLarge) disk.symlinkSync(from, to);
      return !isLarge && (stats.isFile() || stats.isDirectory() || stats.isSymbolicLink());
    };
    disk.cpSync(project, root, {
      recursive: true,
      verbatimSymlinks: true,
      filter,
      mode: disk.constants.COPYFILE_FICLONE,
    });
  }

  /** Nothing is written through a link, which could lead back to the user's own files. */
  set(scene: Scene): void {
    for (const [path, content] of scene) {
      const place = join(this.root, path);
      this.makeFolder(path.endsWith("/") ? place.slice(0, -1) : dirname(place));
      if (path.endsWith("/")) continue;
      if (content === null || isLink(place)) disk.rmSync(place, { force: true, recursive: true });
      if (content) disk.writeFileSync(place, content);
    }
  }

  /** As in the playground: every file is committed on the branch, except the dirty ones. */
  commit({ branch, dirty }: GitSetup): void {
    const inState = (...states: string[]): string[] =>
      dirty.filter(({ state }) => states.includes(state)).map(({ path }) => path);
    const run = (...args: string[]): string => git(this.root, "--literal-pathspecs", ...args);
    run("init", "-q", `--initial-branch=${branch}`);
    run("config", "user.name", "user");
    run("config", "user.email", "user@example.com");
    run("add", "-A");
    for (const path of inState("untracked", "staged")) run("rm", "-q", "--cached", "--", path);
    // A modified file was empty when it was committed.
    const empty = run("hash-object", "-w", "/dev/null").trim();
    for (const path of inState("modified")) run("update-index", "--add", "--cacheinfo", "100644", empty, path);
    run("commit", "-q", "--allow-empty", "-m", "Initial commit");
    for (const path of inState("staged")) run("add", "-f", "--", path);
  }

  /** A linked folder becomes a real one that holds links. */
  private makeFolder(folder: string): void {
    if (folder === this.root) return;
    this.makeFolder(dirname(folder));
    const target = isLink(folder) && disk.existsSync(folder) ? disk.realpathSync(folder) : undefined;
    if (isLink(folder)) disk.unlinkSync(folder);
    disk.mkdirSync(folder, { recursive: true });
    if (target) for (const name of disk.readdirSync(target)) disk.symlinkSync(join(target, name), join(folder, name));
  }
}
