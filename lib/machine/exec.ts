import { withDevices } from "./fs/devices";
import { asSystemError, SystemError } from "./fs/errors";
import { absolutePath, baseName } from "./paths";
import { DEFAULT_UMASK, withUmask } from "./fs/umask";
import { BINARY_MAGIC } from "./install";
import { LIMITS } from "./limits";
import { findProgram, isExecutable } from "./lookup";
import { answerRequest } from "./network";
import {
  asLines,
  missingFileCaveat,
  missingProgramCaveat,
  scriptedNames,
  scriptedReply,
  withoutPackageRunner,
} from "./outside";
import {
  type Descriptor,
  Halt,
  type Host,
  type Process,
  type Program,
  Signal,
  type SpawnRequest,
  type System,
} from "./process";
import type { RunLog } from "./run-log";
import type { Scheduler } from "./scheduler";
import { toText } from "@/lib/shell/bytes";
import type { MachineSetup, ScriptedProgram } from "./setup";
import type { FileSystem } from "./types";
import { absenceOf, platformOf } from "./platform/platforms";
import { bsdOnlyUse } from "./platform/bsd-only";

/** Linux's limits: how much of a file's first line it reads, and the longest argument or variable. */
const SHEBANG_BYTES = 256;
const LONGEST_ARGUMENT = 131_071;
const MOST_INTERPRETERS = 4;
const NAME_LENGTH = 15;

/** What every process of one run shares. */
export interface Kernel {
  fs: FileSystem;
  setup: MachineSetup;
  host: Host;
  scheduler: Scheduler;
  log: RunLog;
  /** Told of each file that a program reads. */
  onRead(path: string): void;
  loadProgram(name: string): Promise<Program | undefined>;
}

/** A script that exists, but whose `#!` line names an interpreter that does not. */
export class MissingInterpreter extends SystemError {
  constructor(path: string) {
    super("ENOENT", path);
  }
}

function reportMissing({ fs, setup, log }: Kernel, argv: string[]): boolean {
  const [name = ""] = argv;
  const platform = platformOf(setup.environment);
  const find = (program: string): string | undefined => findProgram(fs, program, "/", platform.variables.PATH);
  const isOnUsualPath = !name.includes("/") && find(name);
  if (isOnUsualPath && !scriptedNames(setup.environment).includes(name)) return false;
  const absence = absenceOf(platform, name, find);
  if (absence) {
    log.differ(absence);
    return false;
  }
  const caveat = missingProgramCaveat(setup, argv, log.mishaps);
  if (caveat) log.caveat(caveat);
  return caveat !== undefined;
}

function notFound(kernel: Kernel, argv: string[], error = new SystemError("ENOENT", argv[0])): never {
  if (reportMissing(kernel, argv)) kernel.log.call({ argv, exitCode: 127, scripted: false });
  throw error;
}

/** Follows `#!` lines down to one of the machine's own programs. */
function resolve(
  kernel: Kernel,
  path: string,
  argv: string[],
  cwd: string,
  depth = 0,
): { name: string; argv: string[] } {
  const file = absolutePath(cwd, path);
  if (!kernel.fs.stat(file)) notFound(kernel, argv, depth > 0 ? new MissingInterpreter(path) : undefined);
  if (!isExecutable(kernel.fs, file)) throw new SystemError("EACCES", path);
  if (depth > MOST_INTERPRETERS) throw new SystemError("ELOOP", path);

  const head = toText(kernel.fs.read(file).subarray(0, SHEBANG_BYTES));
  if (head.startsWith(BINARY_MAGIC)) return { name: head.slice(BINARY_MAGIC.length), argv };
  const { splitsShebang, dropsReturns } = platformOf(kernel.setup.environment);
  const line = dropsReturns ? head.replace("\r\n", "\n") : head;
  const [, interpreter, argument] = /^#![ \t]*([^ \t\n]+)[ \t]*([^\n]*?)[ \t]*(?:\n|$)/.exec(line) ?? [];
  if (!interpreter) throw new SystemError("ENOEXEC", path);
  const words = splitsShebang ? argument?.split(/[ \t]+/) : [argument ?? ""];
  return resolve(
    kernel,
    interpreter,
    [interpreter, ...(words ?? []).filter(Boolean), path, ...argv.slice(1)],
    cwd,
    depth + 1,
  );
}

