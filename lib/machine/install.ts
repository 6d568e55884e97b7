import { HOME, machinePath, parentFolder } from "./paths";
import { DEVICE_PATHS } from "./fs/devices";
import { asSystemError } from "./fs/errors";
import type { MemoryFileSystem } from "./fs/memory";
import { installRepository } from "./git/install";
import { scriptedNames } from "./outside";
import type { MachineSetup } from "./setup";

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

/** Lays out a small Debian with the workspace's files on it. Returns why any path could not be made. */
export function install(fs: MemoryFileSystem, setup: MachineSetup, programs: string[]): string[] {
  const { projectDir, cwd } = setup.environment;
  const failures: string[] = [];
  function attempt(path: string, make: () => void): void {
    try {
      make();
    } catch (error) {
      failures.push(`${path} could not be put on the playground's disk: ${asSystemError(error).message}.`);
    }
  }

  installSystem(fs, setup, programs);
  for (const folder of [HOME, projectDir, machinePath(cwd, projectDir)]) {
    attempt(folder, () => fs.makeDirectory(folder, { recursive: true }));
  }
  for (const [name, { text, executable }] of Object.entries(setup.files)) {
    const path = machinePath(name, projectDir);
    attempt(name, () => {
      fs.makeDirectory(parentFolder(path), { recursive: true });
      if (!path.endsWith("/")) fs.write(path, text, { mode: executable ? 0o755 : 0o644 });
    });
  }
  attempt(".git", () => installRepository(fs, setup));
  return failures;
}
