import { expect, test } from "vitest";
import { planRelocation, relocateScript } from "./relocate";

const FILES = [".claude/hooks/guard.sh", ".claude/hooks/lib.sh"];
const source = { file: ".claude/settings.json", layer: "project", format: "json" };
const toMac = planRelocation(
  FILES,
  source,
  { layer: "managed", name: "demo", system: "macos" },
  { projectDir: "/home/user/project" },
);

test.each([
  "$CLAUDE_PROJECT_DIR/.claude/hooks/lib.sh",
  '"$CLAUDE_PROJECT_DIR"/.claude/hooks/lib.sh',
  '"${CLAUDE_PROJECT_DIR}/.claude/hooks/lib.sh"',
])("a helper named as %s stays one word in macOS's managed folder", (word) => {
  expect(relocateScript(FILES[0], `echo "start"\nsource ${word}\n`, toMac)).toBe(
    'echo "start"\nsource "/Library/Application Support/ClaudeCode/hooks/lib.sh"\n',
  );
});
