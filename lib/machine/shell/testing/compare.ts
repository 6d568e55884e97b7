import { spawnSync } from "node:child_process";
import { onTestFinished, vi } from "vitest";
import { DEFAULT_ENVIRONMENT } from "@/lib/workspace/defaults";
import { createMachine } from "../../machine";
import { nodeHost } from "../../node-host";
import { namedCases } from "../../testing/named-cases";
import { FOLDER, inRealFolder, writeReal } from "../../testing/real-folder";
import { recorded } from "../../testing/recorded";

const INPUT = '{"tool_name":"Bash","tool_input":{"command":"rm -rf tmp/x\\necho \\"a\\""}}\nsecond line\n';

export const SHELLS = { bash: ["bash"], dash: ["dash"], posix: ["bash", "--posix"] };

/** The named scripts in `idioms/NAME.txt` beside a module. `␍` stands for a carriage return. */
export function idioms(name: string, beside = import.meta.url) {
  const cases = namedCases(new URL(`idioms/${name}.txt`, beside));
  return cases.map(([title, text]) => [title, text.replace(/\n*$/, "\n").replaceAll("␍", "\r")]);
}

/** Starts `hook.sh` with pipes for streams, and prints its exit code. */
function launch(shell: string[], root: string) {
  const wrapper = `printf %s "$0" | { { ${shell.join(" ")} hook.sh one "two words"; echo "[exit $?]"; } 2>&1 >&3 3>&- | cat >&2; } 3>&1 | cat`;
  const env = { HOME: root, TMPDIR: root, GIT_CEILING_DIRECTORIES: root, PATH: "/usr/bin:/bin", LANG: "C.UTF-8" };
  return { argv: ["dash", "-c", wrapper, INPUT], cwd: `${root}/project`, env };
}

export function runInMachine(shell: string[], script: string) {
  const request = launch(shell, FOLDER);
  const environment = { ...DEFAULT_ENVIRONMENT, projectDir: request.cwd, git: null };
  const machine = createMachine({ files: { "hook.sh": { text: script } }, environment }, nodeHost);
  return machine.run({ ...request, stdin: "", timeoutSeconds: 60 });
}

function runForReal(shell: string[], script: string) {
  return inRealFolder((root) => {
    const { argv, cwd, env } = launch(shell, root);
    writeReal(`${cwd}/hook.sh`, script);
    const at = /\bdate /.test(script) ? new Date() : undefined;
    const { stdout, stderr } = spawnSync(argv[0], argv.slice(1), { cwd, env, encoding: "utf8", timeout: 20_000 });
    return { at, stdout, stderr };
  });
}

/** Runs a script in our shell, beside the real one's answer. One that asks for the date runs at the time of that answer. */
export async function runInBoth(shell: string[], script: string) {
  const { at, ...real } = recorded([launch(shell, FOLDER), script], () => runForReal(shell, script));
  if (at) {
    vi.setSystemTime(at);
    onTestFinished(() => void vi.useRealTimers());
  }
  const { stdout, stderr, caveats } = await runInMachine(shell, script);
  return { real, ours: { stdout, stderr }, caveats };
}
