import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { hooksInFile } from "@/lib/claude/settings/entries";
import { SETTINGS, workspaceOf } from "@/lib/workspace/testing/workspaces";
import { powerShellInstallerFor } from "./installer-powershell";
import { GUARD_FILES, planFor } from "./testing/examples";

const GUARD = ".claude/hooks/guard.sh";
const MERGE_PROGRAM = readFileSync(new URL("merge.py", import.meta.url), "utf8");
const withGuard = (text) => planFor("project", { workspace: workspaceOf({ ...GUARD_FILES, [GUARD]: text }) });

it("holds only ASCII, and no tab", () => {
  expect(powerShellInstallerFor(withGuard("\té ’\r\n"), MERGE_PROGRAM)).toMatch(/^[ -~\n]+$/);
});

it("puts managed settings under Program Files", () => {
  const { merged, scripts, hooks } = planFor("managed", { system: "windows" });
  expect(merged.path).toBe("C:/Program Files/ClaudeCode/managed-settings.json");
  expect(scripts[0].path).toBe("C:/Program Files/ClaudeCode/hooks/guard.sh");
  expect(hooks[0].handler.command).toMatch(/^["']C:\/Program Files\/ClaudeCode\/hooks\/guard.sh["']$/);
});

describe.skipIf(spawnSync("pwsh", ["-Version"]).error)("under PowerShell", () => {
  let home;
  beforeEach(() => {
    home = mkdtempSync(join(tmpdir(), "hookline home "));
    mkdirSync(join(home, "my [project]"));
  });
  afterEach(() => rmSync(home, { recursive: true }));

  const onDisk = (path) => (path.startsWith("~/") ? join(home, path.slice(2)) : join(home, "my [project]", path));
  const read = (path) => readFileSync(onDisk(path), "utf8");
  function write(path, text) {
    mkdirSync(dirname(onDisk(path)), { recursive: true });
    writeFileSync(onDisk(path), text);
  }
  function install(plan, options) {
    write("~/install.ps1", powerShellInstallerFor(plan, MERGE_PROGRAM, options).replaceAll("\n", "\r\n"));
    const env = { ...process.env, HOME: home, POWERSHELL_TELEMETRY_OPTOUT: "1", POWERSHELL_UPDATECHECK: "Off" };
    return spawnSync("pwsh", ["-NoProfile", "-File", onDisk("~/install.ps1")], {
      cwd: onDisk(""),
      env,
      encoding: "utf8",
    });
  }

  it.each([
    ["a project's hook", () => withGuard("#!/bin/sh\n'@\n\t’ é $(x) `\r\nno last line")],
    ["the user's hook", () => planFor("user")],
  ])("installs %s byte for byte, and changes nothing the second time", (_, planned) => {
    const plan = planned();
    expect(install(plan)).toMatchObject({ status: 0, stderr: "" });
    for (const { path, text } of [plan.merged, ...plan.scripts]) expect(read(path)).toBe(text);
    expect(install(plan).stdout).toMatch(/^(Unchanged.*\n)+Done/);
  });

  it("merges into a file that it was not shown, after a backup", () => {
    write(SETTINGS, '\uFEFF{\r\n  "model": "é"\r\n}\r\n');
    expect(install(planFor("project"))).toMatchObject({ status: 0, stderr: "" });
    expect(read(SETTINGS)).toContain('\uFEFF{\r\n  "model": "é",\r\n');
    expect(hooksInFile(SETTINGS, read(SETTINGS))).toHaveLength(1);
    expect(readdirSync(onDisk(".claude")).filter((name) => name.includes(".backup-"))).toHaveLength(1);
  });

  it.each([
    [GUARD, "theirs", "exists and differs"],
    [SETTINGS, "{broken", "could not merge"],
  ])("stops at %s before it writes", (path, text, message) => {
    write(path, text);
    expect(install(planFor("project"))).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
    expect([read(path), existsSync(onDisk(path === GUARD ? SETTINGS : GUARD))]).toEqual([text, false]);
  });
});
