import { expect, test } from "vitest";
import { languageOf } from "./language";
import { unmetNeeds } from "./needs";
import { outlineScript } from "./outline";

function unmet(name, text) {
  const file = `hooks/${name}`;
  const language = languageOf(file, text);
  const files = { [file]: {}, "hooks/here.sh": {}, "hooks/checks/paths.py": {} };
  const script = { file, text, language, script: outlineScript(language, text) };
  return unmetNeeds(script, files, { projectDir: "/app" }).map(({ verb, path }) => `${verb} ${path}`);
}

test.each([
  ["a.sh", 'source "$(dirname "$0")/lib.sh"', "source hooks/lib.sh"],
  ["a.sh", '. "${0%/*}/lib.sh" 2>/dev/null', "source hooks/lib.sh"],
  [
    "a.sh",
    'DIR="$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)"\nLIB=$DIR/lib\nsource "$LIB/x.sh"',
    "source lib/x.sh",
  ],
  ["a.sh", 'source "$CLAUDE_PROJECT_DIR"/lib.sh', "source lib.sh"],
  ["a.sh", 'grep -qf "$(dirname "$0")/words.txt"', "open hooks/words.txt"],
  ["a.sh", "source .claude/lib.sh", "source .claude/lib.sh"],
  ["a.py", "from hook_utils import deny", "import hooks/hook_utils.py"],
  ["a.py", "from checks.pahts import deny", "import hooks/checks/pahts.py"],
  ["a.py", 'open(Path(__file__).parent / "rules.json")', "open hooks/rules.json"],
  ["a.js", 'const rules = require("./rules")', "import hooks/rules.js"],
])("%s: %s", (name, text, need) => {
  expect(unmet(name, text)).toEqual([need]);
});

test.each([
  ["a.sh", 'source "$(dirname "$0")/here.sh" other.sh'],
  ["a.sh", 'F="$(dirname "$0")/local.sh"\n[ -f "$F" ] && source "$F"'],
  ["a.sh", 'source ~/.nvm/nvm.sh; source "$CLAUDE_PROJECT_DIR/.env"; source "$UNKNOWN/lib.sh"'],
  ["a.sh", 'cat "${0%/*}/count"; echo 1 > "${0%/*}/count"'],
  ["a.py", "import json, importlib.util, requests\nfrom checks.paths import deny\nfrom checks import paths"],
  ["a.py", "try:\n  import utils\nexcept ImportError: pass"],
  ["a.js", 'try { require("./local") } catch {}\nrequire("zod")'],
])("%s needs nothing: %s", (name, text) => {
  expect(unmet(name, text)).toEqual([]);
});
