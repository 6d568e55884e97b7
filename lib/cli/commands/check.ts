import { join } from "node:path";
import { fixAll, hasSafeFix } from "@/lib/check/problems/fix-all";
import type { Problem } from "@/lib/check/problems/problem";
import { own } from "@/lib/claude/protocol/json";
import { listHooks } from "@/lib/claude/settings/entries";
import { counted } from "@/lib/machine/counted";
import type { Caveat } from "@/lib/machine/types";
import type { Workspace } from "@/lib/workspace/format";
import { changesOf } from "@/lib/workspace/repository/changes";
import { locate } from "@/lib/workspace/repository/roots";
import { checker } from "../confined/checker";
import { EXIT, type ExitCode } from "../exit";
import { findProject } from "../project/find";
import { fileIn, loadProject, notesOn, shownPath, type Project } from "../project/load";
import { writeChanges } from "../project/write";
import { annotate } from "../terminal/annotate";
import { printFrame } from "../terminal/frame";
import { note, paint, print, printJson } from "../terminal/print";
import { caveatLine } from "../terminal/verdict";
import type { MachineOptions } from "./options";

const LOOKS = {
  error: { style: "red", level: "error" },
  warning: { style: "yellow", level: "warning" },
  hint: { style: "cyan", level: "notice" },
} as const;

interface Finding extends Pick<Problem, "rule" | "severity" | "file" | "line" | "title" | "consequence"> {
  column: number;
  /** `automatic`: `--fix` applies it. */
  fix?: { title: string; automatic: boolean };
}

const textOf = ({ files }: Workspace, { file }: Problem): string | undefined => own(files, file)?.text;

const isFixable = ({ workspace }: Project, problem: Problem): boolean =>
  hasSafeFix(problem) && Object.keys(problem.fix.files).every((path) => locate(workspace, path).base === "repository");

function findingOf(project: Project, problem: Problem): Finding {
  const { rule, severity, line, title, consequence, fix } = problem;
  const start = textOf(project.workspace, problem)?.split("\n", line)[line - 1]?.search(/\S/) ?? 0;
  const column = problem.column ?? Math.max(start, 0) + 1;
  const file = fileIn(project, problem.file);
  const finding = { rule, severity, file, line, column, title, consequence };
  return fix ? { ...finding, fix: { title: fix.title, automatic: isFixable(project, problem) } } : finding;
}

function printProblem(project: Project, problem: Problem): void {
  const { rule, severity, file, line, column, title, consequence, fix } = findingOf(project, problem);
  const { style, level } = LOOKS[severity];
  const place = `${shownPath(project.root, file)}:${line}:${column}`;
  print(paint("bold", place), ": ", paint(style, severity), ` ${title} `, paint("dim", `[${rule}]`));
  const text = textOf(project.workspace, problem);
  if (text !== undefined) printFrame(text, line, column, style);
  print(`  ${consequence}`);
  if (fix) print("  ", paint("green", fix.automatic ? "Fix:" : "If you mean it:"), ` ${fix.title}`);
  print();
  annotate({ level, file: join(project.root, file), line, column, title: rule, message: `${title}\n${consequence}` });
}

/** A hook that stopped at a gap was read, but the rest of it was not run. */
function gapNotes({ workspace }: Project, gaps: Caveat[]): string[] {
  const lines = new Set(gaps.map((gap) => caveatLine(gap, workspace.environment.projectDir)));
  return Array.from(lines, (line) => `not reproduced: ${line}`);
}

function summaryOf(project: Project, problems: Problem[]): string {
  const hooks = listHooks(project.workspace).length;
  if (problems.length === 0)
    return hooks > 0 ? `No problems found in ${counted(hooks, "hook")}.` : `No hooks found in ${project.root}.`;
  const counts = Object.keys(LOOKS).flatMap((severity) => {
    const { length } = problems.filter((problem) => problem.severity === severity);
    return length > 0 ? counted(length, severity) : [];
  });
  const fixable = problems.filter((problem) => isFixable(project, problem)).length;
  return `Found ${counts.join(", ")}.${fixable > 0 ? ` ${fixable} can be fixed with --fix.` : ""}`;
}

export async function check(
  folder: string | undefined,
  options: MachineOptions & { fix?: boolean },
): Promise<ExitCode> {
  const root = findProject(folder);
  const { findProblems, gaps } = checker(options.fix === true);
  const read = await loadProject(root, { neededOnly: true, platform: options.platform });
  const isWanted = (problem: Problem): boolean => options.fix === true && isFixable(read, problem);
  const { workspace, fixed, left } = await fixAll(read.workspace, findProblems, isWanted);
  // A fix changes files alone, so neither `--platform` nor anything else reaches `.claude/hookline.json`.
  const changes = changesOf(workspace).filter(({ path }) => fixed.some(({ fix }) => Object.hasOwn(fix.files, path)));
  writeChanges(root, changes);

  const project = { ...read, workspace };
  const notes = [...notesOn(project), ...gapNotes(project, gaps())];
  if (options.json) {
    const findings = left.map((problem) => findingOf(project, problem));
    printJson({ findings, fixed: fixed.map((problem) => findingOf(project, problem)), notes });
  } else {
    notes.forEach(note);
    for (const problem of left) printProblem(project, problem);
    for (const { file, line, fix } of fixed)
      print(paint("green", "Fixed"), ` ${shownPath(root, fileIn(project, file))}:${line}: ${fix.title}`);
    print(paint("bold", summaryOf(project, left)));
  }
  return left.some(({ severity }) => severity === "error") ? EXIT.failed : EXIT.ok;
}
