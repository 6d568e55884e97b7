import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { traitsOf } from "@/lib/claude/protocol/events";
import { textOf } from "@/lib/claude/protocol/json";
import { strongest } from "@/lib/claude/protocol/verdict";
import { textAt } from "@/lib/claude/session/disk";
import { simulateEvent } from "@/lib/claude/session/simulate";
import type { EventStep, Trace } from "@/lib/claude/session/trace";
import type { Workspace } from "@/lib/workspace/format";
import { baseName } from "@/lib/machine/paths";
import type { ExportedTest } from "@/lib/check/tests/export-script";
import { judgeTest, workspaceFor } from "@/lib/check/tests/judge";
import { eventScenario, toolInput, type Payload } from "@/lib/check/tests/scenarios";
import { findProgram, pathFor } from "./programs";
import { realMachine, type Host } from "./real-machine";

export interface Outcome {
  status: "ok" | "FAIL" | "skip";
  notes: string[];
}

interface Played {
  trace: Trace;
  /** A file that the event says was just written, and that is not like that on this disk. */
  unwritten?: string;
}

async function play(workspace: Workspace, payload: Payload, host: Host): Promise<Played> {
  const machine = realMachine(host);
  const folder = machine.toReal(
    resolve(host.projectDir, textOf(payload.cwd ?? payload.new_cwd) || workspace.environment.cwd),
  );
  const made = folder.startsWith(`${host.root}/`) ? mkdirSync(folder, { recursive: true }) : undefined;
  // The real machine maps the paths as the workspace writes them.
  const setup = { ...workspace, environment: { ...workspace.environment, platform: undefined } };
  const trace = await simulateEvent(setup, eventScenario(payload), machine);
  for (
    let empty = folder;
    made && empty.startsWith(made) && readdirSync(empty).length === 0;
    empty = resolve(empty, "..")
  )
    rmdirSync(empty);

  const sent = trace.steps.find((step) => step.kind === "event")?.payload ?? {};
  const path = textOf(toolInput(sent).file_path ?? sent.file_path);
  const { followsCall, matcherNamesFiles } = traitsOf(sent.hook_event_name);
  const implied = followsCall || matcherNamesFiles ? textAt(machine.fs, path) : undefined;
  const real = machine.toReal(path);
  return {
    trace,
    unwritten:
      implied !== undefined && (!existsSync(real) || readFileSync(real, "utf8") !== implied) ? real : undefined,
  };
}

function explain({ hooks, reasons }: EventStep): string[] {
  return [
    ...reasons.map(({ text }) => text),
    ...hooks.flatMap(({ label, reasons: own, process }) => [
      `${label}: ${own.map(({ text }) => text).join(" ")}`,
      ...(process?.stderr
        .trim()
        .split("\n")
        .filter(Boolean)
        .slice(0, 5)
        .map((line) => `  stderr: ${line}`) ?? []),
    ]),
  ];
}

export async function runExportedTest(
  test: ExportedTest,
  base: Workspace,
  project: string,
  scratch: string,
): Promise<Outcome> {
  const workspace = workspaceFor(base, test);
  const { sh, projectDir: movedTo } = test.environment ?? {};
  const shell = sh ? findProgram(sh) : "/bin/sh";
  if (test.skip || !shell) return { status: "skip", notes: [test.skip ?? `${sh} is not installed`] };
  const root = movedTo ? join(scratch, baseName(movedTo)) : project;
  if (movedTo) symlinkSync(project, root);
  const host = {
    projectDir: workspace.environment.projectDir,
    root,
    scratch,
    shell,
    path: pathFor(workspace.environment, scratch),
  };

  const played: Played[] = [];
  for (const payload of test.events) played.push(await play(workspace, payload, host));
  const steps = played.flatMap(({ trace }) => trace.steps).filter((step) => step.kind === "event");
  const kind = strongest(["never-started", ...played.map(({ trace }) => trace.verdict.kind)]);
  const { passed, actual } = judgeTest(test, { steps, verdict: { kind, sentence: "" }, caveats: [] });

  const isScripted = steps.some(({ hooks }) => hooks.some(({ request }) => request));
  if (passed)
    return { status: "ok", notes: isScripted ? ["with a scripted reply: no server or model was called"] : [] };
  const unwritten = played.find((each) => each.unwritten)?.unwritten;
  if (unwritten)
    return {
      status: "skip",
      notes: [
        `it came to "${actual}", but needs ${unwritten} as the tool call left it, and tool calls are never carried out`,
      ],
    };
  const difference =
    actual === test.expected
      ? `nobody was told ${JSON.stringify(test.says)}`
      : `expected "${test.expected}", got "${actual}"`;
  return { status: "FAIL", notes: [difference, ...steps.flatMap(explain)] };
}
