import { blob } from "node:stream/consumers";
import { folderMapper } from "@/lib/check/replay/read/folders";
import { eventScenario, type Payload } from "@/lib/check/tests/scenarios";
import { InputError } from "@/lib/claude/input-error";
import { isJsonObject, textOf } from "@/lib/claude/protocol/json";
import { VERDICT_LABELS } from "@/lib/claude/protocol/verdict";
import { hookRunsIn, type Message, type Trace } from "@/lib/claude/session/trace";
import { describeProblem, parseJson } from "@/lib/claude/settings/json";
import { isInside } from "@/lib/machine/paths";
import { platformLabel } from "@/lib/machine/platform/names";
import { textOf as decoded } from "@/lib/workspace/import/text-files";
import { Engine } from "../confined/engine";
import { EXIT, type ExitCode } from "../exit";
import { findProject } from "../project/find";
import { loadProject, notesOn, type Project } from "../project/load";
import { indented, note, paint, print, printJson } from "../terminal/print";
import { caveatLine, styleOf, whyLines } from "../terminal/verdict";
import type { MachineOptions } from "./options";

const HOW = "Pipe in one hook payload as JSON, or give a command with --bash.";

async function readPayload(bash: string | undefined): Promise<Payload> {
  if (bash !== undefined) return { hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command: bash } };
  const piped = process.stdin.isTTY ? "" : await decoded("stdin", (await blob(process.stdin)) as Blob);
  if (typeof piped !== "string") throw new InputError(`The payload is ${piped.why}. Save it as UTF-8.`);
  const given = piped.trim();
  if (given === "") throw new InputError(`There is nothing to run. ${HOW}`);
  const { problem } = parseJson(given);
  if (problem) throw new InputError(`The payload is not JSON, at ${describeProblem(problem)}.`);
  const payload: unknown = JSON.parse(given);
  if (!isJsonObject(payload)) throw new InputError(`The payload is not an object. ${HOW}`);
  return payload;
}

/** A captured payload names this folder, or the project on another machine, and a transcript that is not here. */
function inWorkspace({ transcript_path, ...payload }: Payload, { root, workspace }: Project): Payload {
  const { projectDir } = workspace.environment;
  const cwd = textOf(payload.cwd);
  const isElsewhere = /^(\/.|\w:\\)/.test(cwd) && !isInside(cwd, root) && !isInside(cwd, projectDir);
  return JSON.parse(JSON.stringify(payload, folderMapper(isElsewhere ? cwd : root, projectDir)));
}

async function play(project: Project, payload: Payload, real?: boolean): Promise<Trace> {
  const { workspace } = project;
  if (!real) return new Engine().simulate(workspace, eventScenario(payload));
  const [{ realRun }, { realProject }] = await Promise.all([import("../real/run"), import("../real/project")]);
  const environment = { ...workspace.environment, programs: [], uninstalled: [] };
  const files = workspace.baseline?.files ?? {};
  return realRun({ ...realProject(project), keepsGit: true })(
    { ...workspace, files, environment },
    eventScenario(payload),
  );
}

function printSection(title: string, lines: string[], otherwise?: string): void {
  if (lines.length === 0 && !otherwise) return;
  print("\n", paint("bold", title));
  for (const line of lines) print(indented(line, 2));
  if (lines.length === 0) print(paint("dim", `  ${otherwise}`));
}

const messageLine = ({ text, undelivered }: Message): string => (undelivered ? `(never delivered) ${text}` : text);

export async function run(folder: string | undefined, options: MachineOptions & { bash?: string }): Promise<ExitCode> {
  const root = findProject(folder);
  const given = await readPayload(options.bash);
  const project = await loadProject(root, { platform: options.platform });
  const { environment } = project.workspace;
  const { verdict, steps, caveats } = await play(project, inWorkspace(given, project), options.real);
  const reasons = steps.flatMap((step) => step.reasons ?? []);
  const refusal = reasons.find(({ code }) => code === "invalid-payload");
  if (refusal) throw new InputError(refusal.text);

  const messages = steps.flatMap((step) => step.messages);
  const machine = options.real ? "this machine" : `virtual ${platformLabel(environment)}`;
  if (options.json) {
    const hooks = hookRunsIn(steps).map(({ label, hook, outcome, reasons, process }) => {
      const { exitCode, stdout, stderr } = process ?? {};
      return { label, file: hook?.file, outcome, exitCode, stdout, stderr, reasons };
    });
    printJson({ verdict, machine, messages, hooks, reasons, caveats });
    return EXIT.ok;
  }
  notesOn(project).forEach(note);
  print(
    paint(styleOf(verdict.kind), VERDICT_LABELS[verdict.kind]),
    `  ${verdict.sentence} `,
    paint("dim", `(on ${machine})`),
  );
  printSection(
    "Not reproduced, so the verdict may differ for you",
    caveats.map((caveat) => caveatLine(caveat, environment.projectDir)),
  );
  printSection("Claude sees", messages.filter(({ to }) => to !== "user").map(messageLine), "Nothing from a hook.");
  printSection("You see", messages.filter(({ to }) => to === "user").map(messageLine), "Nothing from a hook.");
  printSection("Why", steps.flatMap(whyLines));
  return EXIT.ok;
}
