// Plays a scenario in the engine, and runs each of its hooks a second time under the real interpreter. Tool calls are never run for real.
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { createMachine } from "@/lib/machine/machine";
import { nodeHost } from "@/lib/machine/node-host";
import { simulate } from "@/lib/claude/session/simulate";
import { shellQuote } from "@/lib/shell/quote";
import { HOME } from "@/lib/machine/paths";

const MIRRORED = [HOME, "/tmp"];
const GIT = "git -c user.name=dev -c user.email=dev@example.com";
// `uv run --script FILE` with no dependencies is the same as running the file.
// The interpreter is named in full, since a version manager's shim would put its own programs before the stand-ins.
const PYTHON = execFileSync("python3", ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" }).trim();
const UV = `#!/bin/sh\nexec ${shellQuote(PYTHON)} "$3"\n`;

function write(path, content, mode = 0o644) {
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.writeFileSync(path, content, { mode });
}

function copyOut(virtual, path, root) {
  const { kind, mode } = virtual.stat(path);
  if (kind !== "directory") return write(root + path, virtual.read(path), mode);
  fs.mkdirSync(root + path, { recursive: true });
  for (const name of virtual.list(path)) if (name !== ".git") copyOut(virtual, `${path}/${name}`, root);
}

function installStandIns(root, programs) {
  write(`${root}/bin/uv`, UV, 0o755);
  for (const { command, exitCode, stdout = "" } of programs) {
    const body = `printf '%s\\0' "\${0##*/}" "$@" >> ${shellQuote(`${root}/calls`)}; printf %s ${shellQuote(stdout)}; exit ${exitCode}`;
    write(`${root}/bin/${command.split(" ")[0]}`, `#!/bin/sh\n${body}\n`, 0o755);
  }
}

function initRepository(cwd, { branch, dirty }, env) {
  const excluded = dirty.map(({ path }) => shellQuote(`:!${path}`)).join(" ");
  const script = `git init -qb ${shellQuote(branch)} && git add -- . ${excluded} && ${GIT} commit -qm init`;
  execFileSync("sh", ["-c", script], { cwd, env });
}

function filesUnder(root) {
  const paths = MIRRORED.flatMap((top) =>
    fs.readdirSync(root + top, { recursive: true }).map((name) => `${top}/${name}`),
  );
  const files = paths.filter((path) => !path.includes("/.git/") && fs.statSync(root + path).isFile());
  return new Map(files.map((path) => [path, fs.readFileSync(root + path, "utf8")]));
}

function runForReal(virtual, environment, request, root) {
  const moved = (text) => text.replaceAll(HOME, root + HOME);
  const env = {
    ...JSON.parse(moved(JSON.stringify(request.env))),
    HOME: root + HOME,
    TMPDIR: `${root}/tmp`,
    PATH: `${root}/bin:${process.env.PATH}`,
    LANG: "C.UTF-8",
    GIT_CEILING_DIRECTORIES: root,
  };
  for (const top of MIRRORED) copyOut(virtual, top, root);
  installStandIns(root, environment.programs);
  if (environment.git) initRepository(root + environment.projectDir, environment.git, env);
  write(`${root}/calls`, "");

  const before = filesUnder(root);
  const [program, ...words] = request.argv.map(moved);
  const { status, stdout, stderr } = spawnSync(program, words, {
    cwd: root + request.cwd,
    env,
    input: moved(request.stdin),
    encoding: "utf8",
  });
  const after = filesUnder(root);
  const changed = [...new Set([...before.keys(), ...after.keys()])].filter(
    (path) => before.get(path) !== after.get(path),
  );
  return {
    exitCode: status,
    stdout,
    stderr,
    calls: fs.readFileSync(`${root}/calls`, "utf8").split("\0").slice(0, -1),
    files: Object.fromEntries(changed.map((path) => [path, after.get(path)])),
  };
}

function inMachine({ exitCode, stdout, stderr, programCalls, changedFiles }) {
  const changed = changedFiles.filter(({ before, after }) => before !== after);
  return {
    exitCode,
    stdout,
    stderr,
    calls: programCalls.flatMap(({ argv }) => argv),
    files: Object.fromEntries(changed.map(({ path, after }) => [path, after])),
  };
}

/** Without what must differ: the folder and the time of day. */
function comparable(result, root) {
  return JSON.parse(
    JSON.stringify(result)
      .replaceAll(root, "")
      .replace(/\d{4}-?\d\d-?\d\dT[\d:]+Z/g, "TIME"),
  );
}

/** Fails if any hook's exit code, output, program calls or files differ. */
export async function playTwice(workspace, scenario) {
  const machine = createMachine(workspace, nodeHost);
  const pairs = [];
  async function run(request) {
    if (!request.stdin.includes('"hook_event_name"')) return machine.run(request);
    const root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "recipe-")));
    try {
      const real = runForReal(machine.fs, workspace.environment, request, root);
      const result = await machine.run(request);
      pairs.push([comparable(inMachine(result), root), comparable(real, root)]);
      return result;
    } finally {
      fs.rmSync(root, { recursive: true });
    }
  }
  const trace = await simulate(workspace, scenario, { ...machine, run });
  for (const [simulated, real] of pairs) expect(simulated).toEqual(real);
  return { trace, realRuns: pairs.map(([, real]) => real) };
}
