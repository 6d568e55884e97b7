import { expect, test } from "vitest";
import { listHooks } from "@/lib/claude/settings/entries";
import { starterWorkspace } from "@/lib/workspace/compose/starter";
import { DEFAULT_ENVIRONMENT } from "@/lib/workspace/defaults";
import { decodeLink, encodeLink } from "@/lib/workspace/link";
import { SETTINGS, workspaceOf } from "@/lib/workspace/testing/workspaces";
import { finish } from "@/lib/workspace/steps";
import { contentsOf } from "./contents";
import { workspaceToShare } from "./scope";

const running = (command, matcher) => [{ matcher, hooks: [{ type: "command", command }] }];
const testOn = (name, payload, rest) => ({ name, expected: "blocked", scenario: { kind: "event", payload }, ...rest });
const reading = (file_path) => ({ hook_event_name: "PreToolUse", tool_name: "Read", tool_input: { file_path } });

const REPOSITORY = workspaceOf(
  {
    [SETTINGS]: JSON.stringify({
      permissions: { allow: ["Bash(*)"] },
      env: { LIMIT: "3", DEPLOY_HOST: "inside" },
      hooks: {
        PreToolUse: [...running(".claude/hooks/guard.sh", "Read"), ...running("true", "Bash")],
        Stop: running("python3 .claude/hooks/gate.py"),
      },
    }),
    ".claude/settings.local.json": JSON.stringify({ permissions: { allow: ["Read"] } }),
    ".claude/hooks/guard.sh": '#!/bin/sh\n. "$(dirname "$0")/common.sh"\ngrep -e .env -e yarn.lock -m "$LIMIT"\n',
    ".claude/hooks/common.sh": "set -u\n",
    ".claude/hooks/gate.py": 'import rules\nopen("package.json")\n',
    ".claude/hooks/rules.py": "",
    ".claude/agents/reviewer.md": "---\nname: reviewer\n---\nReview.\n",
    "tools/.claude-plugin/plugin.json": '{"name":"tools"}',
    "tools/hooks/hooks.json": JSON.stringify({ hooks: { SessionStart: running("${CLAUDE_PLUGIN_ROOT}/hello.sh") } }),
    "tools/hello.sh": "#!/bin/sh\necho hello\n",
    ".env": "PASSWORD=swordfish\n",
    "package.json": "{}",
    "yarn.lock": "x".repeat(50_000),
    "src/app.ts": "",
    "src/unrelated.ts": "",
  },
  {
    environment: { ...DEFAULT_ENVIRONMENT, pluginDirs: ["tools"] },
    tests: [
      testOn("guard's", reading("/home/user/project/src/app.ts"), { hook: "guard" }),
      testOn("either's", reading("a")),
      testOn("gate's", { hook_event_name: "Stop" }),
    ],
  },
);
const [guard, , gate, hello] = listHooks(REPOSITORY).map(({ ref }) => ref);
const pathsIn = (scope) => Object.keys(workspaceToShare(REPOSITORY, scope).files).sort();

test("everything is the workspace as it is", () => {
  expect(workspaceToShare(REPOSITORY, "everything")).toEqual(REPOSITORY);
});

test("all hooks take what they load or name, and no other file or setting", () => {
  const shared = workspaceToShare(REPOSITORY, "hooks");
  expect(Object.keys(REPOSITORY.files).filter((path) => !shared.files[path])).toEqual([
    ".claude/settings.local.json",
    ".claude/agents/reviewer.md",
    "yarn.lock",
    "src/unrelated.ts",
  ]);
  expect(JSON.parse(shared.files[SETTINGS].text)).toEqual({ env: { LIMIT: "3" }, hooks: expect.anything() });
  expect(listHooks(shared)).toEqual(listHooks(REPOSITORY));
  expect(shared.files[".env"].text).toBe("");
  expect(shared.tests).toEqual(REPOSITORY.tests);
});

test("one hook takes its own files and tests, and opens on its event", () => {
  const shared = workspaceToShare(REPOSITORY, gate);
  expect(pathsIn(gate)).toEqual([".claude/hooks/gate.py", ".claude/hooks/rules.py", SETTINGS, "package.json"]);
  expect(listHooks(shared).map(({ ref }) => ref.event)).toEqual(["Stop"]);
  expect(shared.tests.map(({ name }) => name)).toEqual(["gate's"]);
  expect(shared.event.payload.hook_event_name).toBe("Stop");
  expect(shared.environment.pluginDirs).toEqual([]);
  expect(workspaceToShare(REPOSITORY, guard).tests.map(({ name }) => name)).toEqual(["guard's"]);
});

test("a plugin's hook stays a plugin's", () => {
  expect(pathsIn(hello)).toEqual(["tools/.claude-plugin/plugin.json", "tools/hello.sh", "tools/hooks/hooks.json"]);
  expect(workspaceToShare(REPOSITORY, hello).event.payload.hook_event_name).toBe("SessionStart");
});

test("the starter is whole in every scope", () => {
  const starter = starterWorkspace();
  for (const scope of ["hooks", listHooks(starter)[0].ref]) expect(workspaceToShare(starter, scope)).toEqual(starter);
});

test("a settings file that does not parse goes with its fault", () => {
  const text = '{"model": "x" "hooks": {"Stop": [{"hooks": [{"type": "command", "command": "true"}]}]}}';
  expect(workspaceToShare(workspaceOf({ [SETTINGS]: text }), "hooks").files[SETTINGS].text).toBe(text);
});

test("the summary names what the hooks need, and what else adding them would set", () => {
  expect(finish(contentsOf(starterWorkspace()))).toEqual({ needs: ["bash", "jq"], otherSettings: [] });
  expect(finish(contentsOf(REPOSITORY))).toEqual({ needs: ["Python 3"], otherSettings: ["permissions.allow", "env"] });
});

test("a note travels as text", async () => {
  const note = "Try it (twice) & say =no= #1\n多谢";
  const link = await encodeLink(REPOSITORY, "share", note);
  expect(link).not.toMatch(/[\s()#]/);
  expect(await decodeLink(link)).toEqual({ intent: "share", workspace: REPOSITORY, note });
});
