export const HOME = "/home/user";
export const PROJECT_SETTINGS = ".claude/settings.json";
export const LOCAL_SETTINGS = ".claude/settings.local.json";
export const USER_SETTINGS = "~/.claude/settings.json";
export const MANAGED_SETTINGS = "/etc/claude-code/managed-settings.json";

/** Where a workspace path lies on the machine. */
export function machinePath(path: string, projectDir: string): string {
  if (path.startsWith("/")) return path;
  if (path === "~" || path.startsWith("~/")) return HOME + path.slice(1);
  return path === "" || path === "." ? projectDir : `${projectDir}/${path}`;
}

/** The workspace's name for an absolute path on the machine. */
export function workspacePath(path: string, projectDir: string): string {
  if (path.startsWith(`${projectDir}/`)) return path.slice(projectDir.length + 1);
  return path.startsWith(`${HOME}/`) ? `~${path.slice(HOME.length)}` : path;
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}
