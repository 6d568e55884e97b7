import { matchesPathFilter } from "@/lib/claude/permissions/paths";
import type { JsonObject } from "@/lib/claude/protocol/json";
import { objectIn } from "@/lib/claude/settings/definitions";
import { MANAGED_FOLDER } from "@/lib/machine/platform/names";
import { diskPath, expandPath, homeOf, isInside, parentFolder } from "@/lib/machine/paths";
import { textAt } from "./disk";
import { fire } from "./fire";
import type { Session } from "./state";
import type { PlatformChoice } from "@/lib/machine/setup";

interface RuleFile {
  path: string;
  memoryType: string;
  globs: string[];
}

/** The files that a text names with `@path`. */
export function mentionedFiles(text: string, folder: string, choice?: PlatformChoice): string[] {
  return [...text.matchAll(/(?:^|\s)@([\w~./-]*[\w-])/g)].map(([, name = ""]) => expandPath(folder, name, choice));
}

function ruleFiles({ config, folders }: Session): RuleFile[] {
  return Object.entries(config.setup.files)
    .filter(([file]) => /^(~\/)?\.claude\/rules\/.+\.md$/.test(file))
    .map(([file, { text }]) => ({
      path: diskPath(file, folders),
      memoryType: file.startsWith("~") ? "User" : "Project",
      globs: [objectIn(file, text).paths ?? []].flat().map(String),
    }));
}

async function load(session: Session, path: string, fields: JsonObject): Promise<void> {
  const text = textAt(session.fs, path);
  if (!text?.trim() || session.memory.loadedInstructions.has(path)) return;
  session.memory.loadedInstructions.add(path);
  const { step } = await fire(session, "InstructionsLoaded", { file_path: path, ...fields });
  step.messages.push(session.toModel(`Contents of ${path}:\n\n${text.trim()}`));
  for (const included of mentionedFiles(text, parentFolder(path), session.folders)) {
    await load(session, included, { memory_type: fields.memory_type, load_reason: "include", parent_file_path: path });
  }
}

export async function loadStartingInstructions(session: Session, load_reason: string): Promise<void> {
  const { projectDir } = session.folders;
  if (session.environment.bare) return;
  session.memory.loadedInstructions.clear();
  const files: RuleFile[] = [
    { path: diskPath(`${MANAGED_FOLDER}/CLAUDE.md`, session.folders), memoryType: "Managed", globs: [] },
    { path: `${homeOf(session.folders)}/.claude/CLAUDE.md`, memoryType: "User", globs: [] },
    { path: `${projectDir}/CLAUDE.md`, memoryType: "Project", globs: [] },
    { path: `${projectDir}/.claude/CLAUDE.md`, memoryType: "Project", globs: [] },
    ...ruleFiles(session),
    { path: `${projectDir}/CLAUDE.local.md`, memoryType: "Local", globs: [] },
  ];
  for (const { path, memoryType, globs } of files) {
    if (globs.length === 0) await load(session, path, { memory_type: memoryType, load_reason });
  }
}

/** Reading a file brings in the CLAUDE.md of its folders, and the rules whose `paths` cover it. */
export async function loadInstructionsFor(session: Session, trigger_file_path: string): Promise<void> {
  const { projectDir } = session.folders;
  if (session.environment.bare) return;
  let folder = parentFolder(trigger_file_path);
  for (; folder !== projectDir && isInside(folder, projectDir); folder = parentFolder(folder)) {
    const fields = { memory_type: "Project", load_reason: "nested_traversal", trigger_file_path };
    await load(session, `${folder}/CLAUDE.md`, fields);
  }
  for (const { path, memoryType, globs } of ruleFiles(session)) {
    if (!globs.some((glob) => matchesPathFilter(glob, trigger_file_path, { projectDir, cwd: projectDir }))) continue;
    await load(session, path, { memory_type: memoryType, load_reason: "path_glob_match", globs, trigger_file_path });
  }
}
