import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { DEFAULT_ENVIRONMENT } from "@/lib/workspace/defaults";
import { createMachine } from "../../machine";
import { nodeHost } from "../../node-host";

const INPUT = '{"tool_name":"Bash","tool_input":{"command":"rm -rf tmp/x\\necho \\"a\\""}}\nsecond line\n';

export const SHELLS = { bash: ["bash"], dash: ["dash"], posix: ["bash", "--posix"] };

/** Each line of the file is one script, with `⏎` for its line breaks and `␍` for carriage returns. */
export function idioms(name: string) {
  const lines = readFileSync(new URL(`idioms/${name}.txt`, import.meta.url), "utf8").split("\n");
  return lines
    .filter((line) => line && !line.startsWith("# "))
    .map((line) => `${line.replaceAll("⏎", "\n").replaceAll("␍", "\r")}\n`);
}

/** Runs a script in this computer's shell and in ours, in a folder of the same name and with pipes for streams. */
export async function runInBoth(shell: string[], script: string) {
  const root = realpathSync(mkdtempSync(`${tmpdir()}/idiom-`));
  const folder = `${root}/project`;
  const env = { HOME: root, TMPDIR: root, GIT_CEILING_DIRECTORIES: root, PATH: "/usr/bin:/bin", LANG: "C.UTF-8" };
  mkdirSync(folder);
  const wrapper = `printf %s "$0" | { { ${shell.join(" ")} hook.sh one "two words"; echo "[exit $?]"; } 2>&1 >&3 3>&- | cat >&2; } 3>&1 | cat`;
  const args = ["-c", wrapper, INPUT];
  writeFileSync(`${folder}/hook.sh`, script);
  const real = spawnSync("dash", args, { cwd: folder, env, encoding: "utf8", timeout: 20_000 });
  rmSync(root, { recursive: true, force: true });

  const environment = { ...DEFAULT_ENVIRONMENT, projectDir: folder, git: null };
  const machine = createMachine({ files: { "hook.sh": { text: script } }, environment }, nodeHost);
  const ours = await machine.run({ argv: ["dash", ...args], cwd: folder, env, stdin: "", timeoutSeconds: 60 });
  return {
    real: { stdout: real.stdout, stderr: real.stderr },
    ours: { stdout: ours.stdout, stderr: ours.stderr },
    caveats: ours.caveats,
  };
}
