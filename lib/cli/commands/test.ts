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
import { note, print, printJson } from "../terminal/print";
import { failuresIn, printTable, runTable, tableAsJson } from "../tests/machines";
import type { Bench, Outcome } from "../tests/outcome";
import { printOutcome, printTotals, runSuite } from "../tests/suite";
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

type TestOptions = Omit<MachineOptions, "platform"> & { platform?: MachineOptions["platform"] | "all" };

export async function test(folder: string | undefined, { json, real, platform }: TestOptions): Promise<ExitCode> {
  const project = await loadProject(findProject(folder), { platform: platform === "all" ? undefined : platform });
  if (project.recordError) throw new InputError(project.recordError);
  if (!json) notesOn(project).forEach(note);

  if (platform === "all" && (json || project.workspace.tests.length > 0)) {
    const table = await runTable(project.workspace, new Engine().simulate);
    if (json) printJson(tableAsJson(table));
    else printTable(table);
    for (const failure of json ? [] : failuresIn(table)) annotateFailure(project, failure);
    return failuresIn(table).length > 0 ? EXIT.failed : EXIT.ok;
  }

  const results = await runSuite(project.workspace, await benchFor(project, real), (outcome) => {
    if (json) return;
    printOutcome(outcome);
    if (outcome.status === "failed") annotateFailure(project, outcome);
  });
  if (json) printJson(results);
  else if (results.tests.length > 0) printTotals(results);
  else print(`No tests are saved in ${RECORD_PATH}, so nothing was tried. Save some with \`hookline open\`.`);
  return results.failed > 0 ? EXIT.failed : EXIT.ok;
}
