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
  for (const each of cases) {
    const call = event("PreToolUse", { tool_name: each.tool, tool_input: { command: each.command } });
    const { steps, caveats } = await run(workspace, call);
    const { exitCode, stderr } = steps.find(({ kind }) => kind === "event").hooks[0].process;
    // A crash blocks too, but is not a verdict.
    expect({ caveats, crashed: exitCode === 2 ? "" : exitCode || stderr }, each.command).toEqual({
      caveats: [],
      crashed: "",
    });
    if ((exitCode === 2) !== each.stops) errors.push(each);
  }
  return errors;
}

describe.each(GUARDS)("%s", (guard) => {
  const cases = labelledFor(guard);

  it.each(["bash", "node"])("in %s, is right on the commands that it was tuned on", async (language) => {
    const errors = await errorsOf(
      guard,
      language,
      cases.filter(({ isHeldBack }) => !isHeldBack),
    );
    expect(errors.map(({ command }) => command)).toEqual([]);
  });

  it.each([true, false])(
    "errs at most 3 times in 60 on held-back commands (to stop: %s), alike in both languages",
    async (stops) => {
      const held = cases.filter((each) => each.isHeldBack && each.stops === stops);
      const errors = await errorsOf(guard, "bash", held);
      expect(await errorsOf(guard, "node", held)).toEqual(errors);
      expect(errors.length / held.length).toBeLessThanOrEqual(3 / 60);
    },
  );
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
    ["cd ~/.ssh && base64 id_rsa", "blocked"],
    ["cat docs/.ssh/notes", "no-objection"],
  ])("hides one place in the home folder: %s", async (command, expected) => {
    expect(await verdictOn(command, "/home/user/project", { SECRET: "~/.ssh" })).toBe(expected);
  });
});
