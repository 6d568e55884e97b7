import { traitsOf } from "@/lib/claude/protocol/events";
import { isJsonObject, own } from "@/lib/claude/protocol/json";
import { parseOrNothing } from "@/lib/claude/protocol/stdout";
import { diskPath, expandPath } from "@/lib/machine/paths";
import { LOCAL_SETTINGS, MANAGED_SETTINGS, PROJECT_SETTINGS, USER_SETTINGS } from "@/lib/claude/settings/places";
import { putFile, textAt } from "./disk";
import { fire } from "./fire";
import { loadConfiguration } from "./parts";
import type { Session } from "./state";

const SETTINGS_SOURCES: [string, string][] = [
  [USER_SETTINGS, "user_settings"],
  [PROJECT_SETTINGS, "project_settings"],
  [LOCAL_SETTINGS, "local_settings"],
  [MANAGED_SETTINGS, "policy_settings"],
];

/** The first look at a file only takes note of it. */
function changeAt(session: Session, key: string, path: string): "add" | "change" | "unlink" | undefined {
  const { texts } = session.watcher;
  const [isKnown, before, now] = [texts.has(key), texts.get(key), textAt(session.fs, path)];
  texts.set(key, now);
  if (!isKnown || before === now) return undefined;
  if (before === undefined) return "add";
  return now === undefined ? "unlink" : "change";
}

function applyChange(session: Session, file: string, text: string | undefined): void {
  const { setup } = session.config;
  if (session.hooks.isReal) {
    if (text === own(setup.files, file)?.text) return;
    return session.log.caveat({ message: `With real hooks, a story's change to \`${file}\` is not taken in.` });
  }
  session.config = loadConfiguration({ ...setup, files: { ...setup.files, [file]: { text: text ?? "" } } });
}

const DESTINATIONS = { userSettings: USER_SETTINGS, projectSettings: PROJECT_SETTINGS, localSettings: LOCAL_SETTINGS };

/** Writes a hook's new rules to the file that it names. A change that Claude Code makes itself fires no ConfigChange. */
export function saveRules(session: Session, destination: string, behavior: string, rules: string[]): void {
  const file = own(DESTINATIONS, destination);
  if (!file) return;
  const path = diskPath(file, session.folders);
  const settings = parseOrNothing(textAt(session.fs, path)?.trim() || "{}");
  if (!isJsonObject(settings)) return;
  const permissions = isJsonObject(settings.permissions) ? settings.permissions : {};
  const merged = new Set([permissions[behavior] ?? [], rules].flat());
  const text = `${JSON.stringify({ ...settings, permissions: { ...permissions, [behavior]: [...merged] } }, null, 2)}\n`;
  putFile(session.fs, path, text);
  session.watcher.texts.set(`config ${file}`, text);
}

/** A session that starts in a worktree reads the project's settings from there. */
export function moveProject(session: Session, folder: string): void {
  session.folders.projectDir = session.folders.cwd = folder;
  for (const file of [PROJECT_SETTINGS, LOCAL_SETTINGS]) {
    applyChange(session, file, textAt(session.fs, diskPath(file, { ...session.folders, projectDir: folder })));
  }
}

async function noticeConfiguration(session: Session): Promise<void> {
  const skills = session.config.definitions.filter(
    ({ layer, pluginRoot }) => layer === "skill" && pluginRoot === undefined,
  );
  const managed = session.config.sources.filter(({ layer }) => layer === "managed");
  const sources = new Map([
    ...SETTINGS_SOURCES,
    ...managed.map(({ file }) => [file, "policy_settings"] as const),
    ...skills.map(({ file }) => [file, "skills"] as const),
  ]);
  for (const [file, source] of sources) {
    const path = diskPath(file, session.folders);
    if (!changeAt(session, `config ${file}`, path)) continue;
    const { blocked } = await fire(session, "ConfigChange", { source, file_path: path });
    if (!blocked) applyChange(session, file, textAt(session.fs, path));
  }
}

function watchedFiles({ config, folders, watcher }: Session): string[] {
  const listening = config.settings.hooks.filter(({ ref, off }) => traitsOf(ref.event).matcherNamesFiles && !off);
  const names = listening.flatMap(({ matcher = "" }) => matcher.split("|")).map((name) => name.trim());
  return [
    ...new Set([...names, ...watcher.paths].filter(Boolean).map((name) => expandPath(folders.cwd, name, folders))),
  ];
}

/** Stands in for Claude Code's file watchers, which notice a change whoever made it. */
export async function noticeChanges(session: Session): Promise<void> {
  await noticeConfiguration(session);
  for (const path of watchedFiles(session)) {
    const event = changeAt(session, path, path);
    if (event) await fire(session, "FileChanged", { file_path: path, event });
  }
}
