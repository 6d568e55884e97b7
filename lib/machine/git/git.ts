import { absolutePath } from "../paths";
import type { Process } from "../process";
import { Failure, Unreproduced } from "../programs/options";
import { Call, utility } from "../programs/utility";
import { notARepository, type GitCommand } from "./command";
import { checkout, restore, switchBranch } from "./commands/checkout";
import { commit } from "./commands/commit";
import { diff } from "./commands/diff";
import { checkIgnore, grep, hashObject, lsFiles, updateIndex } from "./commands/files";
import { log, revList, show } from "./commands/log";
import { branch, describe, forEachRef, mergeBaseCommand, showRef, symbolicRef, tag } from "./commands/refs";
import { revParse } from "./commands/rev-parse";
import { config, init, remote, version } from "./commands/settings";
import { add, mv, reset, rm } from "./commands/stage";
import { status } from "./commands/status";
import { catFile, lsTree } from "./commands/tree";
import { worktree } from "./commands/worktree";
import { findRepository } from "./repository";
import { seed } from "./seed";
import { noteUnheededSettings } from "./unheeded";

/** Nothing can be stashed, so the list is always empty. */
const stash: GitCommand = {
  run(call) {
    if (call.operands[0] !== "list") throw new Unreproduced("stashing");
  },
};

const COMMANDS = new Map<string, GitCommand>(
  Object.entries({
    ...{
      add,
      branch,
      checkout,
      commit,
      config,
      describe,
      diff,
      init,
      log,
      mv,
      remote,
      reset,
      restore,
      rm,
      show,
      stash,
      status,
      tag,
      version,
      worktree,
    },
    "cat-file": catFile,
    "check-ignore": checkIgnore,
    "diff-files": diff,
    "diff-index": diff,
    "diff-tree": diff,
    "for-each-ref": forEachRef,
    grep,
    "hash-object": hashObject,
    "update-index": updateIndex,
    "ls-files": lsFiles,
    "ls-tree": lsTree,
    "merge-base": mergeBaseCommand,
    "rev-list": revList,
    "rev-parse": revParse,
    "show-ref": showRef,
    switch: switchBranch,
    "symbolic-ref": symbolicRef,
  }),
);

/** The process after `-C` and `-c`. git hands settings to its children in these variables too. */
function withGlobalOptions(call: Call): Process {
  let { cwd } = call.process;
  const env = { ...call.process.env };
  for (const folder of call.values("C")) {
    cwd = absolutePath(cwd, folder || ".");
    if (call.fs.stat(cwd)?.kind !== "directory")
      throw new Failure(`cannot change to '${folder}': No such file or directory`);
  }
  for (const setting of call.values("c")) {
    const [, key = "", value = "true"] = /^([^=]*)(?:=(.*))?$/s.exec(setting) ?? [];
    const count = Number(env.GIT_CONFIG_COUNT ?? 0);
    Object.assign(env, {
      [`GIT_CONFIG_KEY_${count}`]: key,
      [`GIT_CONFIG_VALUE_${count}`]: value,
      GIT_CONFIG_COUNT: String(count + 1),
    });
  }
  const redirected = ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"].find((name) => env[name]);
  if (redirected) throw new Unreproduced(redirected);
  return { ...call.process, cwd, env };
}

export const git = utility(
  { options: "C= c= P|no-pager no-optional-locks v|version", stopAtOperand: true, failure: 128, label: "fatal" },
  (outer) => {
    const argv = outer.has("v") ? ["version"] : outer.operands;
    const [name] = argv;
    if (name === undefined) {
      outer.print("usage: git [-v | --version] [-C <path>] [-c <name>=<value>] <command> [<args>]\n");
      return 1;
    }
    const process = withGlobalOptions(outer);
    const repository = findRepository(process);
    if (repository) seed(repository, process.system.setup);
    const command = COMMANDS.get(name);
    if (!command) throw new Unreproduced(`git ${name}`);
    if (command.anywhere) return command.run(new Call({ ...process, argv }, command), repository);
    if (!repository && name === "diff")
      throw new Failure("Not a git repository. Use --no-index to compare two paths outside a working tree", 129);
    if (!repository) throw notARepository();
    const call = new Call({ ...process, argv }, command);
    noteUnheededSettings(call, repository);
    return command.run(call, repository);
  },
);
