import { baseName } from "../../paths";
import { resolvePath } from "../../paths";
import { joinLines } from "../../programs/lines";
import { Failure, Unreproduced } from "../../programs/options";
import type { Call } from "../../programs/utility";
import { announce, type GitCommand } from "../command";
import { linkWorktree } from "../install";
import { subjectOf } from "../pretty";
import { BRANCHES } from "../names";
import { Repository } from "../repository";
import { abbreviate, revision } from "../revisions";
import { checkOut } from "../worktree";
import { refuseIfCheckedOut, vacantRef } from "./refs";
import { readStatus } from "./status";

function list(call: Call, repository: Repository): void {
  const worktrees = repository.worktrees();
  const width = Math.max(...worktrees.map(({ root }) => root.length)) + 1;
  const row = ({ root, head = "0".repeat(40), headRef, branch }: Repository): string =>
    call.has("porcelain")
      ? `worktree ${root}\nHEAD ${head}\n${headRef ? `branch ${headRef}` : "detached"}\n`
      : `${root.padEnd(width)} ${abbreviate(head)} ${branch ? `[${branch}]` : "(detached HEAD)"}`;
  call.print(joinLines(worktrees.map(row)));
}

function add(call: Call, repository: Repository, root: string, start?: string): void {
  const { fs, objects } = repository;
  const created = call.value("b") ?? call.value("B");
  const existing =
    created === undefined && repository.readRef(BRANCHES + (start ?? baseName(root)))
      ? BRANCHES + (start ?? baseName(root))
      : undefined;
  const detached = call.has("d") || (start !== undefined && created === undefined && !existing);
  const ref = detached
    ? undefined
    : (existing ?? vacantRef(repository, BRANCHES, created ?? baseName(root), call.has("B")));
  const id = revision(repository, start ?? existing ?? "HEAD");
  if (fs.stat(root) && fs.list(root).length > 0) throw new Failure(`'${call.operands[1]}' already exists`);
  if (ref && !call.has("f")) refuseIfCheckedOut(repository, ref);
  if (ref) repository.writeRef(ref, id);
  const worktree = new Repository(
    call.process,
    root,
    linkWorktree(fs, repository.commonDir, root, ref ? `ref: ${ref}` : id),
  );
  const files = objects.filesOf(id);
  checkOut(worktree, files, [...files.keys()]);
  announce(
    call,
    `Preparing worktree (${ref ? `${existing ? "checking out" : "new branch"} '${worktree.branch}'` : `detached HEAD ${abbreviate(id)}`})\n`,
    "stderr",
  );
  announce(call, `HEAD is now at ${abbreviate(id)} ${subjectOf(objects.commit(id))}\n`);
}

function remove(call: Call, repository: Repository, root: string): void {
  const worktree = repository
    .worktrees()
    .slice(1)
    .find((other) => other.root === root);
  if (!worktree) throw new Failure(`'${call.operands[1]}' is not a working tree`);
  if (call.fs.stat(root)) {
    const { staged, unstaged, untracked } = readStatus(worktree);
    if (staged.length + unstaged.length + untracked.length > 0 && !call.has("f"))
      throw new Failure(`'${call.operands[1]}' contains modified or untracked files, use --force to delete it`);
    call.fs.remove(root, { recursive: true });
  }
  call.fs.remove(worktree.gitDir, { recursive: true });
}

export const worktree: GitCommand = {
  options: "b= B= d|detach f|force q|quiet porcelain",
  run(call, repository) {
    const [action, path, start] = call.requireOperands(1);
    const root = path && resolvePath(repository.process.cwd, path);
    if (action === "list") list(call, repository);
    else if (action === "add" && root) add(call, repository, root, start);
    else if (action === "remove" && root) remove(call, repository, root);
    else if (action === "prune")
      for (const { gitDir } of repository.worktrees().filter((other) => !call.fs.stat(other.root)))
        call.fs.remove(gitDir, { recursive: true });
    else throw new Unreproduced(`worktree ${action}`);
  },
};
