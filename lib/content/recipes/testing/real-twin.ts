// Plays a scenario in the engine, and compares each of its hooks with a recorded run under the real interpreter. Tool calls are never run for real.
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import { expect } from "vitest";
import { createMachine } from "@/lib/machine/machine";
import { nodeHost } from "@/lib/machine/node-host";
import { simulate } from "@/lib/claude/session/simulate";
import { toText } from "@/lib/shell/bytes";
import { shellQuote } from "@/lib/shell/quote";
import { HOME } from "@/lib/machine/paths";
import { DEBIAN_PATH, FOLDER, inRealFolder, readReal, writeReal } from "@/lib/machine/testing/real-folder";
import { recorded } from "@/lib/machine/testing/recorded";

const MIRRORED = [HOME, "/tmp"];
const GIT = "git -c user.name=dev -c user.email=dev@example.com";
// `uv run --script FILE` with no dependencies is the same as running the file.
const UV = '#!/bin/sh\nexec python3 "$3"\n';

/** The machine's files and folders, parents first. A folder has no text. */
function entriesUnder(virtual, path) {
  const { kind, mode } = virtual.stat(path);
  if (kind !== "directory") return [{ path, mode, text: toText(virtual.read(path)) }];
  const names = virtual.list(path).filter((name) => name !== ".git");
  return [{ path }, ...names.flatMap((name) => entriesUnder(virtual, `${path}/${name}`))];
}

function installStandIns(root, programs) {
  writeReal(`${root}/bin/uv`, UV, 0o755);
  for (const { command, exitCode, stdout = "" } of programs) {
    const body = `printf '%s\\0' "\${0##*/}" "$@" >> ${shellQuote(`${root}/calls`)}; printf %s ${shellQuote(stdout)}; exit ${exitCode}`;
    writeReal(`${root}/bin/${command.split(" ")[0]}`, `#!/bin/sh\n${body}\n`, 0o755);
  }
}

function initRepository(cwd, { branch, dirty }, env) {
  const excluded = dirty.map(({ path }) => shellQuote(`:!${path}`)).join(" ");
  const script = `git init -qb ${shellQuote(branch)} && git add -- . ${excluded} && ${GIT} commit -qm init`;
  execFileSync("sh", ["-c", script], { cwd, env });
}

function filesUnder(root) {
  const files = MIRRORED.flatMap((top) =>
    Object.entries(readReal(root + top)).map(([path, text]) => [`${top}/${path}`, text]),
  );
  return new Map(files.filter(([path]) => !path.includes("/.git/")));
}

function runForReal(entries, environment, request, root) {
  const moved = (text) => text.replaceAll(HOME, root + HOME);
  const env = {
    ...JSON.parse(moved(JSON.stringify(request.env))),
    HOME: root + HOME,
    TMPDIR: `${root}/tmp`,
    PATH: `${root}/bin:${DEBIAN_PATH}`,
    LANG: "C.UTF-8",
    GIT_CEILING_DIRECTORIES: root,
  };
  for (const { path, text, mode } of entries) {
    if (text === undefined) fs.mkdirSync(root + path, { recursive: true });
    else writeReal(root + path, text, mode);
  }
  installStandIns(root, environment.programs);
  if (environment.git) initRepository(root + environment.projectDir, environment.git, env);
  writeReal(`${root}/calls`, "");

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
function comparable(result) {
  return JSON.parse(
    JSON.stringify(result)
      .replaceAll(FOLDER, "")
      .replace(/\d{4}-?\d\d-?\d\dT[\d:]+Z/g, "TIME"),
  );
}

/** Variables and transcripts count only where a script names them, so that a change to the engine outdates few answers. */
function questionOf(entries, { programs, git }, { argv, cwd, env, stdin }) {
  const own = entries.filter(({ path }) => !path.startsWith(`${HOME}/.claude/projects`));
  const source = JSON.stringify([argv, own]);
  const variables = Object.entries(env).filter(([name]) => source.includes(name));
  return comparable([source.includes("transcript_path") ? entries : own, programs, git, argv, cwd, variables, stdin]);
}

function realRun({ environment }, virtual, request) {
  const entries = MIRRORED.flatMap((top) => entriesUnder(virtual, top));
  return recorded(questionOf(entries, environment, request), () =>
    comparable(inRealFolder((root) => runForReal(entries, environment, request, root))),
  );
}

/** Fails if any hook's exit code, output, program calls or files differ. */
export async function playTwice(workspace, scenario) {
  const machine = createMachine(workspace, nodeHost);
  const pairs = [];
  async function run(request) {
    if (!request.stdin.includes('"hook_event_name"')) return machine.run(request);
    const real = realRun(workspace, machine.fs, request);
    const result = await machine.run(request);
    pairs.push([comparable(inMachine(result)), real]);
    return result;
  }
  const trace = await simulate(workspace, scenario, { ...machine, run });
  for (const [simulated, real] of pairs) expect(simulated).toEqual(real);
  return { trace, realRuns: pairs.map(([, real]) => real) };
}
