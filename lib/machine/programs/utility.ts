import { baseName, absolutePath, onDisk } from "../paths";
import { deviceInput, EndlessInput } from "../fs/devices";
import { asSystemError, SystemError } from "../fs/errors";
import { Halt, type Input, type Process, type Program, type SpawnRequest } from "../process";
import { RegexError } from "../regex";
import { UntranslatableRegex } from "../regex/perl";
import { toText } from "@/lib/shell/bytes";
import { inputFrom } from "../streams";
import type { FileStat, FileSystem } from "../types";
import { fromByteString, splitLines } from "./lines";
import { Failure, Options, Unreproduced, type OptionSpec } from "./options";

/** In place of 2, for a failure that is ours. */
const GAVE_UP = 125;

interface UtilitySpec extends OptionSpec {
  /** The exit code for trouble. */
  failure?: number;
  /** The program reads its own arguments: every one is an operand. */
  raw?: boolean;
  /** What a failure's message starts with, when that is not the program's name. */
  label?: string;
  /** What `--version` prints, for the programs that scripts ask in order to tell GNU from BSD. */
  version?: string;
  /** The real program matches bytes, not characters, in the C locale. */
  mindsLocale?: boolean;
}

/** One run of a utility: its options, its files and its exit status so far. */
export class Call extends Options {
  readonly name: string;
  readonly fs: FileSystem;
  readonly devices: Input[] = [];
  status = 0;

  constructor(
    readonly process: Process,
    private readonly utility: UtilitySpec,
  ) {
    const [name = "", ...args] = process.argv;
    super(utility.raw ? ["--", ...args] : args, utility);
    this.name = baseName(name);
    this.fs = process.system.fs;
  }

  print(data: Uint8Array | string): void {
    this.process.stdout.write(data);
  }

  printBytes(byteString: string): void {
    this.print(fromByteString(byteString));
  }

  warn(message: string, status = this.utility.failure ?? 1): void {
    this.process.stderr.write(`${this.name}: ${message}\n`);
    this.status = status;
  }

  /** Reports a failed system call under `subject`, or silently for null, and carries on. */
  attempt(subject: string | null, action: () => unknown): boolean {
    try {
      action();
      return true;
    } catch (error) {
      const { message } = asSystemError(error);
      if (subject === null) this.status = this.utility.failure ?? 1;
      else this.warn(`${subject}: ${message}`);
      return false;
    }
  }

  path(name: string): string {
    return absolutePath(this.process.cwd, onDisk(name, this.process.system.setup.environment));
  }

  stat(name: string, followLinks = true): FileStat | undefined {
    return this.fs.stat(this.path(name), { followLinks });
  }

  existing(name: string, followLinks = true): FileStat {
    const stat = this.stat(name, followLinks);
    if (!stat) throw new SystemError("ENOENT", name);
    return stat;
  }

  open(name: string): Input {
    if (name === "-") return this.process.stdin;
    const device = deviceInput(this.path(name));
    if (device) this.devices.push(device);
    return device ?? inputFrom(this.fs.read(this.path(name)), "file");
  }

  read(name: string): Uint8Array {
    return this.open(name).read();
  }

  readText(name: string): string {
    return this.decode(this.read(name));
  }

  private decode(bytes: Uint8Array): string {
    const text = toText(bytes);
    if (text.includes("\uFFFD")) {
      this.process.system.caveat({
        message: `${this.name} read text that is not valid UTF-8, such as a character cut in half. The real one treats those bytes differently.`,
      });
    }
    const { LC_ALL, LC_CTYPE, LANG } = this.process.env;
    if (
      this.utility.mindsLocale &&
      text.length < bytes.length &&
      /^(C|POSIX)$/.test(LC_ALL || LC_CTYPE || LANG || "C")
    ) {
      this.process.system.caveat({
        message: `${this.name} read text that is not ASCII in the C locale. The real one then matches bytes, and this one characters.`,
      });
    }
    return text;
  }

