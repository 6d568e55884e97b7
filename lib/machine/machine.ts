import { freshDisk } from "./disks";
import { type Kernel, spawn } from "./exec";
import { SystemError } from "./fs/errors";
import { type Disk, loginEnvironment } from "./install";
import { Halt, type Host, type Program, Signal, type SpawnRequest } from "./process";
import { PROGRAMS } from "./programs";
import { RunLog } from "./run-log";
import { RUNTIME_PROGRAMS } from "./runtimes";
import { Scheduler } from "./scheduler";
import { OTHER_SHELLS, SHELL_PROGRAMS } from "./shell/programs";
import { inputFrom, RunOutput } from "./streams";
import { type MachineSetup, PARENT_PID, placed } from "./setup";
import type { Machine, RunRequest, RunResult } from "./types";
import { platformOf } from "./platform/platforms";
import { bsdPrograms } from "./programs/bsd";
import { asWindowsProgram, checkStartable, WINDOWS_PROGRAMS } from "./programs/windows";

const KILLED = 137;
const TERMINATED = 143;
/** After a hook exits, Claude Code listens this long to background jobs that still have its output open. */
const LATE_OUTPUT_MS = 500;

const usual = { ...PROGRAMS, ...SHELL_PROGRAMS };
const programs = new Map(Object.entries({ ...usual, ...OTHER_SHELLS, ...bsdPrograms(usual), ...WINDOWS_PROGRAMS }));
const runtimes = new Map(Object.entries(RUNTIME_PROGRAMS));
const programNames = [...Object.keys(usual), ...runtimes.keys()];

type Ending = Pick<RunResult, "exitCode" | "timedOut" | "spawnError">;

/** Lets background jobs run on. Whatever stops them, the hook itself has already ended. */
async function linger(waiting: Promise<void>): Promise<void> {
  try {
    await waiting;
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
  }
}

async function collectLateOutput({ scheduler }: Kernel, { stdout, stderr }: SpawnRequest): Promise<void> {
  const latest = scheduler.now + LATE_OUTPUT_MS;
  for (const stream of [stdout, stderr]) await linger(scheduler.untilClosed(stream, latest));
}

async function runToEnd(kernel: Kernel, request: SpawnRequest): Promise<Ending> {
  try {
    if (kernel.fs.stat(request.cwd)?.kind !== "directory") throw new SystemError("ENOENT", request.cwd);
    const { log } = kernel;
    checkStartable({ ...kernel, differ: log.differ.bind(log), caveat: log.caveat.bind(log) }, request);
    const exitCode = await spawn(kernel, request);
    await collectLateOutput(kernel, request);
    return { exitCode, timedOut: false };
  } catch (error) {
    if (error instanceof SystemError) {
      return { exitCode: error.code === "ENOENT" ? 127 : 126, timedOut: false, spawnError: error.code };
    }
    if (error instanceof Signal) return { exitCode: error.exitCode, timedOut: false };
    if (!(error instanceof Halt)) throw error;
    if (error.caveat) kernel.log.caveat(error.caveat);
    return { exitCode: error.reason === "timeout" ? TERMINATED : KILLED, timedOut: error.reason === "timeout" };
  }
}

function boot(
  setup: MachineSetup,
  host: Host,
  before: Pick<Scheduler, "now" | "nextPid">,
  mount: (now: () => number) => Disk,
): Machine {
  let scheduler = new Scheduler(before.now, Infinity, before.nextPid);
  const platform = platformOf(setup.environment);
  const { fs, failures } = mount(() => scheduler.now);

  async function loadProgram(name: string): Promise<Program | undefined> {
    const runtime = runtimes.get(name);
    const program = runtime ? (await host.loadRuntime(runtime))[name] : programs.get(name);
    return program && platform.hasDrives ? asWindowsProgram(name, program) : program;
  }

  async function run({ argv, cwd, env, stdin, timeoutSeconds, watched }: RunRequest): Promise<RunResult> {
    const startedAt = scheduler.now;
    scheduler = new Scheduler(startedAt, startedAt + timeoutSeconds * 1000, scheduler.nextPid);
    const log = new RunLog();
    let watchedRead: RunResult["watchedRead"];
    function onRead(path: string): void {
      if (path !== watched) return;
      watchedRead ??= { seconds: (scheduler.now - startedAt) / 1000, file: log.place.file, line: log.place.line };
    }
    const kernel: Kernel = { fs, setup, host, scheduler, log, onRead, loadProgram };
    const stdout = new RunOutput(platform.hookStreams);
    const stderr = new RunOutput(platform.hookStreams);
    for (const message of failures) log.caveat({ message });

    fs.startJournal();
    const ending = await runToEnd(kernel, {
      argv,
      cwd,
      env: { ...loginEnvironment(platform), ...setup.environment.variables, ...env },
      stdin: inputFrom(stdin, platform.hookStreams),
      stdout,
      stderr,
    });
    const seconds = ending.timedOut ? timeoutSeconds : (scheduler.now - startedAt) / 1000;
    const output = { stdout: stdout.text(), stderr: stderr.text() };
    const shortfall = stdout.shortfall ?? stderr.shortfall;
    if (shortfall && !ending.timedOut && log.caveats.every(({ kind }) => !kind)) log.caveat(shortfall);
    // Jobs that outlive the hook still change files.
    if (!ending.timedOut)
      await linger(scheduler.until(() => scheduler.jobs.every((job) => job.exitCode !== undefined)));
    scheduler.now = startedAt + seconds * 1000;

    const { commands, programCalls, caveats, mishaps, requests } = log;
    const changedFiles = fs.endJournal().filter(({ path }) => !path.includes("/.git/"));
    return {
      ...ending,
      ...output,
      seconds,
      commands,
      exitedAt: log.exits.get(ending.exitCode),
      programCalls,
      changedFiles,
      caveats,
      mishaps,
      requests,
      differences: log.differences,
      ...(watchedRead && { watchedRead }),
    };
  }

  const fork = (): Machine => boot(setup, host, scheduler, (now) => ({ fs: fs.fork(now), failures }));
  return { virtual: true, fs, run, fork };
}

export function createMachine(written: MachineSetup, host: Host): Machine {
  const setup = placed(written);
  return boot(setup, host, { now: Date.now(), nextPid: PARENT_PID + 1 }, (now) => freshDisk(setup, programNames, now));
}
