import { counted } from "../../counted";
import { joinLines } from "../../programs/lines";
import { Failure, Unreproduced } from "../../programs/options";
import type { Call } from "../../programs/utility";
import { changedPaths, changesBetween } from "../changes";
import { announce, type GitCommand } from "../command";
import { subjectOf } from "../pretty";
import { BRANCHES } from "../names";
import type { Repository } from "../repository";
import { abbreviate, findRevision, revision } from "../revisions";
import { checkOut, overlay, workingFiles, writeFiles } from "../worktree";
import { refuseIfCheckedOut, vacantRef } from "./refs";
import { matchingPaths } from "./stage";

/** Local changes come along, unless the two commits differ in the same files. */
function moveFiles(call: Call, repository: Repository, id: string | undefined): void {
  const { headFiles, index } = repository;
  const target = repository.objects.filesOf(id);
  const moving = changedPaths(headFiles, target);
  const edited = new Set([
    ...changedPaths(headFiles, index),
    ...changedPaths(index, workingFiles(repository, [...index.keys(), ...moving])),
  ]);
  const conflicts = moving.filter((path) => edited.has(path));
  if (conflicts.length > 0 && !call.has("f")) {
    throw new Failure(
      `Your local changes to the following files would be overwritten by checkout:\n${joinLines(conflicts.map((path) => `\t${path}`))}Aborting`,
      1,
    );
  }
  checkOut(repository, target, call.has("f") ? [...moving, ...edited] : moving);
  announce(
    call,
    joinLines(
      changesBetween(target, workingFiles(repository, repository.index.keys()), undefined, false).map(
        ({ status, path }) => `${status}\t${path}`,
      ),
    ),
  );
}

function switchTo(call: Call, repository: Repository, mayDetach: boolean): void {
  const previousPath = `${repository.gitDir}/PREVIOUS_HEAD`;
  const [written] = call.operands;
  const name = written === "-" ? (repository.readLine(previousPath) ?? written) : written;
  const created = call.value("new") ?? call.value("reset");
  const id = name === undefined ? repository.head : findRevision(repository, name);
  if (name !== undefined && !id) throw new Failure(`invalid reference: ${name}`);
  const isBranch = !call.has("detach") && repository.readRef(BRANCHES + name) !== undefined;
  const ref =
    created !== undefined
      ? vacantRef(repository, BRANCHES, created, call.has("reset"))
      : isBranch
        ? BRANCHES + name
        : undefined;
  if (!ref && !mayDetach) throw new Failure(`a branch is expected, got '${name}'`);
  const stays = ref === repository.headRef;
  if (ref && !stays) refuseIfCheckedOut(repository, ref);
  if (name !== undefined) moveFiles(call, repository, id);
  if (ref && id) repository.writeRef(ref, id);
  repository.fs.write(previousPath, repository.branch ?? repository.head ?? "");
  repository.pointHeadAt(ref ?? id ?? "");
  if (!ref && id)
    announce(call, `HEAD is now at ${abbreviate(id)} ${subjectOf(repository.objects.commit(id))}\n`, "stderr");
  else
    announce(
      call,
      `${stays ? "Already on" : `Switched to ${created ? "a new " : ""}branch`} '${repository.branch}'\n`,
      "stderr",
    );
}

export const checkout: GitCommand = {
  options: "new|b= reset|B= q|quiet f|force detach",
  run(call, repository) {
    const { operands, separatorAt } = call;
    const [first = "HEAD"] = operands;
    const source = separatorAt === 0 ? undefined : findRevision(repository, first);
    const specs = operands.slice(source || first === "-" ? 1 : 0);
    if (operands.length === 0 && !call.has("new", "reset", "detach")) throw new Unreproduced("a checkout of nothing");
    if (specs.length === 0 || call.has("new", "reset")) return switchTo(call, repository, true);
    const files = source ? repository.objects.filesOf(source) : repository.index;
    const paths = matchingPaths(repository, specs, files.keys(), 1);
    const stale = new Set(changedPaths(workingFiles(repository, paths), files));
    const count = paths.filter((path) => stale.has(path)).length;
    checkOut(repository, files, paths);
    if (separatorAt === undefined)
      announce(call, `Updated ${counted(count, "path")} from ${source ? abbreviate(source) : "the index"}\n`, "stderr");
  },
};

export const switchBranch: GitCommand = {
  options: "new|c|create= reset|C|force-create= q|quiet f|force|discard-changes detach|d",
  run: (call, repository) => switchTo(call, repository, call.has("detach")),
};

export const restore: GitCommand = {
  options: "S|staged W|worktree s|source= q|quiet",
  run(call, repository) {
    const { index } = repository;
    const source = call.value("s") ?? (call.has("S") ? "HEAD" : undefined);
    const files = source ? repository.objects.filesOf(revision(repository, source)) : index;
    const paths = matchingPaths(repository, call.requireOperands(1), [...files.keys(), ...index.keys()], 1);
    if (call.has("S")) repository.index = overlay(index, files, paths);
    if (call.has("W") || !call.has("S")) writeFiles(repository, files, paths);
  },
};
