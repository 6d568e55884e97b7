import { asSystemError } from "@/lib/machine/fs/errors";
import type { Process, System } from "@/lib/machine/process";
import { absolutePath, baseName, homeOf, parentFolder, resolvePath } from "../paths";
import { platformOf } from "../platform/platforms";
import { isOlder } from "../platform/difference";

const VERSION = "0.9.0";
const OLDEST_PYTHON = "3.9";
const FAILURE = 2;
const TAKES_VALUE = new Set(
  `-p --python -w --with --with-requirements --with-editable --project --directory --package --extra --group --env-file
  --index --index-url --default-index --cache-dir --config-file --color --python-preference --exclude-newer`.split(
    /\s+/,
  ),
);
const INLINE_METADATA = /^# \/\/\/ script\r?\n(?:#.*\r?\n)*?# \/\/\/\r?$/m;
/** The packages that `_packages.py` stands in for, where a list of requirements names them. */
const KNOWN_PACKAGE = /(?<=^|["',])(pyyaml|python-dotenv)(?![\w-])/gm;
const REQUIRED_PYTHON = /requires-python\s*=\s*["']([^"']+)/;
const ERRNO_NUMBERS: Record<string, number> = { ENOENT: 2, EACCES: 13 };

/** uv takes the machine's Python where that will do, and else fetches one. Null stands for the newest. */
export function requestedVersion(request: string, installed: string): string | null {
  const [, atLeast, version] = /(>=?|~=)?\s*(3\.\d+)/.exec(request) ?? [];
  if (!version) return installed;
  if (atLeast) return isOlder(installed, version) ? null : installed;
  return isOlder(version, OLDEST_PYTHON) || installed.startsWith(`${version}.`) ? installed : `${version}.0`;
}

/** Moves the leading options of `words` into `options`, and returns the words that are left. */
function takeOptions(words: string[], options: Map<string, string>): string[] {
  const [word, ...rest] = words;
  if (word === "--") return rest;
  if (word === undefined || word === "-" || !word.startsWith("-")) return words;
  const [name = "", value] = word.split(/=(.*)/s);
  options.set(name, value ?? (TAKES_VALUE.has(name) ? rest.shift() : "") ?? "");
  return takeOptions(rest, options);
}

/** uv links the interpreter into a cached virtual environment, and puts that first on PATH. */
function makeEnvironment({ fs, setup }: System, name: string, requirements: string): string {
  const folder = `${homeOf(setup.environment)}/.cache/uv/environments-v2/${name}`;
  fs.makeDirectory(`${folder}/bin`, { recursive: true });
  for (const [packageName] of requirements.toLowerCase().matchAll(KNOWN_PACKAGE))
    fs.makeDirectory(`${folder}/packages/${packageName}`, { recursive: true });
  for (const link of [`${folder}/bin/python`, `${folder}/bin/python3`]) {
    if (!fs.stat(link, { followLinks: false })) fs.symlink(platformOf(setup.environment).python, link);
  }
  return folder;
}

async function run(process: Process, words: string[], options: Map<string, string>): Promise<number> {
  const { system, stdin, stdout, stderr } = process;
  const [target = ""] = words;
  const has = (...names: string[]): boolean => names.some((name) => options.has(name));
  const cwd = resolvePath(process.cwd, options.get("--directory") ?? "");
  const path = absolutePath(cwd, target);
  const isFile = system.fs.stat(path)?.kind === "file";
  const isScript = has("-s", "--script") || target === "-" || (isFile && /\.pyw?$/.test(target));
  const metadata = isScript && isFile ? INLINE_METADATA.exec(system.fs.readText(path))?.[0] : undefined;
  const inProject = !has("--no-project") && system.fs.stat(`${cwd}/pyproject.toml`) !== undefined;

  const env: Process["env"] = { ...process.env, UV: "/usr/bin/uv" };
  env.UV_RUN_RECURSION_DEPTH = String(Number(env.UV_RUN_RECURSION_DEPTH ?? 0) + 1);
  const project = inProject ? system.fs.readText(`${cwd}/pyproject.toml`) : "";
  const wanted = options.get("-p") ?? options.get("--python") ?? REQUIRED_PYTHON.exec(metadata ?? project)?.[1];
  if (wanted) env.UV_PYTHON = wanted;
  let { python } = platformOf(system.setup.environment);
  if (metadata || inProject || has("-w", "--with", "--isolated")) {
    const declared = metadata ?? project;
    const requirements = [declared, options.get("-w"), options.get("--with")].join("\n");
    env.VIRTUAL_ENV = makeEnvironment(system, baseName(metadata ? path : cwd).replace(/\.py$/, ""), requirements);
    python = `${env.VIRTUAL_ENV}/bin/python3`;
  }
  env.PATH = `${parentFolder(python)}:${env.PATH ?? ""}`;
  if (has("--env-file")) system.caveat({ message: "The playground's uv does not read `--env-file`." });

  const argv = has("-m", "--module") ? [python, "-m", ...words] : isScript ? [python, ...words] : words;
  try {
    return await system.spawn({ argv, cwd, env, stdin, stdout, stderr });
  } catch (error) {
    const { code, message } = asSystemError(error);
    stderr.write(`error: Failed to spawn: \`${target}\`\n  Caused by: ${message} (os error ${ERRNO_NUMBERS[code]})\n`);
    return FAILURE;
  }
}

export function uv(process: Process): number | Promise<number> {
  const { argv, system, stdout, stderr } = process;
  const options = new Map<string, string>();
  const [subcommand, ...rest] = takeOptions(argv.slice(1), options);
  if (options.has("--version") || options.has("-V")) {
    stdout.write(`uv ${VERSION}\n`);
    return 0;
  }
  if (subcommand !== "run") {
    const message = "The playground's uv knows only `uv run`. Script this command's reply to see what happens then.";
    system.caveat({ message, program: argv });
    stderr.write(`error: \`uv ${subcommand ?? ""}\` is not available in the playground\n`);
    return FAILURE;
  }
  const words = takeOptions(rest, options);
  if (words.length > 0) return run(process, words, options);
  stdout.write("Provide a command or script to invoke with `uv run <command>` or `uv run <script>.py`.\n");
  return FAILURE;
}
