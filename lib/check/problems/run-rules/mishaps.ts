import { describeMishap } from "@/lib/claude/session/handlers/mishaps";
import { baseName, stemOf, workspacePath } from "@/lib/machine/paths";
import type { RunResult } from "@/lib/machine/types";
import { atField, whenItFails, type Draft, type Place } from "../draft";
import type { Hook } from "../hook";
import { missingFile } from "../rules/needs";

const NOT_FOUND = 127;

function placeOf(hook: Hook, { file, line = 1 }: Partial<Place>): Place {
  return file ? { file: workspacePath(file, hook.workspace.environment.projectDir), line } : atField(hook, "command");
}

/** Files that were not there, and output that was lost. A file that the script quietly did without is no problem. */
export function mishapDrafts(hook: Hook, { mishaps = [], stderr, exitCode, commands }: RunResult): Draft[] {
  const { projectDir } = hook.workspace.environment;
  return mishaps.flatMap((mishap): Draft[] => {
    const { kind, subject } = mishap;
    const place = placeOf(hook, mishap);
    if (kind === "unflushed") {
      const consequence =
        "The rest was lost, and JSON that is cut short decides nothing. Set `process.exitCode` and let the script end by itself.";
      return [
        {
          rule: "exit-before-flush",
          severity: "error",
          ...place,
          title: describeMishap(mishap, projectDir),
          consequence,
        },
      ];
    }
    const isImport = /No module named|Cannot find module/.test(stderr) && stderr.includes(stemOf(subject));
    const failedAfter = exitCode !== 0 || commands.some((command) => command.exitCode === NOT_FOUND);
    const matters = isImport || stderr.includes(baseName(subject)) || (kind === "unsourced" && failedAfter);
    const path = workspacePath(subject, projectDir);
    // A script that the command starts has a problem of its own.
    if (hook.launches.some((launch) => launch.path === path)) return [];
    const verb = kind === "unsourced" ? "source" : isImport ? "import" : "open";
    return matters ? [{ ...missingFile(hook, path, verb), ...place }] : [];
  });
}

export function runawayDrafts(hook: Hook, { caveats }: RunResult): Draft[] {
  return caveats
    .filter(({ kind }) => kind === "runaway")
    .map((caveat) => ({
      rule: "never-ends",
      severity: "error",
      ...placeOf(hook, caveat),
      title: "The script does not come to an end",
      consequence: `${caveat.message} Left to run like that, ${whenItFails(hook)}.`,
    }));
}
