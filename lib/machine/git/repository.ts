import { parentFolder, resolvePath } from "../paths";
import type { Process } from "../process";
import { walk } from "../programs/files/walk";
import { Failure } from "../programs/options";
import type { FileSystem } from "../types";
import { normalKey, readConfig, type ConfigEntry } from "./config";
import { writeWithFolders } from "./install";
import { isValidName, shortRef } from "./names";
import { Objects, readJson, type Entry, type Snapshot } from "./objects";

export function globalConfigPath({ env }: Process): string {
  return `${env.HOME}/.gitconfig`;
}

/** Settings from the user's file, the repository's and `-c`, the strongest last. */
export function configEntries(process: Process, commonDir?: string): ConfigEntry[] {
  const { env, system } = process;
  const given = Array.from({ length: Math.min(Number(env.GIT_CONFIG_COUNT ?? 0), 1000) }, (_, index) => ({
    key: normalKey(env[`GIT_CONFIG_KEY_${index}`] ?? ""),
    value: env[`GIT_CONFIG_VALUE_${index}`] ?? "",
  }));
  return [
    ...readConfig(system.fs, globalConfigPath(process)),
    ...(commonDir ? readConfig(system.fs, `${commonDir}/config`) : []),
    ...given,
  ];
}

export class Repository {
  readonly fs: FileSystem;
  /** Where branches and objects are: not `gitDir` in a linked worktree. */
  readonly commonDir: string;
  readonly objects: Objects;

  constructor(
    readonly process: Process,
    readonly root: string,
    readonly gitDir: string,
  ) {
    this.fs = process.system.fs;
    this.commonDir = resolvePath(gitDir, this.readLine(`${gitDir}/commondir`) ?? ".");
    this.objects = new Objects(this.fs, `${this.commonDir}/objects`);
  }

  /** The working folder within the repository: empty, or with a slash at the end. */
  get prefix(): string {
    return `${this.process.cwd}/`.slice(this.root.length + 1);
  }

  get insideGitDir(): boolean {
    return `${this.process.cwd}/`.startsWith(`${this.gitDir}/`);
  }

  requireWorkTree(): void {
    if (this.insideGitDir) throw new Failure("this operation must be run in a work tree");
  }

  /** Undefined when HEAD is detached. */
  get headRef(): string | undefined {
    return /^ref: (.*)/.exec(this.readLine(`${this.gitDir}/HEAD`) ?? "")?.[1];
  }

  get branch(): string | undefined {
    return this.headRef && shortRef(this.headRef);
  }

  /** Undefined before the first commit. */
  get head(): string | undefined {
    return this.headRef ? this.readRef(this.headRef) : this.readLine(`${this.gitDir}/HEAD`);
  }

  get headFiles(): Snapshot {
    return this.objects.filesOf(this.head);
  }

  get index(): Snapshot {
    const path = `${this.gitDir}/index`;
    return new Map(this.fs.stat(path) ? readJson<[string, Entry][]>(this.fs, path) : []);
  }

  set index(snapshot: Snapshot) {
    if (this.fs.stat(`${this.gitDir}/index.lock`))
      throw new Failure(`Unable to create '${this.gitDir}/index.lock': File exists.`);
    this.fs.write(`${this.gitDir}/index`, JSON.stringify([...snapshot]));
  }

  setting(key: string): string | undefined {
    return configEntries(this.process, this.commonDir).findLast((entry) => entry.key === key)?.value;
  }

  readRef(ref: string): string | undefined {
    return isValidName(ref) ? this.readLine(`${this.commonDir}/${ref}`) : undefined;
  }

  writeRef(ref: string, id: string): void {
    writeWithFolders(this.fs, `${this.commonDir}/${ref}`, `${id}\n`);
  }

  deleteRef(ref: string): void {
    this.fs.remove(`${this.commonDir}/${ref}`);
  }

  refs(under = "refs/"): string[] {
    const files = [...walk(this.fs, `${this.commonDir}/refs`)].filter(({ stat }) => stat.kind === "file");
    return files.map(({ path }) => `refs/${path}`).filter((ref) => ref.startsWith(under));
  }

  /** `target` is a ref, or a commit to detach at. */
  pointHeadAt(target: string): void {
    this.fs.write(`${this.gitDir}/HEAD`, `${target.startsWith("refs/") ? "ref: " : ""}${target}\n`);
  }

  advanceHead(id: string): void {
    if (this.headRef) this.writeRef(this.headRef, id);
    else this.pointHeadAt(id);
  }

  /** The main worktree first. */
  worktrees(): Repository[] {
    const folder = `${this.commonDir}/worktrees`;
    const linked = (this.fs.stat(folder) ? this.fs.list(folder) : []).map(
      (name) =>
        new Repository(
          this.process,
          parentFolder(this.readLine(`${folder}/${name}/gitdir`) ?? ""),
          `${folder}/${name}`,
        ),
    );
    return [new Repository(this.process, parentFolder(this.commonDir), this.commonDir), ...linked];
  }

  readLine(path: string): string | undefined {
    return this.fs.stat(path)?.kind === "file" ? this.fs.readText(path).trim() : undefined;
  }
}

/** Looks upwards from the working folder. */
export function findRepository(process: Process): Repository | undefined {
  const { fs } = process.system;
  if (!fs.stat(process.cwd)) return undefined;
  const cwd = fs.realPath(process.cwd);
  for (let root = cwd; root !== "/"; root = parentFolder(root)) {
    const marker = `${root}/.git`;
    const gitDir =
      fs.stat(marker)?.kind === "file" ? resolvePath(root, fs.readText(marker).replace("gitdir:", "").trim()) : marker;
    if (fs.stat(`${gitDir}/HEAD`)) return new Repository({ ...process, cwd }, root, gitDir);
  }
  return undefined;
}
