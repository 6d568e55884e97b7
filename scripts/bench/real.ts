import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import type { JsonObject } from "@/lib/claude/protocol/json";
import { completePayload } from "@/lib/claude/protocol/payloads";
import { listHooks } from "@/lib/claude/settings/entries";
import type { Workspace } from "@/lib/workspace/format";

/** Gives the hook's exit code. */
export type StartHook = (payload: JsonObject) => Promise<number>;

/** Writes one of the benchmark's workspaces to a folder, where its first hook runs under this machine's own `sh -c`. */
export async function withRealHook<Result>(
  workspace: Workspace,
  measure: (start: StartHook) => Promise<Result>,
): Promise<Result> {
  const project = mkdtempSync(path.join(tmpdir(), "hookline-bench-"));
  for (const [name, { text }] of Object.entries(workspace.files)) {
    mkdirSync(path.dirname(path.join(project, name)), { recursive: true });
    writeFileSync(path.join(project, name), text, { mode: 0o755 });
  }
  const command = String(listHooks(workspace)[0]?.handler.command);
  const env = { ...process.env, CLAUDE_PROJECT_DIR: project };

  async function start(payload: JsonObject): Promise<number> {
    const hook = spawn("sh", ["-c", command], { env, stdio: ["pipe", "ignore", "ignore"] });
    hook.stdin.end(JSON.stringify(completePayload(payload, workspace.environment)));
    const [exitCode] = await once(hook, "exit");
    return exitCode;
  }

  return measure(start).finally(() => rmSync(project, { recursive: true }));
}
