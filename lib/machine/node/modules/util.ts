import { withCode, type Callback, type Runtime } from "../runtime";
import { format, inspect } from "./format";

export const PROMISIFIED = Symbol.for("nodejs.util.promisify.custom");

function promisify(original: Callback & { [PROMISIFIED]?: Callback }): Callback {
  return (
    original[PROMISIFIED] ??
    function (this: unknown, ...parameters) {
      return new Promise((resolve, reject) => {
        original.call(this, ...parameters, (error: unknown, value: unknown) =>
          error ? reject(error) : resolve(value),
        );
      });
    }
  );
}

function isDeepStrictEqual(a: unknown, b: unknown): boolean {
  const whole = { depth: Infinity, sorted: true, maxArrayLength: Infinity, maxStringLength: Infinity };
  return inspect(a, whole) === inspect(b, whole);
}

interface OptionSpec {
  type: "string" | "boolean";
  short?: string;
  multiple?: boolean;
  default?: unknown;
}

interface ArgumentSpec {
  args?: string[];
  options?: Record<string, OptionSpec>;
  strict?: boolean;
  allowPositionals?: boolean;
}

function parseArgs(words: string[], { options = {}, strict = true, allowPositionals = !strict }: ArgumentSpec): object {
  const values: Record<string, unknown> = Object.create(null);
  const positionals: string[] = [];
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    if (word === "--" || !/^-./.test(word)) {
      positionals.push(...(word === "--" ? words.splice(0) : [word]));
      continue;
    }
    const [flag = "", inline] = word.split(/=(.*)/s);
    const known = Object.entries(options).find(([name, { short }]) => flag === `--${name}` || flag === `-${short}`);
    if (!known && strict) throw withCode(new TypeError(`Unknown option '${flag}'`), "ERR_PARSE_ARGS_UNKNOWN_OPTION");
    const [name, spec] = known ?? [flag.replace(/^--?/, "")];
    const value = inline ?? (spec?.type === "string" ? words.shift() : true);
    values[name] = spec?.multiple ? [...((values[name] as unknown[] | undefined) ?? []), value] : value;
  }
  if (positionals.length > 0 && !allowPositionals) {
    const message = `Unexpected argument '${positionals[0]}'. This command does not take positional arguments`;
    throw withCode(new TypeError(message), "ERR_PARSE_ARGS_UNEXPECTED_POSITIONAL");
  }
  for (const [name, spec] of Object.entries(options)) if ("default" in spec) values[name] ??= spec.default;
  return { values, positionals };
}

export function createUtil({ command }: Runtime): object {
  return {
    format,
    inspect,
    promisify,
    isDeepStrictEqual,
    TextDecoder,
    TextEncoder,
    parseArgs: (spec: ArgumentSpec = {}) => parseArgs([...(spec.args ?? command.parameters)], spec),
  };
}

export function createAssert(): object {
  function check(holds: unknown, message: string | Error = "The expression evaluated to a falsy value"): void {
    if (holds) return;
    throw message instanceof Error
      ? message
      : withCode(new Error(message), "ERR_ASSERTION", { name: "AssertionError" });
  }
  const comparing =
    (same: (a: unknown, b: unknown) => boolean, relation: string) =>
    (actual: unknown, expected: unknown, message?: string): void =>
      check(same(actual, expected), message ?? `${inspect(actual)} ${relation} ${inspect(expected)}`);

  return Object.assign((holds: unknown, message?: string) => check(holds, message), {
    ok: check,
    fail: (message = "Failed") => check(false, message),
    equal: comparing((a, b) => a == b, "=="),
    strictEqual: comparing(Object.is, "!=="),
    notStrictEqual: comparing((a, b) => !Object.is(a, b), "==="),
    deepStrictEqual: comparing(isDeepStrictEqual, "differs from"),
  });
}
