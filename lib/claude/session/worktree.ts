import { textOf, type JsonObject } from "@/lib/claude/protocol/json";
import { expandPath } from "@/lib/machine/paths";
import { kindAt } from "./disk";
import { fire, type Fired } from "./fire";
import { toUser, type Session } from "./state";
import type { ToolResult } from "./tools/result";

export const hasHook = ({ settings }: Session, event: string): boolean =>
  settings.hooks.some(({ ref, off }) => ref.event === event && !off);

/** The folder that a WorktreeCreate hook made, if it really is one. */
export function createdFolder(session: Session, { blocked, specific, step }: Fired): string | undefined {
  if (blocked || specific.worktreePath === undefined) return undefined;
  const path = expandPath(session.cwd, specific.worktreePath);
  if (kindAt(session.machine.fs, path) === "directory") return path;
  step.verdict = { kind: "blocked", sentence: "No worktree was created: the hook's path is not a folder." };
  step.messages.push(toUser(`Error creating worktree: ${path} is not a directory`, "error"));
  return undefined;
}

/** Gives the new worktree's folder. A WorktreeCreate hook takes the place of git. */
export async function createWorktree(session: Session, name: string): Promise<string | undefined> {
  if (hasHook(session, "WorktreeCreate"))
    return createdFolder(session, await fire(session, "WorktreeCreate", { name }));
  const path = `${session.projectDir}/.claude/worktrees/${name}`;
  const argv = ["git", "worktree", "add", "-b", `worktree-${name}`, path];
  const result = await session.machine.run({ argv, cwd: session.projectDir, env: {}, stdin: "", timeoutSeconds: 60 });
  for (const caveat of result.caveats) session.caveat(caveat);
  const errors = result.exitCode === 0 ? [] : [toUser(`Error creating worktree: ${result.stderr.trim()}`, "error")];
  session.act("tool", `git creates the worktree ${name}`, errors);
  return result.exitCode === 0 ? path : undefined;
}

export async function runEnterWorktree(session: Session, input: JsonObject): Promise<ToolResult> {
  const worktreePath = await createWorktree(session, textOf(input.name) || "worktree");
  if (worktreePath === undefined) return { text: "The worktree could not be created.", failed: true };
  session.worktree = { path: worktreePath, enteredFrom: session.cwd };
  session.cwd = worktreePath;
  return { text: `Created worktree at ${worktreePath}.`, response: { worktreePath } };
}

export async function runExitWorktree(session: Session, { action }: JsonObject): Promise<ToolResult> {
  const { worktree } = session;
  if (!worktree) return { text: "There is no worktree to leave.", failed: true };
  session.worktree = undefined;
  session.cwd = worktree.enteredFrom;
  if (action === "remove" && hasHook(session, "WorktreeCreate")) {
    await fire(session, "WorktreeRemove", { worktree_path: worktree.path });
  }
  return { text: `Left the worktree at ${worktree.path}.`, response: { action, worktreePath: worktree.path } };
}
