import { toBytes } from "@/lib/shell/bytes";
import type { MachineSetup } from "../setup";
import { IgnoreRules } from "./ignore";
import { DEFAULT_USER, filesWithHistory, mainWorktreeOf } from "./install";
import { BRANCHES, canStandBeside } from "./names";
import type { Snapshot } from "./objects";
import { findRepository, type Repository } from "./repository";

/** Makes the first commits of the workspace's repository, from the files as they were when the machine started. */
export function seed(opened: Repository, setup: MachineSetup): void {
  const { fs, objects, commonDir } = opened;
  const { git, projectDir } = setup.environment;
  if (!git || fs.stat(`${commonDir}/objects`)) return;
  const [project, main] = [projectDir, mainWorktreeOf(git, projectDir)].map((cwd) =>
    findRepository({ ...opened.process, cwd }),
  );
  if (project?.commonDir !== commonDir || !main) return;

  const ignored = new IgnoreRules(project);
  const [committed, added, index]: [Snapshot, Snapshot, Snapshot] = [new Map(), new Map(), new Map()];
  for (const { path, text, mode, state, committed: earlier } of filesWithHistory(setup)) {
    if (state === "untracked" || (!state && ignored.has(path))) continue;
    const entry = (content: string): { mode: string; id: string } => ({
      mode: `100${mode.toString(8)}`,
      id: objects.write(toBytes(content)),
    });
    if (earlier === undefined) {
      added.set(path, entry(text));
      continue;
    }
    const before = entry(earlier);
    committed.set(path, before);
    index.set(path, state === "staged" ? entry(text) : before);
  }

  const author = { ...DEFAULT_USER, seconds: Math.floor((fs.stat(`${commonDir}/hooks`)?.modifiedMs ?? 0) / 1000) };
  const commit = (files: Snapshot, parents: string[], message: string): string =>
    objects.writeCommit({ tree: objects.writeTree(files), parents, author, committer: author, message });
  const id = commit(committed, [], "init\n");
  // Scripts compare a branch with main, so it exists too, unless the branch stands in its place.
  const base = git.base ?? (git.branch === "master" ? "master" : "main");
  const trunk = canStandBeside(base, git.branch) ? BRANCHES + base : undefined;
  for (const ref of [project.headRef, main.headRef, trunk]) if (ref) project.writeRef(ref, id);
  if (added.size > 0 && project.headRef)
    project.writeRef(project.headRef, commit(new Map([...committed, ...added]), [id], "Add files\n"));
  project.index = new Map([...index, ...added]);
  if (main.root !== project.root) main.index = committed;
}
