// Shared by Hookline's hooks: questions about the world around a payload.
//
//   variable(name)                   an environment variable, or ""
//   currentBranch(payload)           the branch that is checked out
//   fileIsTracked(payload)           whether git tracks the payload's file
//   fileIsOn(payload, ...branches)   whether one of these branches has the file, here or on origin
//   filesChanged(payload)            whether Claude has changed a file since the last prompt
//   outputOf(payload, command)       what the command prints
//   succeeds(payload, command)       whether the command exits with 0
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

const FILE_TOOLS = ["Edit", "MultiEdit", "Write", "NotebookEdit"];

const fileOf = ({ tool_input: input, file_path }) =>
  String(input?.file_path ?? input?.notebook_path ?? file_path ?? "");
const trimmed = (text) => (typeof text === "string" ? text.replace(/\n+$/, "") : "");

function run(payload, program, ...args) {
  const env = { ...process.env, FILE: fileOf(payload) };
  return spawnSync(program, args, { cwd: payload.cwd, env, encoding: "utf8", maxBuffer: Infinity });
}

const git = (payload, ...args) => trimmed(run(payload, "git", ...args).stdout);

export const variable = (name) => trimmed(process.env[name]);

export const currentBranch = (payload) => git(payload, "branch", "--show-current");

export function fileIsTracked(payload) {
  const file = fileOf(payload);
  return file !== "" && git(payload, "ls-files", "--", `:(literal)${file}`) !== "";
}

export function fileIsOn(payload, ...branches) {
  const file = fileOf(payload);
  const wanted = branches.flatMap((branch) => [`refs/heads/${branch}`, `refs/remotes/origin/${branch}`]);
  const refs = git(payload, "for-each-ref", "--format=%(refname)", ...wanted).split("\n");
  return file !== "" && refs.some((ref) => ref && git(payload, "ls-tree", "--name-only", ref, "--", file));
}

function rowOf(line) {
  try {
    return JSON.parse(line) ?? {};
  } catch {
    return {}; // The last line may be half written.
  }
}

/** When it began, and the blocks of its messages. */
function thisTurn(transcript) {
  const blocks = [];
  for (const line of readFileSync(transcript, "utf8").split("\n").reverse()) {
    const row = rowOf(line);
    const own = Array.isArray(row.message?.content) ? row.message.content : [];
    const isTyped = row.type === "user" && !row.isMeta && !row.isCompactSummary;
    if (isTyped && !own.some(({ type }) => type === "tool_result"))
      return { start: Date.parse(`${row.timestamp?.slice(0, 19)}Z`) || 0, blocks };
    blocks.push(...own);
  }
  return { start: 0, blocks };
}

export function filesChanged(payload) {
  const { start = 0, blocks } = existsSync(payload.transcript_path ?? "") ? thisTurn(payload.transcript_path) : {};
  if (blocks) {
    const calls = blocks.filter(({ type }) => type === "tool_use");
    const edits = new Set(calls.filter(({ name }) => FILE_TOOLS.includes(name)).map(({ id }) => id));
    if (blocks.some((block) => edits.has(block.tool_use_id) && !block.is_error)) return true;
    if (calls.length === 0) return false;
  }

  // A command leaves no record of what it wrote, so look for an uncommitted change that is newer than the prompt.
  const root = git(payload, "rev-parse", "--show-toplevel");
  if (!root) return false;
  const changed = git(payload, "-C", root, "diff", "--name-only", "-z", "HEAD");
  const added = git(payload, "-C", root, "ls-files", "-z", "--others", "--exclude-standard");
  const names = (changed + added).split("\0").filter(Boolean);
  return names.some((name) => {
    let path = join(root, name);
    while (!existsSync(path)) path = dirname(path); // Deleting a file changes its folder.
    return statSync(path).mtimeMs >= start;
  });
}

export const outputOf = (payload, command) => trimmed(run(payload, "sh", "-c", command).stdout);

export const succeeds = (payload, command) => run(payload, "sh", "-c", command).status === 0;
