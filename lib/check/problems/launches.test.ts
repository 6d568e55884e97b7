import { expect, test } from "vitest";
import { command, SETTINGS, settingsWith, workspaceOf } from "@/lib/workspace/testing/workspaces";
import { findProblems } from "./find-problems";

test.each([
  command("timeout 5 ./hook.sh"),
  command("env A=1 nice -n 5 ./hook.sh"),
  command("timeout", { args: ["5", "./hook.sh"] }),
])("a script behind a wrapper gets its problems: $command", (handler) => {
  const workspace = workspaceOf({ [SETTINGS]: settingsWith([["PreToolUse", "Bash", handler]]), "hook.sh": "exit 0\n" });
  expect(findProblems(workspace).map(({ rule }) => rule)).toEqual(
    expect.arrayContaining(["script-not-executable", "relative-script-path"]),
  );
});
