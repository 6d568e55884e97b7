import { findDifferences } from "@/lib/check/machines/portable/find";
import type { Finding } from "@/lib/check/machines/portable/finding";
import { remedyFor } from "@/lib/check/machines/portable/fix";
import { groupBy } from "@/lib/claude/group-by";
import { PLATFORM_BASICS, platformLabel } from "@/lib/machine/platform/names";
import { shebangOf } from "@/lib/workspace/code/language";
import type { Source } from "../code/source";
import { eventFor, inSource, type Draft, type SourceCheck } from "../draft";
import type { Hook } from "../hook";
import { isWorthTelling } from "./windows-start";

const MOST_LINES_NAMED = 5;

/** Whoever calls one of these means one system, and needs no telling that the others lack it. */
const OF_ONE_SYSTEM =
  /^program:(afplay|aplay|apt|apt-get|brew|dpkg|notify-send|open|osascript|paplay|pbcopy|say|systemctl|xclip|xdg-open)$/;

/** Whether the system's own interpreter reads the script, as against zsh, Homebrew's bash or a Python from uv. */
function runsOnStock(source: Source, hook: Hook, { id }: Finding): boolean {
  const [launch] = hook.launches.filter(({ path }) => path === source.file).concat(hook.launches);
  const entry = hook.sources.find(({ file }) => file === launch?.path) ?? source;
  const interpreter = source.inline ? "/bin/sh" : (launch?.interpreter?.value ?? shebangOf(entry.text) ?? "/bin/sh");
  if (id.startsWith("python:")) return !/\buvx?\b|venv|python3\.\d/.test(interpreter + hook.commandLine?.text);
  if (!id.startsWith("bash:")) return true;
  if (/zsh|\/opt\/|\/usr\/local\//.test(interpreter)) return false;
  return !hook.workspace.environment.homebrew || /(?<!\/usr)\/bin\/bash|\bsh\b/.test(interpreter);
}

function draftOf(source: Source, hook: Hook, uses: [Finding, ...Finding[]]): Draft {
  const [first] = uses;
  const { platform: own = "linux", homebrew } = hook.workspace.environment;
  const platforms = [...new Set(uses.map(({ platform }) => platform))];
  const { reason, portable, platform } = uses.find((use) => use.platform === own) ?? first;
  const where = new Intl.ListFormat("en-GB").format(
    platforms.map((each) => platformLabel({ platform: each, homebrew })),
  );
  const [, ...otherLines] = new Set(uses.map(({ start }) => source.lineAt(start)));
  const also = `Also on line ${otherLines.slice(0, MOST_LINES_NAMED).join(", ")}.`;
  const effect = first.isSyntax
    ? `On ${where} the script stops here with a syntax error, whichever branch it takes.`
    : `On ${where} this line does not do what it does elsewhere.`;
  const isRecorded = !PLATFORM_BASICS[platform].isFromDocumentation;
  return {
    rule: "differs-between-machines",
    hook: hook.ref,
    severity: platform === own || (hook.spec.blocks && isRecorded) ? "warning" : "hint",
    ...inSource(source, first.start),
    title: reason.replace(/\.$/, ""),
    consequence: [effect, portable, otherLines.length > 0 && also].filter(Boolean).join(" "),
    demo: () => ({ scenario: eventFor(hook), environment: platform === own ? undefined : { platform } }),
    symptom: ({ differences }) => differences?.some(({ id }) => id === first.id) ?? false,
    fix: remedyFor(source, uses),
  };
}

/** One problem for each thing that a script uses and some system lacks, however often it is used. */
export const portability: SourceCheck = (source, hooks) => {
  const hook = hooks.find(({ spec }) => spec.blocks) ?? hooks[0];
  const { environment } = hook.workspace;
  const matters = (finding: Finding): boolean =>
    (finding.platform === (environment.platform ?? "linux") || !OF_ONE_SYSTEM.test(finding.id)) &&
    !finding.isLatent &&
    runsOnStock(source, hook, finding) &&
    isWorthTelling(finding, hook.workspace);
  const byId = groupBy(findDifferences(source, environment).filter(matters), ({ id }) => id);
  return Array.from(byId.values(), (uses) => draftOf(source, hook, uses));
};
