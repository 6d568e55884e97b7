import { describe, expect, it } from "vitest";
import { judgeTest, workspaceFor } from "@/lib/check/tests/judge";
import { run } from "@/lib/claude/session/testing/play";
import { listHooks } from "@/lib/claude/settings/entries";
import { platformOf } from "@/lib/machine/platform/platforms";
import { RECIPES } from "./catalog";
import { recordName } from "./portability";
import { workspaceOf } from "./testing/play";

const FORMS = RECIPES.flatMap((recipe) =>
  (recipe.nodeScript ? ["bash", "node"] : [undefined]).map((LANGUAGE) => ({
    name: recordName(recipe, LANGUAGE),
    recipe,
    workspace: workspaceOf(recipe.name, LANGUAGE && { LANGUAGE }),
  })),
);

/** The first test that fails on that machine, or passes only with a caveat. */
async function failureOn(workspace, environment) {
  for (const test of workspace.tests) {
    const trace = await run(workspaceFor(workspaceFor(workspace, test), { environment }), test.scenario);
    if (judgeTest(test, trace).passed && trace.caveats.length === 0) continue;
    const differences = trace.steps.flatMap(({ hooks = [] }) =>
      hooks.flatMap(({ process }) => process?.differences ?? []),
    );
    return { test: test.name, reason: differences[0]?.reason };
  }
}

const onWindows = (workspace, windows = {}) => failureOn(workspace, { platform: "windows", windows });

async function windowsRecord({ recipe, workspace }) {
  // A test scripts the replies of such a program, and so would pass.
  const absent = recipe.needs.find((name) => name in platformOf({ platform: "windows" }).absent);
  if (absent) return { fails: `Windows has no \`${absent}\`.` };
  const failure = await onWindows(workspace);
  if (failure) return { fails: failure.reason ?? `It fails the test “${failure.test}”.` };
  const missesPowerShell = listHooks(workspace).some(
    ({ matcher = "" }) => /\bBash\b/.test(matcher) && !matcher.includes("PowerShell"),
  );
  const needs = [];
  if (await onWindows(workspace, { gitBash: false })) needs.push("Git Bash");
  if (await onWindows(workspace, { jq: "absent" })) needs.push("jq");
  return { ...(needs.length > 0 && { needs: needs.join(" and ") }), ...(missesPowerShell && { missesPowerShell }) };
}

it.each(FORMS)("$name gives the same verdicts on macOS", async ({ workspace }) => {
  expect(await failureOn(workspace, { platform: "macos" })).toBeUndefined();
});

// After a change to a recipe, `npx vitest run recipes/portability --update` writes the file again.
it("each recipe's page says what its tests do on Windows", async () => {
  const records = {};
  for (const form of FORMS) records[form.name] = await windowsRecord(form);
  await expect(`${JSON.stringify(records, null, 2)}\n`).toMatchFileSnapshot("on-windows.json");
}, 60_000);

const PROJECT = String.raw`C:\Users\user\project`;
const write = (file_path) => ["Write", { file_path, content: "" }];
const bash = (command) => ["Bash", { command }];
const powerShell = (command) => ["PowerShell", { command }];

describe.each(["node", "bash"])("on Windows, the guards in %s", (LANGUAGE) => {
  it.each([
    ["protect-files", write(`${PROJECT}\\.env`), "blocked"],
    ["protect-files", write("c:/users/USER/project/.ENV"), "blocked"],
    ["protect-files", write(`${PROJECT}\\src\\..\\.git\\config`), "blocked"],
    ["protect-files", write(`${PROJECT}\\src\\a.ts`), "no-objection"],
    ["protect-files", bash("echo x > /c/Users/user/project/.git/config"), "blocked"],
    ["protect-files", bash(`cat '${PROJECT}\\.env'`), "blocked"],
    ["protect-files", powerShell(`Get-Content ${PROJECT}\\.env`), "blocked"],
    ["protect-files", powerShell(String.raw`Set-Content -Path .\.git\config -Value x`), "blocked"],
    ["protect-files", powerShell(String.raw`Get-Content .\src\a.ts`), "no-objection"],
    ["block-destructive-commands", bash("rm -rf /c/Users/user/project/src"), "blocked"],
    ["block-destructive-commands", bash("rm -rf /c/Users/user/AppData/Local/Temp/a"), "no-objection"],
    ["block-destructive-commands", powerShell(`Remove-Item ${PROJECT}\\src -Recurse -Force`), "blocked"],
    ["block-destructive-commands", powerShell(String.raw`Remove-Item $env:TEMP\a -Recurse -Force`), "no-objection"],
    ["block-destructive-commands", powerShell("Write-Host 'rm -rf src'"), "no-objection"],
    ["protect-main", bash("git -C /c/Users/user/project commit -m x"), "blocked"],
    ["protect-main", powerShell(`cd ${PROJECT}; git commit -m x`), "blocked"],
    ["protect-main", powerShell(`git.exe -C ${PROJECT} push origin HEAD`), "blocked"],
    ["protect-main", powerShell("git push origin topic"), "no-objection"],
  ])("%s: %j is %s", async (name, [tool_name, tool_input], expected) => {
    const environment = { platform: "windows", git: { branch: "main", dirty: [] } };
    const workspace = workspaceFor(workspaceOf(name, { LANGUAGE }), { environment });
    const payload = { hook_event_name: "PreToolUse", tool_name, tool_input };
    const { verdict, caveats, steps } = await run(workspace, { kind: "event", payload });
    expect([verdict.kind, caveats]).toEqual([expected, []]);
    // These guards fail closed, so a crash would block too.
    expect(steps[0].hooks[0].process).toMatchObject({ exitCode: expected === "blocked" ? 2 : 0, differences: [] });
  });
});
