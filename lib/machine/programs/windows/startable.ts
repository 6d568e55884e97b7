import { SystemError } from "../../fs/errors";
import { BINARY_MAGIC } from "../../install";
import { findProgram } from "../../lookup";
import { absolutePath, baseName, hasDrives, onDisk } from "../../paths";
import type { Difference } from "../../platform/difference";
import { words } from "../../platform/platform";
import { WINDOWS_DIFFERENCES } from "../../platform/windows-differences";
import type { SpawnRequest, System } from "../../process";

/** Programs that come from npm, and so have no `.exe`. */
const FROM_NPM = words(`npm npx corepack pnpm yarn tsx ts-node tsc prettier eslint biome jest vitest stylelint
  markdownlint oxlint lint-staged`);
const SHIM_PATH = /\.(cmd|bat)$|node_modules[\\/]\.bin[\\/]/i;
const SCRIPT_PATH = /\.(sh|bash|py|[cm]?[jt]s|ps1|rb|pl)$/i;

/** Why Windows cannot start this program without a shell. It needs no run, so it serves unreached hooks too. */
export function needsShell(command: string): Difference | undefined {
  if (FROM_NPM.includes(baseName(command)) || SHIM_PATH.test(command)) return WINDOWS_DIFFERENCES.shim;
  return SCRIPT_PATH.test(command) ? WINDOWS_DIFFERENCES.script : undefined;
}

/** For a start that no shell makes: that of a hook with `args`, or of a child of Node or Python. */
export function checkStartable(
  { fs, setup, differ, caveat }: Pick<System, "fs" | "setup" | "differ" | "caveat">,
  { argv: [command = ""], cwd, env }: SpawnRequest,
): void {
  if (!hasDrives(setup.environment)) return;
  const path = absolutePath(cwd, findProgram(fs, onDisk(command, setup.environment), cwd, env.PATH) ?? command);
  // Git Bash sets SHLVL, and puts its own programs on PATH for all that it starts.
  if (path === `/usr/bin/${command}` && !env.SHLVL) {
    const message = `On Windows \`${command}\` is found without a shell only if Claude Code was started from Git Bash. It was found here.`;
    caveat({ message });
  }
  const isText = fs.stat(path)?.kind === "file" && !fs.readText(path).startsWith(BINARY_MAGIC);
  const difference = needsShell(command) ?? (isText ? WINDOWS_DIFFERENCES.script : undefined);
  if (!difference) return;
  differ(difference);
  throw new SystemError(isText ? "ENOEXEC" : "ENOENT", command);
}
