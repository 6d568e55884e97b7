import { createHash } from "node:crypto";
import { folderOf } from "@/lib/machine/paths";
import { writeDocument } from "@/lib/workspace/document";
import type { Workspace } from "@/lib/workspace/format";
import { mayWrite, type LocalProject, type LocalWrite, type Writable } from "@/lib/workspace/repository/local";
import { RECORD_PATH } from "@/lib/workspace/repository/record";
import { locate, recordFolderOf } from "@/lib/workspace/repository/roots";
import { hookFilesOf } from "../project/hook-files";
import { loadProject, notesOn, type Project } from "../project/load";
import { writeChanges } from "../project/write";
import { Refusal } from "./gate";

function writableIn(workspace: Workspace): Writable {
  const { files = {}, roots } = workspace.baseline ?? {};
  const inRepository = (paths: string[]): string[] =>
    paths.map((path) => locate(workspace, path)).flatMap(({ base, file }) => (base === "repository" ? file : []));
  const folders = inRepository([recordFolderOf(roots) + RECORD_PATH, ...hookFilesOf(workspace)]).map(folderOf);
  return { files: inRepository(Object.keys(files)), folders: [...new Set(folders)].filter(Boolean) };
}

function describe(project: Project): LocalProject {
  const { root, workspace } = project;
  const document = writeDocument(workspace);
  const revision = createHash("sha256").update(document).digest("hex").slice(0, 16);
  return { root, revision, document, notes: notesOn(project), writable: writableIn(workspace) };
}

/** The project as the page gets it. It is read again only when something that was read has changed. */
export class ServedProject {
  private last?: { project: Project; described: LocalProject };

  constructor(readonly root: string) {}

  async current(): Promise<LocalProject> {
    if (!this.last || this.last.project.source.hasChanged()) {
      const project = await loadProject(this.root);
      this.last = { project, described: describe(project) };
    }
    return this.last.described;
  }

  /** Judged by what was last shown, so that a file which has since been deleted is refused as changed. */
  save(writes: LocalWrite[]): void {
    const { writable = { files: [], folders: [] } } = this.last?.described ?? {};
    // The text of a file that was never shown cannot be guessed at, one Save at a time.
    const stranger = writes.find(
      ({ file, before }) => !mayWrite(before ? { ...writable, folders: [] } : writable, file),
    );
    if (stranger)
      throw new Refusal(
        403,
        `Nothing was written: \`${stranger.file}\` is not among the files that were opened, or is gone.`,
      );
    writeChanges(this.root, writes);
  }
}
