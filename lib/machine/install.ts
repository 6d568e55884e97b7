import { baseName, diskPath, parentFolder } from "./paths";
import { DEVICE_PATHS } from "./fs/devices";
import { asSystemError } from "./fs/errors";
import type { MemoryFileSystem } from "./fs/memory";
import { installRepository } from "./git/install";
import { scriptedNames } from "./outside";
import type { MachineSetup, TextFile } from "./setup";
import type { Platform } from "./platform/platform";
import { platformOf } from "./platform/platforms";

/** A built-in program's file holds this and its name, so links to it and copies of it run too. */
export const BINARY_MAGIC = "\x7fELF ";

export function loginEnvironment({ home, variables }: Platform): Record<string, string> {
  return { HOME: home, ...variables, USER: "user", LOGNAME: "user" };
}

function installSystem(fs: MemoryFileSystem, { environment }: MachineSetup, programs: string[]): void {
  const platform = platformOf(environment);
  const { folders, temporaryFolders, links, addedPrograms } = platform;
  for (const folder of [...folders, ...temporaryFolders]) fs.makeDirectory(folder, { recursive: true });
  for (const folder of temporaryFolders) fs.chmod(folder, 0o1777);
  for (const device of DEVICE_PATHS) fs.write(device, "", { mode: 0o666 });
  for (const [path, target] of Object.entries(links)) fs.symlink(target, path);

  const own = Object.entries(platform.layOut(programs));
  const names = new Set(own.map(([path]) => baseName(path)));
  const added = scriptedNames(environment).filter((name) => /^\w[\w.+-]{0,100}$/.test(name) && !names.has(name));
  for (const [path, program] of [...own, ...added.map((name) => [`${addedPrograms}/${name}`, name] as const)]) {
    if (!environment.uninstalled.includes(baseName(path)))
      installFile(fs, path, { text: BINARY_MAGIC + program, executable: true });
  }
  fs.seal();
  // Some programs lie in the home folder, which is the user's all the same.
  if (fs.stat(platform.home)) fs.seal(platform.home, false);
}

export interface Disk {
  fs: MemoryFileSystem;
  /** Why any path could not be made. */
  failures: string[];
}

function attempt(path: string, make: () => void): string[] {
  try {
    make();
    return [];
  } catch (error) {
    return [`${path} could not be put on the playground's disk: ${asSystemError(error).message}.`];
  }
}

function installFolder(fs: MemoryFileSystem, path: string): string[] {
  return attempt(path, () => fs.makeDirectory(path, { recursive: true }));
}

export function installFile(fs: MemoryFileSystem, path: string, { text, executable }: TextFile): void {
  fs.makeDirectory(parentFolder(path), { recursive: true });
  if (!path.endsWith("/")) fs.write(path, text, { mode: executable ? 0o755 : 0o644 });
}

/** Each entry is linked by itself, since the project may lie inside the other home as a real folder. */
function installOtherHome(fs: MemoryFileSystem, { files, environment }: MachineSetup): string[] {
  const { otherHome } = environment;
  const { home } = platformOf(environment);
  if (!otherHome || otherHome === home) return [];
  const names = new Set([".claude", ...Object.keys(files).flatMap((path) => /^~\/([^/]+)/.exec(path)?.[1] ?? [])]);
  return [
    ...[otherHome, `${home}/.claude`].flatMap((folder) => installFolder(fs, folder)),
    ...[...names].flatMap((name) => attempt(name, () => fs.symlink(`${home}/${name}`, `${otherHome}/${name}`))),
  ];
}

/** Lays out a small system with the workspace's files on it. Returns the failures. */
export function installFiles(fs: MemoryFileSystem, setup: MachineSetup, programs: string[]): string[] {
  const { environment } = setup;
  installSystem(fs, setup, programs);
  return [
    ...["~", "."].flatMap((folder) => installFolder(fs, diskPath(folder, environment))),
    ...Object.entries(setup.files).flatMap(([name, file]) =>
      attempt(name, () => installFile(fs, diskPath(name, environment), file)),
    ),
    ...installOtherHome(fs, setup),
  ];
}

/** Adds what often differs between two runs on the same files: the working folder and the repository. */
export function installState(fs: MemoryFileSystem, setup: MachineSetup): string[] {
  const cwd = diskPath(setup.environment.cwd, setup.environment);
  return [...installFolder(fs, cwd), ...attempt(".git", () => installRepository(fs, setup))];
}
