import { createMachine } from "@/lib/machine/machine";
import { nodeHost } from "@/lib/machine/node-host";
import type { FileSystem } from "@/lib/machine/types";
import { simulate } from "@/lib/claude/session/simulate";
import type { Trace } from "@/lib/claude/session/trace";
import type { Workspace } from "@/lib/workspace/format";
import { accountOf, type Account } from "./account";
import { caseToWorkspace, type RecordedCase } from "./case";
import { diskPath } from "@/lib/machine/paths";

function filesIn(fs: FileSystem, folder: string): Record<string, string> {
  const names = fs.stat(folder)?.kind === "directory" ? fs.list(folder) : [];
  const files = names.filter((name) => fs.stat(`${folder}/${name}`)?.kind === "file");
  return Object.fromEntries(files.map((name) => [name, fs.readText(`${folder}/${name}`)]));
}

/** Plays a case on the same engine and machine that the page uses. */
export async function playCase(
  recorded: RecordedCase,
): Promise<{ workspace: Workspace; trace: Trace; account: Account }> {
  const workspace = caseToWorkspace(recorded);
  const machine = createMachine(workspace, nodeHost);
  const trace = await simulate(workspace, workspace.session, machine);
  return {
    workspace,
    trace,
    account: accountOf(trace, filesIn(machine.fs, diskPath("out", workspace.environment))),
  };
}
