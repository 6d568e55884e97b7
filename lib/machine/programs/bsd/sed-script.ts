import { escapeRegExp } from "@/lib/shell/escape-regexp";
import { Failure } from "../options";
import { Scanner } from "../scanner";
import type { Call } from "../utility";
import { differ } from "./adapter";
import { gnuRegex } from "./regex";

const OWN_LINE = "Give each label and branch its own `-e`.";
const TEXT_BELOW = "End the line after `\\`, and put the text on the next one.";

/** Reads a script as Apple's sed does, and writes what means the same to GNU's, a command to a line. */
class Translator extends Scanner {
  readonly labels: string[] = [];
  readonly branches: string[] = [];

  constructor(
    private readonly call: Call,
    source: string,
  ) {
    super(source);
  }

  fail(message: string): never {
    throw new Failure(`1: "${this.source.slice(0, 24)}": ${message}`);
  }

  private refuse(message: string, what: string, portable?: string): never {
    differ(this.call, message, `refuses ${what}`, portable);
    return this.fail(message);
  }

  command(): string {
    const from = this.address();
    const range = from && this.take(/[ \t]*,[ \t]*/y) ? `${from},${this.address()}` : from;
    if (/^0,/.test(range)) differ(this.call, "0,", "never starts a range at line 0");
    const prefix = range.replace(/^0(,.*)?$/s, "/$^./") + (this.take(/[ \t!]*/y)?.includes("!") ? "!" : "");
    const name = this.take(/[^\n]/y) ?? this.fail("command expected");
    if (name === "{") return `${prefix}{`;
    if ("aic".includes(name)) return `${prefix}${name}\\\n${this.text(name)}`;
    if ("rw".includes(name)) return `${prefix}${name}${this.take(/[^\n]*/y)}`;
    if (":bt".includes(name)) return `${prefix}${name}${this.label(name)}`;
    if (name === "s") return `${prefix}s${this.substitution()}`;
    if (!"}=dDgGhHlnNpPqxy".includes(name))
      return /[eFQRTWvz~]/.test(name)
        ? this.refuse(`invalid command code ${name}`, `GNU's \`${name}\``)
        : this.fail(`invalid command code ${name}`);
    const rest =
      name === "y" ? (this.take(/(.)(?:(?:\\.|(?!\1).)*\1){2}/y) ?? this.fail("unterminated transform")) : "";
    if (!this.peek(/[ \t]*(?:[;\n]|$)/y))
      this.refuse(
        `extra characters at the end of ${name} command`,
        `anything but \`;\` after \`${name}\``,
        "Write `;}` for `}`.",
      );
    // On the last line, N quits without printing.
    return name === "N" ? `${prefix}{\n$d\nN\n}` : `${prefix}${name}${rest}`;
  }

  private address(): string {
    const plain = this.take(/\+?\d+|\$/y);
    if (plain) return plain;
    const opener = this.take(/\/|\\./y);
    if (!opener) return "";
    const delimiter = opener.slice(-1);
    return `${opener}${this.regex(delimiter)}${delimiter}${this.take(/I?/y)}`;
  }

  private delimited(delimiter: string, token: RegExp): string {
    for (let text = ""; ;) {
      const next = this.take(token) ?? this.fail("unterminated substitute pattern");
      if (next === delimiter) return text;
      text += next;
    }
  }

  private regex(delimiter: string): string {
    const source = this.delimited(delimiter, /\\[^]|\[\^?\]?(?:\[:.\w*:\]|[^\]\n])*\]|[^\n[]/uy);
    const decoded = new RegExp(`^\\\\(?:[nrt]|x..?|${escapeRegExp(delimiter)})$`);
    return gnuRegex(this.call, source, { extended: this.call.has("E"), enhanced: this.call.has("H"), decoded });
  }

  private text(name: string): string {
    if (!this.take(/[ \t]*\\/y))
      this.refuse(`command ${name} expects \\ followed by text`, `text on the same line as \`${name}\``, TEXT_BELOW);
    if (this.take(/[ \t]*(?:\n|$)/y) === undefined)
      this.refuse(
        `extra characters after \\ at the end of ${name} command`,
        `text on the same line as \`${name}\\\``,
        TEXT_BELOW,
      );
    return this.take(/(?:\\[^]|[^\n])*/y) ?? "";
  }

  /** A label runs to the end of its line, so it is replaced by a number. */
  private label(name: string): string {
    const label = this.take(/[^\n]*/y)?.trim() ?? "";
    if (/[;}]/.test(label)) differ(this.call, "label", "reads a label to the end of the line, past any `;`", OWN_LINE);
    if (label === "") return name === ":" ? this.fail("empty label") : "";
    (name === ":" ? this.labels : this.branches).push(label);
    return [...label].map((character) => character.codePointAt(0)).join("_");
  }

  private substitution(): string {
    const delimiter =
      this.take(/[^\n\\]/y) ?? this.fail("substitute pattern can not be delimited by newline or backslash");
    const source = this.regex(delimiter);
    const replacement = this.delimited(delimiter, /\\[^]|[^\n]/uy).replace(/\\([^])/g, (token, letter: string) => {
      if (letter === delimiter || !/[0A-Za-z]/.test(letter) || "nrtx".includes(letter)) return token;
      differ(
        this.call,
        token,
        `writes \`${token}\` in a replacement as \`${letter}\``,
        letter === "0" ? "Write `&`." : undefined,
      );
      return letter;
    });
    const flags = this.take(/[gpiI\d \t]*(?:w[^\n]*)?/y) ?? "";
    if (/^[^w]*(\d[^w]*g|g[^w]*\d)/.test(flags))
      this.refuse("more than one number or 'g' in substitute flags", "a number beside `g`");
    const flag = this.take(/[^;\n]/y);
    if (flag)
      this.refuse(
        `bad flag in substitute command: '${flag}'`,
        `\`${flag}\` after a substitution`,
        flag === "}" ? "Write `;}`." : undefined,
      );
    return ["", source, replacement, flags].join(delimiter);
  }
}

export function translateSed(call: Call, source: string): string {
  const translator: Translator = new Translator(call, source);
  const commands: string[] = [];
  for (;;) {
    translator.take(/(?:[\s;]|#[^\n]*)*/y);
    if (translator.done) break;
    commands.push(translator.command());
  }
  const { labels, branches } = translator;
  for (const label of branches) if (!labels.includes(label)) translator.fail(`undefined label '${label}'`);
  for (const label of labels) if (!branches.includes(label)) call.warn(`1: unused label '${label}'`, 0);
  return commands.join("\n");
}
