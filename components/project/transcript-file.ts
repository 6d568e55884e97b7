import { transcriptPath } from "@/lib/claude/protocol/envelope";
import { sampleTranscript } from "@/lib/claude/session/sample-transcript";
import type { Workspace } from "@/lib/workspace/format";
import { workspacePath } from "@/lib/machine/paths";
import { movePath, putFile } from "@/lib/workspace/file-edits";

export function transcriptFile(projectDir: string): string {
  return workspacePath(transcriptPath(projectDir), projectDir);
}

export function addTranscript(workspace: Workspace): Workspace {
  const { projectDir } = workspace.environment;
  return putFile(workspace, transcriptFile(projectDir), { text: sampleTranscript(projectDir) });
}

/** Claude Code names the transcript's folder after the project's path, so the file moves with it. */
export function moveProject(workspace: Workspace, projectDir: string): Workspace {
  const [from, to] = [transcriptFile(workspace.environment.projectDir), transcriptFile(projectDir)];
  const moved =
    Object.hasOwn(workspace.files, from) && !Object.hasOwn(workspace.files, to)
      ? movePath(workspace, from, to)
      : workspace;
  return { ...moved, environment: { ...moved.environment, projectDir } };
}