  write(name: string, data: Uint8Array | string, append = false): void {
    this.fs.write(this.path(name), data, { append });
  }

  inputNames(): string[] {
    return this.operands.length > 0 ? this.operands : ["-"];
  }

  /** Each operand that can be read, or stdin. */
  *inputs(): Generator<{ name: string; bytes: Uint8Array; text: () => string }> {
    for (const name of this.inputNames()) {
      let bytes: Uint8Array = new Uint8Array();
      if (this.attempt(name, () => (bytes = this.read(name)))) yield { name, bytes, text: () => this.decode(bytes) };
    }
  }

  inputLines(end = "\n"): string[] {
    return [...this.inputs()].flatMap(({ text }) => splitLines(text(), end));
  }

  requireOperands(least: number, most = Infinity): string[] {
    if (this.operands.length < least) throw new Failure("missing operand");
    if (this.operands.length > most) throw new Failure(`extra operand ‘${this.operands[most]}’`);
    return this.operands;
  }

  /** The option's value, which is the first of `choices` by default. */
  choice<const Value extends string>(key: string, choices: Value[]): Value {
    const value = this.value(key) ?? choices[0];
    const chosen = choices.find((choice) => choice === value);
    if (chosen === undefined) throw new Unreproduced(`the value "${value}"`);
    return chosen;
  }

  /** Runs another program, with this one's streams unless told otherwise. */
  async run(argv: string[], changes: Partial<SpawnRequest> = {}): Promise<number> {
    const { system, ...request } = this.process;
    try {
      return await system.spawn({ ...request, argv, ...changes });
    } catch (error) {
      const { code, message } = asSystemError(error);
      this.warn(`${argv[0]}: ${message}`, this.status);
      return code === "ENOENT" ? 127 : 126;
    }
  }
}

function reportUnreproduced({ argv, system, stderr }: Process, what: string): void {
  const name = baseName(argv[0] ?? "");
  system.caveat({
    message: `The playground's ${name} does not reproduce ${what}, so it failed here and may work on your machine.`,
    program: argv,
  });
  stderr.write(`${name}: the playground does not reproduce ${what}\n`);
}

/** Names the file as the user wrote it. */
function describeSystemError({ argv, cwd }: Process, { path, message }: SystemError): string {
  return `${argv.slice(1).find((word) => absolutePath(cwd, word) === path) ?? path}: ${message}`;
}

/** `run` returns the exit code, or nothing to leave it to the call's status. */
export function utility(spec: UtilitySpec, run: (call: Call) => unknown): Program {
  return async (process) => {
    try {
      if (spec.version && process.argv[1] === "--version") {
        process.stdout.write(`${spec.version}\n`);
        return 0;
      }
      const call = new Call(process, spec);
      const status = await run(call);
      for (const input of [process.stdin, ...call.devices]) if (input instanceof EndlessInput) input.checkComplete();
      return typeof status === "number" ? status : call.status;
    } catch (error) {
      // The program's own code for failure may be 2, which would read as the script's answer.
      if (error instanceof RangeError || error instanceof WebAssembly.RuntimeError) {
        const name = baseName(process.argv[0] ?? "");
        throw new Halt(
          "limit",
          `The hook was stopped: the playground's ${name} cannot do a job this large or this deeply nested.`,
        );
      }
      if (error instanceof Unreproduced || error instanceof UntranslatableRegex) {
        reportUnreproduced(process, error.message + (error instanceof Unreproduced ? "" : " in a Perl expression"));
        return spec.failure === 2 ? GAVE_UP : (spec.failure ?? 1);
      }
      const message =
        error instanceof Failure || error instanceof RegexError
          ? error.message
          : describeSystemError(process, asSystemError(error));
      process.stderr.write(`${spec.label ?? baseName(process.argv[0] ?? "")}: ${message}\n`);
      return (error instanceof Failure ? error.status : undefined) ?? spec.failure ?? 1;
    }
  };
}
