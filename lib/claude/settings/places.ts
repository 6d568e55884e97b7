export const PROJECT_SETTINGS = ".claude/settings.json";
export const LOCAL_SETTINGS = ".claude/settings.local.json";
export const USER_SETTINGS = "~/.claude/settings.json";
export const MANAGED_SETTINGS = "/etc/claude-code/managed-settings.json";
/** Where an administrator keeps skills and agents. */
export const MANAGED_DEFINITIONS = "/etc/claude-code/.claude";
