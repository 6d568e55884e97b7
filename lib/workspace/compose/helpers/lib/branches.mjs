// Shared by Hookline's hooks: which branches a command line commits or pushes to.
//
//   gitChangesIn(call)   each change: { kind: "commit" | "push", branch }, or { kind: "force" | "lease" }.
//                        A push of every branch gives the branch *.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { argumentsOf, commandsIn, isDryRun } from "./commands.mjs";
import { locate, nativePath, repositoryOf } from "./guard.mjs";

/** What git prints, or nothing if it fails. */
function git(folder, ...args) {
  const { status, stdout } = spawnSync("git", ["-C", nativePath(folder), ...args], { encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/** The branch that a checkout or a switch moves to, if it moves. */
function switchTarget(call, folder, words, { subcommand, flags, operands, values }) {
  const created =
    values.find((value) => /^(-[bB]|--create|--force-create|--orphan)=/.test(value))?.replace(/^.*?=/, "") ??
    // Among the values, the -c of switch could be taken for that of git itself.
    (subcommand === "switch" ? words.find((_, at) => /^-\w*[cC]$/.test(words[at - 1])) : undefined);
  if (created) return created;
  if (flags.has("-d") || flags.has("--detach")) return "HEAD";
  const [target] = operands;
  if (subcommand === "checkout" && target) {
    // With a path, checkout restores files and stays on its branch.
    if (flags.has("--") || flags.has("-p") || operands.length > 1 || /\.[a-z]/i.test(target)) return undefined;
    const isFile = existsSync(nativePath(locate(call, target, folder)));
    if (isFile && !git(call.cwd, "rev-parse", "--verify", `refs/heads/${target}`)) return undefined;
  }
  return flags.has("-t") ? target?.replace(/^.*?\//, "") : target;
}

function* pushChanges({ flags, operands }, currentBranch) {
  if (flags.has("-f") || flags.has("--mirror")) yield { kind: "force" };
  if (flags.has("--force-with-lease")) yield { kind: "lease" };
  const pushesAll = ["--all", "--branches", "--mirror"].some((flag) => flags.has(flag));
  if (pushesAll) yield { kind: "push", branch: "*" };
  // The first operand is the remote. With no other, git pushes the current branch.
  const refspecs = operands.length > 1 || pushesAll || flags.has("--tags") ? operands.slice(1) : ["HEAD"];
  for (const [at, refspec] of refspecs.entries()) {
    if (refspec === "tag" || refspecs[at - 1] === "tag") continue;
    const name = refspec.replace(/^\+?(.*?:)?(refs\/)?(heads\/)?/, "") || "*";
    yield { kind: "push", branch: /^(HEAD$|@$|\$)/.test(name) ? currentBranch() : name };
  }
}

export function* gitChangesIn(call) {
  // `movedTo` holds the branch once the line itself has switched.
  let movedTo, movedFrom, madeRepository;
  for (const command of commandsIn(call.command, call.tool)) {
    // The line does not say which branch a pull request is from.
    if (command.program === "gh" && command.args.slice(0, 2).join(" ") === "pr checkout") movedTo = "HEAD";
    const given = command.program === "git" && !command.remote && argumentsOf(command);
    if (!given || isDryRun(command, given)) continue;
    const { subcommand, flags, operands } = given;
    const folder = repositoryOf(command, subcommand);
    const branchIn = (path) => git(path, "branch", "--show-current");
    // A folder that is no repository yet is judged by Claude's own, unless the line makes one.
    const currentBranch = () =>
      movedTo ?? branchIn(locate(call, ".", folder)) ?? (madeRepository ? "" : (branchIn(call.cwd) ?? ""));

    if (subcommand === "commit") yield { kind: "commit", branch: currentBranch() };
    else if (subcommand === "push") yield* pushChanges(given, currentBranch);
    else if (subcommand === "branch" && flags.has("-m") && operands.length === 1) [movedTo] = operands;
    else if (subcommand === "stash" && operands[0] === "branch") [, movedTo] = operands;
    else if (subcommand === "subtree" && operands[0] === "push")
      yield* pushChanges({ flags, operands: operands.slice(1) }, currentBranch);
    else if (["init", "clone", "worktree"].includes(subcommand)) madeRepository = true;
    else if (subcommand === "checkout" || subcommand === "switch") {
      const target = switchTarget(call, folder, command.args.slice(command.args.indexOf(subcommand)), given);
      if (target) [movedTo, movedFrom] = [target === "-" ? movedFrom : target, movedTo];
    }
  }
}
