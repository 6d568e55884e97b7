import type { Process } from "../../process";
import { toBytes, toText } from "@/lib/shell/bytes";
import type { FileSystem } from "../../types";

/** jq reads `~/.jq` before every program. These became stricter, or went away, after the jq 1.6 that Debian has. */
const PRELUDE = toBytes(`
def _strict_ltrimstr($x): ltrimstr($x);
def _strict_rtrimstr($x): rtrimstr($x);
def _strict_tonumber: tonumber;
def ltrimstr($x): _strict_ltrimstr($x)? // .;
def rtrimstr($x): _strict_rtrimstr($x)? // .;
def tonumber: if type == "string" then trim end | _strict_tonumber;
def leaf_paths: paths(scalars);
`);
const NO_RESULT = 4;
const RUNTIME_ERROR = 5;

/** The wasm build is jq 1.8. Where that differs in ways that hooks run into, this gives the answers of jq 1.6. */
export function runAsDebianJq(process: Process, run: (process: Process) => number): number {
  const { stdin, stderr, system, env } = process;
  const isPrelude = (path: string): boolean => path === `${env.HOME}/.jq` && !system.fs.stat(path);
  let complaints = "";
  let hadInput = false;
  const noted = (bytes: Uint8Array): Uint8Array => {
    hadInput ||= bytes.some((byte) => byte > 32);
    return bytes;
  };
  const fs: FileSystem = {
    ...system.fs,
    stat: (path) =>
      isPrelude(path) ? { kind: "file", mode: 0o644, size: PRELUDE.length, modifiedMs: 0 } : system.fs.stat(path),
    read: (path) => (isPrelude(path) ? PRELUDE : noted(system.fs.read(path))),
  };
  const complain = (data: Uint8Array | string): void => {
    complaints += toText(toBytes(data));
    stderr.write(data);
  };
  const status = run({
    ...process,
    system: { ...system, fs },
    stdin: {
      kind: stdin.kind,
      read: (limit) => noted(stdin.read(limit)),
      readUntil: (delimiter) => stdin.readUntil(delimiter),
    },
    stderr: { kind: stderr.kind, write: complain },
  });

  if (status === RUNTIME_ERROR && /^jq: parse error/m.test(complaints)) return NO_RESULT;
  if (
    status !== NO_RESULT ||
    hadInput ||
    process.argv.some((word) => /^(-[a-zA-Z]*[ns][a-zA-Z]*|--null-input|--slurp)$/.test(word))
  )
    return status;
  system.caveat({
    message: "`jq -e` got no input. It then succeeds up to jq 1.6, as it did here, but fails from jq 1.7 on.",
  });
  return 0;
}
