import { textOf } from "@/lib/claude/protocol/json";
import type { Difference } from "@/lib/machine/platform/difference";
import { platformOf } from "@/lib/machine/platform/platforms";
import { WINDOWS_DIFFERENCES } from "@/lib/machine/platform/windows-differences";
import type { PlatformChoice } from "@/lib/machine/setup";

type Entry = Record<string, unknown>;

const POWERSHELL_LAUNCHER = /^\s*"?(\S*[\\/])?(pwsh|powershell)(\.exe)?"?(\s|$)/i;
const BARE_PLACEHOLDER = /\$CLAUDE_(PROJECT_DIR|PLUGIN_ROOT|PLUGIN_DATA)\b/;

/** Whether Claude Code hands the hook's command line to PowerShell. */
export function usesPowerShell({ shell, args }: Entry, choice: PlatformChoice = {}): boolean {
  return args === undefined && (shell ?? platformOf(choice).shells.forHooks) === "powershell";
}

export function isPowerShell(handler: Entry, choice: PlatformChoice = {}): boolean {
  const isLauncher = POWERSHELL_LAUNCHER.test(textOf(handler.command));
  return handler.type === "command" && (usesPowerShell(handler, choice) || isLauncher);
}

/** What PowerShell makes of a hook that was written for another shell. */
export function powerShellDifferences(handler: Entry, choice: PlatformChoice): Difference[] {
  if (!usesPowerShell(handler, choice)) return [];
  return [
    ...(handler.shell === undefined ? [WINDOWS_DIFFERENCES.powerShellHook] : []),
    ...(BARE_PLACEHOLDER.test(textOf(handler.command)) ? [WINDOWS_DIFFERENCES.bareVariable] : []),
  ];
}
