import { absolutePath } from "@/lib/protocol/path";
import { definitions } from "@/lib/settings/definitions";
import { loadSettings } from "@/lib/settings/layers";
import { LOCAL_SETTINGS, machinePath, MANAGED_SETTINGS, PROJECT_SETTINGS, USER_SETTINGS } from "@/lib/workspace/paths";
import { textAt } from "./disk";
import { fire } from "./fire";
import type { Session } from "./state";

const SETTINGS_SOURCES: [string, string][] = [
  [USER_SETTINGS, "user_settings"],
  [PROJECT_SETTINGS, "project_settings"],
  [LOCAL_SETTINGS, "local_settings"],
  [MANAGED_SETTINGS, "policy_settings"],
];

/** The first look at a file only takes note of it. */
function changeAt(session: Session, key: string, path: string): "add" | "change" | "unlink" | undefined {
  const { watched, machine } = session;
  const [isKnown, before, now] = [watched.has(key), watched.get(key), textAt(machine.fs, path)];
  watched.set(key, now);
  if (!isKnown || before === now) return undefined;
  if (before === undefined) return "add";
  return now === undefined ? "unlink" : "change";
}

function applyChange(session: Session, file: string, text: string | undefined): void {
  const files = { ...session.workspace.files, [file]: { text: text ?? "" } };
  session.workspace = { ...session.workspace, files };
  session.settings = loadSettings(session.workspace);
  session.definitions = definitions(session.workspace);
}

/** A session that starts in a worktree reads the project's settings from there. */
export function moveProject(session: Session, folder: string): void {
  session.projectDir = session.cwd = folder;
  for (const file of [PROJECT_SETTINGS, LOCAL_SETTINGS]) {
    applyChange(session, file, textAt(session.machine.fs, machinePath(file, folder)));
  }
}

async function noticeConfiguration(session: Session): Promise<void> {
  const skills = session.definitions.filter(({ layer, pluginRoot }) => layer === "skill" && pluginRoot === undefined);
  for (const [file, source] of [...SETTINGS_SOURCES, ...skills.map(({ file }) => [file, "skills"] as const)]) {
    const path = machinePath(file, session.projectDir);
    if (!changeAt(session, `config ${file}`, path)) continue;
    const { blocked } = await fire(session, "ConfigChange", { source, file_path: path });
    if (!blocked) applyChange(session, file, textAt(session.machine.fs, path));
  }
}

/** A FileChanged matcher is also the list of files to watch: literal names, split at `|`. */
function watchedFiles({ settings, cwd, watchPaths }: Session): string[] {
  const listening = settings.hooks.filter(({ ref, off }) => ref.event === "FileChanged" && !off);
  const names = listening.flatMap(({ matcher = "" }) => matcher.split("|")).map((name) => name.trim());
  return [...new Set([...names, ...watchPaths].filter(Boolean).map((name) => absolutePath(name, cwd)))];
}

/** Stands in for Claude Code's file watchers, which notice a change whoever made it. */
export async function noticeChanges(session: Session): Promise<void> {
  await noticeConfiguration(session);
  for (const path of watchedFiles(session)) {
    const event = changeAt(session, path, path);
    if (event) await fire(session, "FileChanged", { file_path: path, event });
  }
}
