import { type Conversion, formatNumber, padded } from "../../programs/c-format";
import { strftime } from "../../programs/time/format";
import { toText } from "@/lib/shell/bytes";
import { BuiltinError } from "../control";
import { decodeEscapes, encode, quote } from "@/lib/shell/escapes";
import { assign, checkLength, parseReference, textOf } from "../parameters";
import type { Shell } from "../shell";
import { type Builtin, parseFlags, USAGE } from "./builtin";
import { misses } from "../release";

const DIRECTIVE = /%%|%([-+ #0']*)(\*|\d*)(?:\.(\*|\d*))?[lhjztL]*(\([^)]*\)T|.|$)|[^%]+/gs;
const HELP = "usage: printf [-v var] format [arguments]";
const INTEGER = /^\s*([-+]?)(0x[\da-f]+|0[0-7]*|\d+)/i;
const FLOAT = /^\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?/i;

/** Widths and precisions count bytes. */
function formatText(text: string, conversion: Conversion): string {
  if (conversion.width === 0 && conversion.precision === undefined) return text;
  const bytes = encode(text).subarray(0, conversion.precision);
  const kept = conversion.precision === undefined ? text : toText(bytes);
  const room = Math.max(0, Math.abs(conversion.width) - bytes.length + kept.length);
  return padded(kept, { ...conversion, width: Math.sign(conversion.width) * room });
}

function formatInteger(value: bigint, conversion: Conversion): string {
  const { flags, width, precision, type } = conversion;
  const signed = type === "d" || type === "i";
  const magnitude = !signed ? BigInt.asUintN(64, value) : value < 0n ? -value : value;
  const sign = value < 0n ? "-" : flags.includes("+") ? "+" : flags.includes(" ") ? " " : "";
  const base = !flags.includes("#") || value === 0n || type === "u" ? "" : type === "o" ? "0" : "0x";
  const prefix = signed ? sign : base;
  const zeros = precision ?? (flags.includes("0") && !flags.includes("-") ? width - prefix.length : 0);
  const text = prefix + magnitude.toString(/x/i.test(type) ? 16 : type === "o" ? 8 : 10).padStart(zeros, "0");
  return padded(type === "X" ? text.toUpperCase() : text, conversion);
}

class Formatter {
  output = "";
  status = 0;
  private used = 0;
  private stopped = false;

  constructor(
    private readonly shell: Shell,
    private readonly args: string[],
  ) {}

  /** The format is used again until the arguments run out. */
  run(format: string): void {
    do {
      for (const match of format.matchAll(DIRECTIVE)) if (!this.stopped) this.output += this.directive(match);
      checkLength(this.output.length);
    } while (this.used > 0 && this.used < this.args.length && !this.stopped);
  }

  private next(): string {
    return this.args[this.used++] ?? "";
  }

  private warn(bash: string, dash: string, status = 1): void {
    this.shell.complain(`printf: ${this.shell.bash ? bash : dash}`);
    this.status = status;
  }

  /** The numeric start of the next argument, where `'a` stands for a character's code. */
  private numeral(pattern: RegExp): string {
    const text = this.next();
    if (/^['"]/.test(text)) return String(text.codePointAt(1) ?? 0);
    const valid = pattern.exec(text)?.[0] ?? "";
    const kind = pattern === INTEGER && /^0\d/.test(text) ? "octal " : "";
    if (valid !== text)
      this.warn(
        `${text}: invalid ${kind}number`,
        `${text}: ${valid ? "not completely converted" : "expected numeric value"}`,
      );
    return valid;
  }

  private integer(): bigint {
    const [, sign, digits = "0"] = INTEGER.exec(this.numeral(INTEGER)) ?? [];
    const value = BigInt(digits.replace(/^0(?=\d)/, "0o")) * (sign === "-" ? -1n : 1n);
    if (value !== BigInt.asIntN(64, value)) this.shell.unsupported("printf of a number beyond 64 bits");
    return value;
  }

  private size(written: string): number {
    const size = Number(written === "*" ? this.integer() : written);
    checkLength(Math.abs(size));
    return size;
  }

  private quoted(): string {
    const text = this.next();
    const [quoted, withBareTilde] = [quote(text, "backslash"), quote(text, "bareTilde")];
    return quoted !== withBareTilde && misses(this.shell, "quotedTilde") ? withBareTilde : quoted;
  }

  private time(format: string): string {
    const { shell } = this;
    const seconds = this.used < this.args.length ? Number(this.integer()) : -1;
    const time = seconds === -1 ? shell.system.now() : seconds === -2 ? shell.family.startedAt : seconds * 1000;
    return strftime(format || "%X", time, textOf(shell, "TZ"));
  }

  private directive([written, flags, width = "", precision, type = ""]: RegExpExecArray): string {
    const { bash } = this.shell;
    const knowsUnicode = (): boolean => !misses(this.shell, "unicodeEscapes");
    if (written === "%%") return "%";
    if (flags === undefined) return decodeEscapes(written, bash ? "format" : "dashFormat", knowsUnicode).text;
    const conversion = {
      flags,
      type,
      width: this.size(width),
      precision: precision === undefined ? undefined : this.size(precision),
    };

    if (type === "s") return formatText(this.next(), conversion);
    if (type === "c") return formatText(this.next().charAt(0) || "\0", conversion);
    if (/^[diouxX]$/.test(type)) return formatInteger(this.integer(), conversion);
    if (/^[efg]$/i.test(type)) return this.float(conversion);
    if (bash && (type === "q" || (type === "Q" && !misses(this.shell, "printfQuotedPrecision"))))
      return formatText(this.quoted(), conversion);
    if (bash && type.endsWith(")T") && !misses(this.shell, "printfTime"))
      return formatText(this.time(type.slice(1, -2)), conversion);
    if (type === "b") {
      const { text, stopped } = decodeEscapes(this.next(), bash ? "argument" : "dashEcho", knowsUnicode);
      this.stopped = stopped;
      return formatText(text, conversion);
    }
    if (/^[aAn]$/.test(type)) this.shell.unsupported(`printf's %${type}`);
    const problem = type ? `\`${type.charAt(0)}': invalid format character` : `\`${written}': missing format character`;
    this.warn(problem, type ? `${written}: invalid directive` : "missing format character", bash ? 1 : USAGE);
    this.stopped = true;
    return "";
  }

  private float(conversion: Conversion): string {
    const numeral = this.numeral(FLOAT);
    const halfway =
      new RegExp(`\\.\\d{${conversion.precision ?? 6}}50*$`).test(numeral) && !Number.isInteger(Number(numeral) * 1024);
    if (this.shell.bash && halfway)
      this.shell.unsupported(`how printf rounds ${numeral}, which depends on the processor`);
    return formatNumber(Number(numeral), conversion);
  }
}

export const printf: Builtin = (shell, args) => {
  const [option] = /^-(?!v|-$)./.exec(args[0] ?? "") ?? [];
  if (shell.bash && option) throw new BuiltinError(`${option}: invalid option\nprintf: ${HELP}`, USAGE);
  const { flags, operands } = parseFlags(shell, args, shell.bash ? "v:" : "");
  const [format, ...values] = operands;
  if (format === undefined) throw new BuiltinError(HELP, USAGE);
  const target = flags.get("v");
  if (target?.includes("[") && misses(shell, "printfToElement"))
    throw new BuiltinError(`\`${target}': not a valid identifier`, USAGE);
  const formatter = new Formatter(shell, values);
  formatter.run(format);
  if (target === undefined) shell.print(formatter.output);
  else assign(shell, parseReference(shell, target), formatter.output.replace(/\0[^]*/, ""));
  return formatter.status;
};
