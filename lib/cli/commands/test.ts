import { join } from "node:path";
import { InputError } from "@/lib/claude/input-error";
import { own } from "@/lib/claude/protocol/json";
import { lineCounter } from "@/lib/claude/settings/text/lines";
import { RECORD_PATH } from "@/lib/workspace/repository/record";
import { recordFolderOf } from "@/lib/workspace/repository/roots";
import { Engine } from "../confined/engine";
import { EXIT, type ExitCode } from "../exit";
import { findProject } from "../project/find";
import { fileIn, loadProject, notesOn, type Project } from "../project/load";
import { annotate } from "../terminal/annotate";
import { note, paint, print, printJson } from "../terminal/print";
import { failuresIn, printTable, runTable, tableAsJson } from "../tests/machines";
import type { Bench, Outcome } from "../tests/outcome";
import { printOutcome, printTotals, runSuite, type Totals } from "../tests/suite";
import type { MachineOptions } from "./options";

async function benchFor(project: Project, real?: boolean): Promise<Bench> {
  if (!real) return { run: new Engine().simulate };
  const [{ realBench }, { realProject }] = await Promise.all([import("../real/bench"), import("../real/project")]);
  return realBench(realProject(project));
}

function annotateFailure(project: Project, { name, notes }: Pick<Outcome, "name" | "notes">): void {
  const { roots, files = {} } = project.workspace.baseline ?? {};
  const path = recordFolderOf(roots) + RECORD_PATH;
  const text = own(files, path)?.text ?? "";
  const line = lineCounter(text)(Math.max(text.indexOf(JSON.stringify(name)), 0));
  annotate({
    level: "error",
    file: join(project.root, fileIn(project, path)),
    line,
    title: name,
    message: notes.join("\n"),
  });
}

interface TestOptions extends Omit<MachineOptions, "platform"> {
  platform?: MachineOptions["platform"] | "all";
  requireTests?: boolean;
}

async function onOneMachine(project: Project, { json, real }: TestOptions): Promise<Totals> {
  const results = await runSuite(project.workspace, await benchFor(project, real), (outcome) => {
    if (json) return;
    printOutcome(outcome);
    if (outcome.status === "failed") annotateFailure(project, outcome);
  });
  if (!json && results.tests.length > 0) printTotals(results);
  return results;
}

async function onEveryMachine(project: Project, { json }: TestOptions): Promise<Totals> {
  const table = await runTable(project.workspace, new Engine().simulate);
  if (!json && table.rows.length > 0) {
    printTable(table);
    for (const failure of failuresIn(table)) annotateFailure(project, failure);
  }
  return tableAsJson(table);
}

export async function test(folder: string | undefined, options: TestOptions): Promise<ExitCode> {
  const { json, platform, requireTests } = options;
  const project = await loadProject(findProject(folder), { platform: platform === "all" ? undefined : platform });
  if (project.recordError) throw new InputError(project.recordError);
  const notes = notesOn(project);
  if (!json) notes.forEach(note);

  const results = await (platform === "all" ? onEveryMachine : onOneMachine)(project, options);
  const isIdle = results.passed + results.failed === 0;
  const idle =
    results.skipped > 0
      ? "Every test was skipped, so nothing was tried."
      : `No tests are saved in ${RECORD_PATH}, so nothing was tried. Save some with \`hookline open\`.`;
  if (json) {
    printJson({ ...results, notes: isIdle ? [...notes, idle] : notes });
  } else if (isIdle) {
    const level = requireTests ? "error" : "warning";
    print(paint(requireTests ? "red" : "yellow", level), `: ${idle}`);
    annotate({ level, title: "hookline test", message: idle });
  }
  return results.failed > 0 || (isIdle && requireTests) ? EXIT.failed : EXIT.ok;
}
