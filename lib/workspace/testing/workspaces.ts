import { DEFAULT_ENVIRONMENT, EMPTY_WORKSPACE } from "../defaults";

export const SETTINGS = ".claude/settings.json";
export const SEEDED = { seed: 20_261_225, numRuns: 200 };

export const command = (text, fields = {}) => ({ type: "command", command: text, ...fields });
export const script = (name) => command(`"$CLAUDE_PROJECT_DIR"/.claude/hooks/${name}`);

/** Settings text from `[event, matcher, handler]` rows. */
export function settingsWith(rows, otherKeys = {}) {
  const hooks = {};
  for (const [event, matcher, handler] of rows) (hooks[event] ??= []).push({ matcher, hooks: [handler] });
  return `${JSON.stringify({ ...otherKeys, hooks }, null, 2)}\n`;
}

/** A file that starts with `#!` gets its run bit. */
export function workspaceOf(texts, { environment = {}, ...fields } = {}) {
  const files = Object.entries(texts).map(([path, text]) => [
    path,
    text.startsWith("#!") ? { text, executable: true } : { text },
  ]);
  return {
    ...EMPTY_WORKSPACE,
    files: Object.fromEntries(files),
    environment: { ...DEFAULT_ENVIRONMENT, ...environment },
    ...fields,
  };
}

/** Whether `after` is `before` with text put in and none taken out. */
export function onlyAdds(before, after) {
  let at = 0;
  return [...before].every((character) => (at = after.indexOf(character, at) + 1) > 0);
}
