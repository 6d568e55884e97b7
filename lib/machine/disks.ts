import { MemoryFileSystem } from "./fs/memory";
import { type Disk, installFiles, installFile, installState } from "./install";
import { Kept } from "./kept";
import { machinePath } from "./paths";
import type { MachineSetup, TextFile } from "./setup";

const MOST_DISKS = 4;

/** A disk with a workspace's files on it. Nothing ever runs on it, only on its forks. */
interface KeptDisk extends Disk {
  names: string[];
  files: TextFile[];
  /** Whether a file can be rewritten alone, because no other name leads to it. */
  hasPlainNames: boolean;
}

const disks = new Kept<KeptDisk>(MOST_DISKS);

/** All that decides what lies on the disk before `installState`, apart from the files. */
function keyOf({ environment }: MachineSetup): string {
  return JSON.stringify({ ...environment, cwd: undefined, git: undefined, variables: undefined });
}

function build(setup: MachineSetup, programs: string[]): KeptDisk {
  const fs = new MemoryFileSystem();
  const failures = installFiles(fs, setup, programs);
  const names = Object.keys(setup.files);
  const paths = names.map((name) => machinePath(name, setup.environment.projectDir));
  const realPaths = new Set(failures.length > 0 ? [] : paths.map((path) => fs.realPath(path)));
  const files = Object.values(setup.files).map((file) => ({ ...file }));
  return { fs, failures, names, files, hasPlainNames: realPaths.size === names.length };
}

/** Brings a disk up to date after files were edited. Returns false if it has to be built anew. */
function update(disk: KeptDisk, { files, environment }: MachineSetup): boolean {
  const names = Object.keys(files);
  if (names.length !== disk.names.length) return false;
  for (const [index, name] of names.entries()) {
    const [before, file] = [disk.files[index], files[name]];
    if (!before || !file || name !== disk.names[index]) return false;
    if (file.text === before.text && file.executable === before.executable) continue;
    if (!disk.hasPlainNames) return false;
    installFile(disk.fs, machinePath(name, environment.projectDir), file);
    disk.files[index] = { ...file };
  }
  return true;
}

/** A disk as `setup` describes it, which shares what it does not change with the others of that setup. */
export function freshDisk(setup: MachineSetup, programs: string[], now: () => number): Disk {
  const key = keyOf(setup);
  const kept = disks.get(key);
  const disk = kept && update(kept, setup) ? kept : disks.set(key, build(setup, programs));
  const fs = disk.fs.fork(now);
  return { fs, failures: [...disk.failures, ...installState(fs, setup)] };
}
