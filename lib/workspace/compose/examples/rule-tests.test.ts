import { expect, it } from "vitest";
import { DEFAULT_ENVIRONMENT } from "@/lib/workspace/defaults";
import { ruleOf } from "../testing/real";
import { ruleTests } from "./rule-tests";

const command = (test, value, more = {}) => ({ field: "tool_input.command", test, value, ...more });
const path = (value, more = {}) => ({ field: "tool_input.file_path", test: "glob", value, ...more });
const derive = (changes, matcher = "Bash", handler = {}) =>
  ruleTests(
    "hook.sh",
    ruleOf(changes),
    { ref: { file: ".claude/settings.json" }, matcher, handler },
    DEFAULT_ENVIRONMENT,
  );

it.each([
  ["Bash", [command("runs", "git push"), command("contains", "main")], "git push main", "git push"],
  ["Bash", [command("runs", "npm", { not: true })], 'echo "npm"', "npm"],
  ["Bash", [command("regex", "(?i)drop\\s+table"), command("is", "ls", { or: true })], "drop table", "rm -rf build"],
  ["Edit|Write", [path("src/**"), path("*.test.ts", { not: true })], "src/example", "example.test.ts"],
  ["", [{ field: "tool_name", test: "is", value: "WebSearch" }], "WebSearch", "Bash"],
])("works out examples on %j for %j", (matcher, conditions, caught, passed) => {
  expect(derive({ conditions }, matcher)).toMatchObject({
    caught: { name: `Catches ${caught}` },
    passed: { name: `Lets through ${passed}` },
  });
});

it.each([
  [
    "conditions that contradict each other",
    { conditions: [command("is", "a"), command("is", "b")] },
    "Bash",
    {},
    "No payload",
  ],
  ["a field that the tool never sends", { conditions: [path("*.ts")] }, "Bash", {}, "No payload"],
  ["a matcher that no tool has", {}, "bash", {}, "No payload"],
  [
    "a command of unknown effect",
    { action: { kind: "require", command: "./check", message: "" } },
    "Bash",
    {},
    "cannot be told",
  ],
  ["an if filter", {}, "Bash", { if: "Bash(git *)" }, "`if`"],
])("invents nothing to catch for %s", (_, changes, matcher, handler, reason) => {
  const { caught, gap } = derive(changes, matcher, handler);
  expect(caught).toBeUndefined();
  expect(gap).toContain(reason);
});

it("writes no test for a refused pattern, or for a value past the limit", () => {
  expect(derive({ conditions: [command("regex", "(")] })).toEqual({});
  expect(derive({ conditions: [command("is", "a".repeat(501))] })).toEqual({});
});

it("makes up no payload that is too deep to be saved", () => {
  const atDepth = (depth) => [{ field: `tool_input${".a".repeat(depth)}`, test: "is", value: "x" }];
  expect(derive({ conditions: atDepth(3) }, "mcp__db__query").caught).toBeDefined();
  expect(derive({ conditions: atDepth(200) }, "mcp__db__query").caught).toBeUndefined();
});
