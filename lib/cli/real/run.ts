import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import type { Run } from "@/lib/check/tests/run-tests";
import { InputError } from "@/lib/claude/input-error";
import type { Scenario } from "@/lib/claude/scenario";
import type { HookHost } from "@/lib/claude/session/hosts";
import { simulate } from "@/lib/claude/session/simulate";
import type { Trace } from "@/lib/claude/session/trace";
import { listHooks } from "@/lib/claude/settings/entries";
import { scriptsOf } from "@/lib/claude/settings/scripts";
import { createMachine } from "@/lib/machine/machine";
import { baseName } from "@/lib/machine/paths";
import type { Host } from "@/lib/machine/process";
import { DEFAULT_ENVIRONMENT } from "@/lib/workspace/defaults";
import type { Workspace } from "@/lib/workspace/format";
import { note } from "../terminal/print";
import { needsOwnGit } from "./needs-git";
import { findProgram, pathFor } from "./programs";
import { changesBetween, isOnDisk, sceneOn } from "./scene";
import { Stage, type Scene } from "./stage";
import { startHook } from "./start-hook";

export interface RealProject {
  /** The folder that stands for the workspace's project. */
  root: string;
  /** Other folders: the path on the virtual machine, then the real one. */
  mounts?: [string, string][];
  /** For a run that asks about the project as it is, where a test brings a git state of its own. */
  keepsGit?: boolean;
}

/** Claude's commands get a shell and its utilities. An interpreter could reach this process, so there is none. */
const NO_INTERPRETERS: Host = {
  loadAsset: () => Promise.reject(new Error("A story cannot use jq here.")),
  loadRuntime: async () => ({}),
};

function refuseWindows(): void {
  if (process.platform === "win32") throw new InputError("Real hooks are started with /bin/sh. On Windows, use WSL.");
}

async function play(workspace: Workspace, scenario: Scenario, project: RealProject, scratch: string): Promise<Trace> {
  const { projectDir, git, sh, uninstalled } = workspace.environment;
  const { root: home, mounts = [], keepsGit } = project;
  // The real machine is what it is, and has its paths mapped from those that the workspace writes.
  const environment = { ...workspace.environment, platform: undefined };
  const machine = createMachine(
    { ...workspace, environment: { ...environment, uninstalled: [...uninstalled, "jq"] } },
    NO_INTERPRETERS,
  );
  const scripts = new Set(listHooks(workspace).flatMap((entry) => scriptsOf(workspace, entry).map(({ path }) => path)));
  /** A story never supplies a script that is then started. */
  const withoutScripts = (scene: Scene): Scene =>
    new Map([...scene].filter(([path]) => !scripts.has(path) && !path.startsWith(".claude/hooks/")));

  const isMoved = projectDir !== DEFAULT_ENVIRONMENT.projectDir;
  const placeIn = (folder: string): string => {
    mkdirSync(join(scratch, folder));
    return join(scratch, folder, isMoved ? baseName(projectDir) : basename(home));
  };
  let root = isMoved ? placeIn("link") : home;
  if (isMoved) symlinkSync(home, root);

  let seen = sceneOn(machine.fs, projectDir);
  const props = withoutScripts(new Map([...seen].filter(([path]) => !existsSync(join(home, path)))));
  const needsStage = props.size > 0 || (!keepsGit && needsOwnGit(workspace, scenario, home));
  let stage: Stage | undefined;

  function setScene(): void {
    const now = sceneOn(machine.fs, projectDir);
    const changes = withoutScripts(changesBetween(seen, now));
    seen = now;
    if (!stage && (needsStage || !isOnDisk(changes, home))) {
      stage = new Stage(home, (root = placeIn("copy")));
      stage.set(props);
      if (git) stage.commit(git);
    }
    stage?.set(changes);
  }

  const shell = (sh !== DEFAULT_ENVIRONMENT.sh && findProgram(sh)) || "/bin/sh";
  const path = pathFor(environment, scratch);
  const hooks: HookHost = {
    fs: machine.fs,
    isReal: true,
    async startHook(request) {
      setScene();
      return startHook(request, { fs: machine.fs, mounts: [[projectDir, root], ...mounts], scratch, path, shell });
    },
  };
  return simulate({ ...workspace, environment }, scenario, machine, hooks);
}

/**
 * Starts hooks as real processes. Claude's calls are only acted out, on a virtual machine. If the hooks should find
 * files that the project lacks, they start in a temporary copy of it.
 */
export function realRun(project: RealProject): Run {
  refuseWindows();
  const named = new Set<string>();
  return async (workspace, scenario) => {
    // One such as BASH_ENV or PATH decides what runs, and no settings file shows it.
    const unnamed = Object.keys(workspace.environment.variables).filter((name) => !named.has(name));
    if (unnamed.length > 0) note(`the saved test environment sets ${unnamed.join(", ")} for your real hooks`);
    for (const name of unnamed) named.add(name);
    const scratch = mkdtempSync(join(realpathSync(tmpdir()), "hook-test-"));
    try {
      return await play(workspace, scenario, project, scratch);
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
  };
}
