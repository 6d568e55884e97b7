import { MemoryFileSystem } from "./fs/memory";
import { type Disk, installFiles, installFile, installState } from "./install";
import { Kept } from "./kept";
import { diskPath } from "./paths";
import type { MachineSetup } from "./setup";
import { platformOf } from "./platform/platforms";

const MOST_DISKS = 4;

/** A disk with a workspace's files on it. Nothing ever runs on it, only on its forks. */
interface KeptDisk extends Disk {
  names: string[];
  files: MachineSetup["files"];
  /** Whether a file can be rewritten alone, because no other name leads to it. */
  hasPlainNames: boolean;
}

const disks = new Kept<KeptDisk>(MOST_DISKS);

/** All that decides what lies on the disk before `installState`, apart from the files. */
function keyOf({ environment }: MachineSetup): string {
  return JSON.stringify({ ...environment, cwd: undefined, git: undefined, variables: undefined });
}

function build(setup: MachineSetup, programs: string[]): KeptDisk {
  const fs = new MemoryFileSystem(undefined, platformOf(setup.environment));
  const failures = installFiles(fs, setup, programs);
  const names = Object.keys(setup.files);
  const paths = names.map((name) => diskPath(name, setup.environment));
  const realPaths = new Set(failures.length > 0 ? [] : paths.map((path) => fs.realPath(path)));
  return { fs, failures, names, files: setup.files, hasPlainNames: realPaths.size === names.length };
}

/** Brings a disk up to date after files were edited. Returns false if it has to be built anew. */
function update(disk: KeptDisk, { files, environment }: MachineSetup): boolean {
  if (files === disk.files) return true;
  const names = Object.keys(files);
  if (names.length !== disk.names.length || names.some((name, index) => name !== disk.names[index])) return false;
  for (const name of names) {
    const [before, file] = [disk.files[name], files[name]];
    if (!file || (file.text === before?.text && file.executable === before.executable)) continue;
    if (!disk.hasPlainNames) return false;
    installFile(disk.fs, diskPath(name, environment), file);
  }
  disk.files = files;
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
