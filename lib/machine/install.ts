import { HOME, machinePath, parentFolder } from "./paths";
import { DEVICE_PATHS } from "./fs/devices";
import { asSystemError } from "./fs/errors";
import type { MemoryFileSystem } from "./fs/memory";
import { installRepository } from "./git/install";
import { scriptedNames } from "./outside";
import type { MachineSetup, TextFile } from "./setup";

/** A built-in program's file holds this and its name, so links to it and copies of it run too. */
export const BINARY_MAGIC = "\x7fELF ";

const SYSTEM_FOLDERS = ["/usr/bin", "/usr/local/bin", "/dev", "/etc", "/home", "/opt", "/var/log"];
const TEMPORARY_FOLDERS = ["/tmp", "/var/tmp", "/dev/shm"];

export const LOGIN_ENVIRONMENT = {
  HOME,
  PATH: "/usr/local/bin:/usr/bin:/bin",
  USER: "user",
  LOGNAME: "user",
  LANG: "C.UTF-8",
  SHELL: "/bin/bash",
};

function installSystem(fs: MemoryFileSystem, { environment }: MachineSetup, programs: string[]): void {
  for (const folder of [...SYSTEM_FOLDERS, ...TEMPORARY_FOLDERS]) fs.makeDirectory(folder, { recursive: true });
  for (const folder of TEMPORARY_FOLDERS) fs.chmod(folder, 0o1777);
  for (const device of DEVICE_PATHS) fs.write(device, "", { mode: 0o666 });
  fs.symlink("usr/bin", "/bin");

  const scripted = scriptedNames(environment);
  for (const name of [...programs, ...scripted.filter((name) => /^\w[\w.+-]{0,100}$/.test(name))]) {
    if (!environment.uninstalled.includes(name)) fs.write(`/usr/bin/${name}`, BINARY_MAGIC + name, { mode: 0o755 });
  }
  fs.seal();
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
function installOtherHome(fs: MemoryFileSystem, { files, environment: { otherHome } }: MachineSetup): string[] {
  if (!otherHome || otherHome === HOME) return [];
  const names = new Set([".claude", ...Object.keys(files).flatMap((path) => /^~\/([^/]+)/.exec(path)?.[1] ?? [])]);
  return [
    ...[otherHome, `${HOME}/.claude`].flatMap((folder) => installFolder(fs, folder)),
    ...[...names].flatMap((name) => attempt(name, () => fs.symlink(`${HOME}/${name}`, `${otherHome}/${name}`))),
  ];
}

/** Lays out a small Debian with the workspace's files on it. Returns the failures. */
export function installFiles(fs: MemoryFileSystem, setup: MachineSetup, programs: string[]): string[] {
  const { projectDir } = setup.environment;
  installSystem(fs, setup, programs);
  return [
    ...[HOME, projectDir].flatMap((folder) => installFolder(fs, folder)),
    ...Object.entries(setup.files).flatMap(([name, file]) =>
      attempt(name, () => installFile(fs, machinePath(name, projectDir), file)),
    ),
    ...installOtherHome(fs, setup),
  ];
}

/** Adds what often differs between two runs on the same files: the working folder and the repository. */
export function installState(fs: MemoryFileSystem, setup: MachineSetup): string[] {
  const { projectDir, cwd } = setup.environment;
  return [...installFolder(fs, machinePath(cwd, projectDir)), ...attempt(".git", () => installRepository(fs, setup))];
}
