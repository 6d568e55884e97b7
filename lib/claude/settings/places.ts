export const PROJECT_SETTINGS = ".claude/settings.json";
export const LOCAL_SETTINGS = ".claude/settings.local.json";
export const USER_SETTINGS = "~/.claude/settings.json";
export const MANAGED_SETTINGS = "/etc/claude-code/managed-settings.json";
