export const DEFAULT_MODEL = "claude-sonnet-5-6";
