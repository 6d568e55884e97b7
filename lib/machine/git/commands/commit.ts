import { resolvePath } from "../../paths";
import { isExecutable } from "../../lookup";
import { Failure, Unreproduced } from "../../programs/options";
import { parseDate } from "../../programs/time/parse";
import type { Call } from "../../programs/utility";
import { changesBetween, type Change } from "../changes";
import { announce, type GitCommand } from "../command";
import { DEFAULT_USER } from "../install";
import type { Signature } from "../objects";
import { compareFiles, statName, totals } from "../patch";
import { subjectOf } from "../pretty";
import type { Repository } from "../repository";
import { abbreviate } from "../revisions";
import { overlay, withStaged } from "../worktree";
import { matchingPaths } from "./stage";
import { longStatus, readStatus } from "./status";

function signature(repository: Repository, role: "AUTHOR" | "COMMITTER"): Signature {
  const { env, system } = repository.process;
  return {
    name: env[`GIT_${role}_NAME`] ?? repository.setting("user.name") ?? DEFAULT_USER.name,
    email: env[`GIT_${role}_EMAIL`] ?? repository.setting("user.email") ?? DEFAULT_USER.email,
    seconds: Math.floor(parseDate(env[`GIT_${role}_DATE`] ?? "now", system.now()) / 1000),
  };
}

function messageOf(call: Call, amended: string | undefined): string {
  const file = call.value("F");
  const text =
    file !== undefined
      ? call.readText(file)
      : call.has("m")
        ? call.values("m").join("\n\n")
        : call.has("no-edit")
          ? amended
          : undefined;
  if (text === undefined) throw new Unreproduced("opening an editor for the message");
  const message = text
    .split("\n")
    .map((line) => line.trimEnd())
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .replace(/^\n+|\n+$/g, "");
  if (message === "") throw new Failure("Aborting commit due to empty commit message.", 1);
  return `${message}\n`;
}

function summaryLine(repository: Repository, change: Change): string {
  const { status, before, after } = change;
  const name = statName(repository, change);
  if (status === "R") return ` rename ${name} (100%)\n`;
  if (status !== "M") return ` ${after ? "create" : "delete"} mode ${(after ?? before)?.mode} ${name}\n`;
  return before?.mode === after?.mode ? "" : ` mode change ${before?.mode} => ${after?.mode} ${name}\n`;
}

export const commit: GitCommand = {
  options: "m|message= F|file= a|all q|quiet n|no-verify amend no-edit allow-empty no-gpg-sign",
  run(call, repository) {
    const { objects, head, index, fs } = repository;
    const hooks = resolvePath(repository.root, repository.setting("core.hookspath") ?? `${repository.commonDir}/hooks`);
    if (
      !call.has("n") &&
      ["pre-commit", "commit-msg", "post-commit"].some((name) => isExecutable(fs, `${hooks}/${name}`))
    )
      throw new Unreproduced("git's own hooks");
    const paths =
      call.has("a") || call.operands.length > 0 ? matchingPaths(repository, call.operands, index.keys(), 1) : [];
    const staged = withStaged(repository, paths);
    const files = call.operands.length > 0 ? overlay(repository.headFiles, staged, paths) : staged;
    const amended = head && call.has("amend") ? objects.commit(head) : undefined;
    const parents = amended?.parents ?? (head ? [head] : []);
    const changes = changesBetween(objects.filesOf(parents[0]), files);
    if (changes.length === 0 && !call.has("allow-empty")) {
      call.print(longStatus(repository, readStatus(repository)).replace("No commits yet", "Initial commit"));
      return 1;
    }

    const message = messageOf(call, amended?.message);
    const author = amended?.author ?? signature(repository, "AUTHOR");
    const id = objects.writeCommit({
      tree: objects.writeTree(files),
      parents,
      author,
      committer: signature(repository, "COMMITTER"),
      message,
    });
    repository.index = staged;
    repository.advanceHead(id);
    announce(
      call,
      `[${repository.branch ?? "detached HEAD"}${head ? "" : " (root-commit)"} ${abbreviate(id)}] ${subjectOf(objects.commit(id))}\n`,
    );
    if (changes.length > 0)
      announce(
        call,
        totals(changes.map((change) => compareFiles(repository, change))) +
          changes.map((change) => summaryLine(repository, change)).join(""),
      );
  },
};