async function playScripted(
  { log, scheduler }: Kernel,
  reply: ScriptedProgram,
  request: SpawnRequest,
): Promise<number> {
  const exitCode = reply.exitCode & 0xff;
  log.call({ argv: request.argv, exitCode, scripted: true });
  if (reply.seconds) await scheduler.sleep(reply.seconds * 1000);
  request.stdout.write(asLines(reply.stdout));
  request.stderr.write(asLines(reply.stderr));
  return exitCode;
}

async function runProgram(kernel: Kernel, program: Program, request: SpawnRequest, depth: number): Promise<number> {
  const { setup, host, scheduler, log } = kernel;
  const standard: Descriptor[] = [{ input: request.stdin }, { output: request.stdout }, { output: request.stderr }];
  const caller = log.place;
  let exitPlace: { file: string; line: number } | undefined;
  const { descriptors, umask = DEFAULT_UMASK } = request;
  const fs = withUmask(
    withDevices(kernel.fs, (number) => standard[number] ?? descriptors?.get(number)),
    () => process.umask,
  );
  function read(path: string): Uint8Array {
    kernel.onRead(path);
    try {
      return fs.read(path);
    } catch (error) {
      if (asSystemError(error).code === "ENOENT") system.mishap({ kind: "unopened", subject: path });
      throw error;
    }
  }
  const system: System = {
    fs: { ...fs, read, readText: (path) => toText(read(path)) },
    setup,
    host,
    scheduler,
    spawn: (child) => spawn(kernel, { descriptors, umask: process.umask, ...child }, depth + 1),
    now: () => scheduler.now,
    sleep: (milliseconds) => scheduler.advance(milliseconds),
    trace: (command) => log.trace(command),
    exitAt: (file, line) => void (exitPlace = { file, line }),
    caveat: (caveat) => log.caveat(caveat),
    mishap(mishap) {
      const caveat = missingFileCaveat(mishap.subject);
      if (caveat) log.caveat({ ...caveat, file: mishap.file, line: mishap.line });
      else log.mishap(mishap);
    },
    request: (sent, place = {}) => answerRequest(setup.environment, log, sent, place),
    differ: (difference) => log.differ(difference),
    missing: (argv) => void reportMissing(kernel, argv),
  };
  const process: Process = { ...request, umask, system };
  const exitCode = (await program(process)) & 0xff;
  if (exitPlace) log.exits.set(exitCode, exitPlace);
  log.place = caller;
  return exitCode;
}

async function start(kernel: Kernel, request: SpawnRequest, depth: number): Promise<number> {
  const { argv, cwd, env } = request;
  const [command = ""] = argv;
  const scripted = scriptedReply(kernel.setup.environment, argv);
  if (scripted) return playScripted(kernel, scripted, request);

  const direct = withoutPackageRunner(kernel.setup.environment, argv);
  if (direct) return start(kernel, { ...request, argv: direct }, depth);

  const path = findProgram(kernel.fs, command, cwd, env.PATH) ?? notFound(kernel, argv);
  if ([...argv, ...Object.values(env)].some((text) => text.length > LONGEST_ARGUMENT))
    throw new SystemError("E2BIG", path);
  const target = resolve(kernel, path, argv, cwd);
  const program = (await kernel.loadProgram(target.name)) ?? notFound(kernel, target.argv);
  const difference = bsdOnlyUse(target.name, target.argv.slice(1));
  if (difference) kernel.log.differ(difference);
  return kernel.scheduler.asProcess(baseName(path).slice(0, NAME_LENGTH), target.argv, () =>
    runProgram(kernel, program, { ...request, argv: target.argv }, depth),
  );
}

/** Like execvp, which hands a file with no `#!` line to /bin/sh. */
export async function spawn(kernel: Kernel, request: SpawnRequest, depth = 0): Promise<number> {
  if (depth > LIMITS.processDepth) {
    throw new Halt(
      "runaway",
      `The hook was stopped: its programs started one another more than ${LIMITS.processDepth} deep, as in a script that runs itself.`,
    );
  }
  kernel.scheduler.step(LIMITS.stepsPerProgram);
  try {
    return await start(kernel, request, depth);
  } catch (error) {
    if (error instanceof Signal && error.ends === "process") return error.exitCode;
    if (!(error instanceof SystemError && error.code === "ENOEXEC" && error.path)) throw error;
    const argv = [request.fallbackShell ?? "/bin/sh", error.path, ...request.argv.slice(1)];
    return spawn(kernel, { ...request, argv }, depth + 1);
  }
}
