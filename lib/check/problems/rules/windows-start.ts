import { textOf } from "@/lib/claude/protocol/json";
import { powerShellDifferences } from "@/lib/claude/session/handlers/shell-choice";
import { baseName } from "@/lib/machine/paths";
import type { Difference } from "@/lib/machine/platform/difference";
import { windowsSwitches } from "@/lib/machine/platform/windows-choice";
import { WINDOWS_DIFFERENCES } from "@/lib/machine/platform/windows-differences";
import { needsShell } from "@/lib/machine/programs/windows/startable";
import { shebangOf } from "@/lib/workspace/code/language";
import type { Workspace } from "@/lib/workspace/format";
import { atField, eventFor, inSource, type Draft, type HookCheck, type Place } from "../draft";
import type { Hook } from "../hook";

const { script, storeStub } = WINDOWS_DIFFERENCES;

/** These hold for every Python hook or every script, so they are told only to a team that has said it uses Windows. */
export function isWorthTelling({ id }: Difference, { environment, tests }: Workspace): boolean {
  const environments = [environment, ...tests.map((test) => test.environment ?? {})];
  const hasWindows = environments.some(({ platform, windows }) => platform === "windows" || windows !== undefined);
  return hasWindows || (id !== storeStub.id && id !== script.id);
}

function startFaults(hook: Hook): [Difference, Place][] {
  const { handler, launches, sources, workspace } = hook;
  const { windows } = workspace.environment;
  const command = textOf(handler.command);
  const stub = windowsSwitches(windows).storeStub ? [storeStub] : [];
  const atCommand = (difference: Difference): [Difference, Place] => [difference, atField(hook, "command")];
  if (Array.isArray(handler.args))
    return (baseName(command) === "python3" ? stub : [needsShell(command) ?? []].flat()).map(atCommand);

  const inPowerShell = powerShellDifferences(handler, { platform: "windows", windows });
  if (inPowerShell.length > 0) return inPowerShell.map(atCommand);
  return launches.flatMap(({ path, interpreter }) => {
    const source = sources.find(({ file }) => file === path);
    const startsPython3 = source && !interpreter && /\benv +(-S +)?python3(\s|$)/.test(shebangOf(source.text) ?? "");
    return startsPython3 ? stub.map((each): [Difference, Place] => [each, inSource(source, 0)]) : [];
  });
}

/** What keeps a hook from starting on Windows. `portability` reads the lines of one that has started. */
export const windowsStart: HookCheck = (hook) => {
  const { workspace, handler } = hook;
  if (handler.type !== "command") return [];
  const isOwn = workspace.environment.platform === "windows";
  return startFaults(hook)
    .filter(([difference]) => isWorthTelling(difference, workspace))
    .map(([{ id, reason, portable }, place]): Draft => ({
      rule: "differs-between-machines",
      severity: isOwn ? "warning" : "hint",
      ...place,
      title: reason.replace(/\.$/, ""),
      consequence: `On Windows the hook does not start as it does elsewhere. ${portable}`,
      demo: () => ({ scenario: eventFor(hook), environment: isOwn ? undefined : { platform: "windows" } }),
      symptom: ({ differences }) => differences?.some((met) => met.id === id) ?? false,
    }));
};
