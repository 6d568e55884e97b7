import type { Process } from "../../process";
import { toBytes, toText } from "@/lib/shell/bytes";
import type { FileSystem } from "../../types";
import { absolutePath } from "../../paths";
import { isOlder } from "../../platform/difference";
import { platformOf } from "../../platform/platforms";
import { tooNewFor } from "./newer-syntax";

/** jq reads `~/.jq` before every program. In 1.8 these became stricter, and offsets ceased to count bytes. */
const BEFORE_1_8 = `
def _strict_ltrimstr($x): ltrimstr($x);
def _strict_rtrimstr($x): rtrimstr($x);
def _strict_tonumber: tonumber;
def ltrimstr($x): _strict_ltrimstr($x)? // .;
def rtrimstr($x): _strict_rtrimstr($x)? // .;
def tonumber: if type == "string" then trim end | _strict_tonumber;
def _strict_limit($n; f): limit($n; f);
def limit($n; f): if $n < 0 then f else _strict_limit($n; f) end;
def last(f): reduce f as $item (null; $item);
def _character_indices($x): indices($x);
def indices($x):
  if type == "string" then [.[:_character_indices($x)[]] | utf8bytelength] else _character_indices($x) end;
def index($x): indices($x) | .[0];
def rindex($x): indices($x) | .[-1:][0];
`;
const BEFORE_1_7 = `
def limit($n; f): if $n < 0 then f else _strict_limit([$n, 1] | max; f) end;
def nth($n; f): if $n < 0 then error("nth doesn't support negative indices") else last(limit($n + 1; f)) end;
def leaf_paths: paths(scalars);
def recurse_down: recurse;
def scalars_or_empty: select((type != "array" and type != "object") or length == 0);
`;
const PRELUDES = { "1.6": toBytes(BEFORE_1_8 + BEFORE_1_7), "1.7": toBytes(BEFORE_1_8) };
/** How many words follow each option. */
const VALUES = new Map(
  Object.entries({ "--arg": 2, "--argjson": 2, "--slurpfile": 2, "--rawfile": 2, "--indent": 1, "-L": 1 }),
);
const USAGE = 2;
const COMPILE_ERROR = 3;
const NO_RESULT = 4;
const RUNTIME_ERROR = 5;

function filterOf({ argv, cwd, system }: Process): string {
  let at = 1;
  while (/^-[-A-Za-z]/.test(argv[at] ?? "")) at += 1 + (VALUES.get(argv[at] ?? "") ?? 0);
  const word = argv[at] ?? "";
  if (!argv.some((option) => /^(-[a-zA-Z]*f[a-zA-Z]*|--from-file)$/.test(option))) return word;
  const path = absolutePath(cwd, word);
  return system.fs.stat(path)?.kind === "file" && !system.fs.stat(path)?.special ? system.fs.readText(path) : "";
}

/** The exit code, where this release would stop before it read any input. */
function earlyExit(process: Process, version: string): number | undefined {
  const { argv, stdout, stderr, system } = process;
  if (argv[1] === "--version" || argv[1] === "-V") {
    stdout.write(`jq-${version}\n`);
    return 0;
  }
  if (isOlder(version, "1.7") && argv.includes("--raw-output0")) {
    system.differ({
      id: "jq:--raw-output0",
      reason: "`--raw-output0` needs jq 1.7.",
      portable: 'Use `-j`, and add `"\\u0000"`.',
    });
    stderr.write("jq: Unknown option --raw-output0\n");
    return USAGE;
  }
  const newer = tooNewFor(version, filterOf(process));
  if (!newer) return undefined;
  const { complaint, ...difference } = newer;
  system.differ(difference);
  stderr.write(`jq: error: ${complaint} at <top-level>, line 1:\n${filterOf(process)}\njq: 1 compile error\n`);
  return COMPILE_ERROR;
}

/** The wasm build is jq 1.8. Where that differs in ways that hooks run into, this gives the answers of the platform's. */
export function runAsInstalledJq(process: Process, run: (process: Process) => number): number {
  const { stdin, stderr, system, env } = process;
  const version = platformOf(system.setup.environment).versions.jq;
  const early = earlyExit(process, version);
  if (early !== undefined) return early;
  const release = isOlder(version, "1.7") ? "1.6" : "1.7";
  const prelude = PRELUDES[release];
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
      isPrelude(path) ? { kind: "file", mode: 0o644, size: prelude.length, modifiedMs: 0 } : system.fs.stat(path),
    read: (path) => (isPrelude(path) ? prelude : noted(system.fs.read(path))),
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

  if (release !== "1.6") return status;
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
