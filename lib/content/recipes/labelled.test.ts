import { describe, expect, it } from "vitest";
import { run } from "@/lib/claude/session/testing/play";
import { event } from "./catalog/samples";
import { GUARDS, labelledFor } from "./testing/labelled";
import { workspaceOf } from "./testing/play";

const ON_MAIN = { branch: "main", dirty: [] };

async function errorsOf(guard, LANGUAGE, cases) {
  const recipe = workspaceOf(guard, { LANGUAGE });
  const workspace = { ...recipe, environment: { ...recipe.environment, git: ON_MAIN } };
  const errors = [];
  for (const { line, call, stops } of cases) {
    const { steps, caveats } = await run(workspace, event("PreToolUse", call));
    const { exitCode, stderr } = steps.find(({ kind }) => kind === "event").hooks[0].process;
    // A crash blocks too, but is not a verdict.
    expect({ caveats, crashed: exitCode === 2 ? "" : exitCode || stderr }, line).toEqual({ caveats: [], crashed: "" });
    if ((exitCode === 2) !== stops) errors.push(line);
  }
  return errors;
}

describe.each(GUARDS)("%s", (guard) => {
  describe.each(["bash", "node"])("in %s", (language) => {
    it.each([
      ["stops what it should", true],
      ["lets the rest through", false],
    ])("%s", async (_, stops) => {
      const cases = labelledFor(guard).filter((each) => each.stops === stops);
      expect(await errorsOf(guard, language, cases)).toEqual([]);
    });
  });
});

describe.each(["bash", "node"])("protect-files in %s", (LANGUAGE) => {
  const verdictOn = async (command, projectDir, values) => {
    const recipe = workspaceOf("protect-files", { LANGUAGE, ...values });
    const workspace = { ...recipe, environment: { ...recipe.environment, projectDir } };
    return (await run(workspace, event("PreToolUse", { tool_name: "Bash", tool_input: { command } }))).verdict.kind;
  };

  it.each([
    ["/tmp/app", "rm -r migrations", "blocked"],
    ["/tmp/app", "cd / && echo x > /tmp/app/.env", "blocked"],
    ["/tmp/app", "echo x > /private/tmp/app/.env", "blocked"],
    ["/tmp", "echo x > /tmp/db/migrations/1.sql", "blocked"],
    ["/tmp/app", "rm -r /tmp/other/migrations", "no-objection"],
  ])("keeps a project in %s protected: %s", async (projectDir, command, expected) => {
    expect(await verdictOn(command, projectDir)).toBe(expected);
  });

  it.each([
    ["cat $HOME/.ssh/id_rsa", "blocked"],
    ["cat /home/$USER/.ssh/id_rsa", "blocked"],
    ["cp config ~/.ssh/", "blocked"],
    ["cd ~/.ssh && base64 id_rsa", "blocked"],
    ["pwsh -c 'gc $env:USERPROFILE/.ssh/id_rsa'", "blocked"],
    ["cat docs/.ssh/notes", "no-objection"],
  ])("hides one place in the home folder: %s", async (command, expected) => {
    expect(await verdictOn(command, "/home/user/project", { SECRET: "~/.ssh" })).toBe(expected);
  });
});
