import { textOf, type JsonObject } from "@/lib/claude/protocol/json";
import { expandPath } from "@/lib/machine/paths";
import { kindAt } from "./disk";
import { fire, type Fired } from "./fire";
import { toUser, type ScriptedSession, type Session } from "./state";
import type { ToolResult } from "./tools/result";

export const hasHook = ({ config }: Session, event: string): boolean =>
  config.settings.hooks.some(({ ref, off }) => ref.event === event && !off);

/** The folder that a WorktreeCreate hook made, if it really is one. */
export function createdFolder(session: Session, { blocked, specific, step }: Fired): string | undefined {
  if (blocked || specific.worktreePath === undefined) return undefined;
  const path = expandPath(session.folders.cwd, specific.worktreePath, session.folders);
  if (kindAt(session.fs, path) === "directory") return path;
  step.verdict = { kind: "blocked", sentence: "No worktree was created: the hook's path is not a folder." };
  step.messages.push(toUser(`Error creating worktree: ${path} is not a directory`, "error"));
  return undefined;
}

/** Gives the new worktree's folder. A WorktreeCreate hook takes the place of git. */
export async function createWorktree(session: ScriptedSession, name: string): Promise<string | undefined> {
  if (hasHook(session, "WorktreeCreate"))
    return createdFolder(session, await fire(session, "WorktreeCreate", { name }));
  const path = `${session.folders.projectDir}/.claude/worktrees/${name}`;
  const argv = ["git", "worktree", "add", "-b", `worktree-${name}`, path];
  const result = await session.tools.run({
    argv,
    cwd: session.folders.projectDir,
    env: {},
    stdin: "",
    timeoutSeconds: 60,
  });
  for (const caveat of result.caveats) session.log.caveat(caveat);
  const errors = result.exitCode === 0 ? [] : [toUser(`Error creating worktree: ${result.stderr.trim()}`, "error")];
  session.act("tool", `git creates the worktree ${name}`, errors);
  return result.exitCode === 0 ? path : undefined;
}

export async function runEnterWorktree(session: ScriptedSession, input: JsonObject): Promise<ToolResult> {
  const worktreePath = await createWorktree(session, textOf(input.name) || "worktree");
  if (worktreePath === undefined) return { text: "The worktree could not be created.", failed: true };
  session.folders.worktree = { path: worktreePath, enteredFrom: session.folders.cwd };
  session.folders.cwd = worktreePath;
  return { text: `Created worktree at ${worktreePath}.`, response: { worktreePath } };
}

export async function runExitWorktree(session: ScriptedSession, { action }: JsonObject): Promise<ToolResult> {
  const { worktree } = session.folders;
  if (!worktree) return { text: "There is no worktree to leave.", failed: true };
  session.folders.worktree = undefined;
  session.folders.cwd = worktree.enteredFrom;
  if (action === "remove" && hasHook(session, "WorktreeCreate")) {
    await fire(session, "WorktreeRemove", { worktree_path: worktree.path });
  }
  return { text: `Left the worktree at ${worktree.path}.`, response: { action, worktreePath: worktree.path } };
}
