import { compilePosixRegex, RegexError, type Regex } from "../../regex";
import { unescapeText } from "../lines";
import { Failure, Unreproduced } from "../options";
import { Scanner } from "../scanner";

export type Address =
  | { type: "line" | "following" | "multiple"; number: number }
  | { type: "step"; number: number; step: number }
  | { type: "last" }
  /** Without a regex, the one used last. */
  | { type: "match"; regex?: Regex };

export interface Substitution {
  regex?: Regex;
  replacement: string;
  occurrence: number;
  global: boolean;
  print: boolean;
}

export interface Command {
  name: string;
  from?: Address;
  to?: Address;
  negated: boolean;
  /** A label, file name, exit code or text to add. */
  text: string;
  /** Where a branch goes, or where a block ends. */
  target: number;
  substitution?: Substitution;
  translation?: Map<string, string>;
}

class SedParser extends Scanner {
  constructor(
    source: string,
    private readonly extended: boolean,
  ) {
    super(source);
  }

  fail(message: string): never {
    throw new Failure(`-e expression #1, char ${this.position}: ${message}`);
  }

  command(): Command {
    const from = this.address();
    const to = from && this.take(/[ \t]*,[ \t]*/y) ? (this.address() ?? this.fail("unexpected `,'")) : undefined;
    if (from?.type === "line" && from.number === 0 && to?.type !== "match")
      this.fail("invalid usage of line address 0");
    const negated = this.take(/[ \t]*!?[ \t]*/y)?.includes("!") ?? false;
    const name = this.take(/[^\n]/y) ?? this.fail("missing command");
    const command: Command = { name, from, to, negated, text: "", target: 0 };
    if (name === "{") return command;
    if ("aic".includes(name)) return { ...command, text: this.addedText() };
    if ("rw".includes(name)) return { ...command, text: this.restOfLine() };
    if (":btT".includes(name)) return { ...command, text: this.take(/[ \t]*[^\s;}]*/y)?.trim() ?? "" };
    if ("elRWv".includes(name)) throw new Unreproduced(`the ${name} command`);
    if ("qQ".includes(name)) command.text = this.take(/[ \t]*\d*/y) ?? "";
    else if (name === "s") this.substitution(command);
    else if (name === "y") command.translation = this.translation();
    else if (!"}=dDFgGhHnNpPxz".includes(name)) this.fail(`unknown command: \`${name}'`);
    if (!this.peek(/[ \t]*(?:[;\n}#]|$)/y))
      this.fail(name === "s" ? "unknown option to `s'" : "extra characters after command");
    return command;
  }

  private restOfLine(): string {
    return this.take(/[^\n]*/y)?.trimStart() ?? "";
  }

  private addedText(): string {
    this.take(/[ \t]*/y);
    if (this.done) this.fail("expected \\ after `a', `c' or `i'");
    this.take(/\\(?:[ \t]*\n)?/y);
    const text = this.take(/(?:\\[^]|[^\n])*/y);
    return text ? `${unescapeText(text, (character) => character)}\n` : "";
  }

  private address(): Address | undefined {
    const [found, sign, number, step] = this.match(/([+~]?)(\d+)(?:~(\d+))?/y) ?? [];
    if (found && step) return { type: "step", number: Number(number), step: Number(step) };
    if (found) return { type: sign === "+" ? "following" : sign ? "multiple" : "line", number: Number(number) };
    if (this.take(/\$/y)) return { type: "last" };
    const delimiter = this.take(/\/|\\./y)?.slice(-1);
    if (!delimiter) return undefined;
    const source = this.delimited(delimiter, true, "address regex");
    return { type: "match", regex: this.regex(source, this.take(/[IM]*/y) ?? "") };
  }

  /** A delimiter inside a regex's brackets does not end it. */
  private delimited(delimiter: string, isRegex: boolean, what: string): string {
    const token = isRegex ? /\\[^]|\[\^?\]?(?:\[:\w+:\]|[^\]\n])*\]|[^\n[]/uy : /\\[^]|[^\n]/uy;
    for (let text = ""; ;) {
      const next = this.take(token) ?? this.fail(`unterminated ${what}`);
      if (next === delimiter) return text;
      text += next === `\\${delimiter}` && (isRegex || delimiter !== "&") ? delimiter : next;
    }
  }

  private regex(source: string, flags: string): Regex | undefined {
    if (source === "") return undefined;
    try {
      return compilePosixRegex(source, {
        extended: this.extended,
        ignoreCase: /i/i.test(flags),
        multiline: /m/i.test(flags),
        dialect: "sed",
      });
    } catch (error) {
      if (error instanceof RegexError) this.fail(error.message);
      throw error;
    }
  }

  private parts(name: string): [string, string] {
    const what = `\`${name}' command`;
    const delimiter = this.take(/[^\n\\]/y) ?? this.fail(`unterminated ${what}`);
    return [this.delimited(delimiter, name === "s", what), this.delimited(delimiter, false, what)];
  }

  private substitution(command: Command): void {
    const [source, replacement] = this.parts("s");
    const flags = this.take(/[gpiImMe\d \t]*/y) ?? "";
    if (flags.includes("e")) throw new Unreproduced("the e flag");
    if (this.take(/w/y)) command.text = this.restOfLine();
    const regex = this.regex(source, flags);
    for (const [, group] of replacement.matchAll(/\\([^])/g)) {
      if (regex && Number(group) > regex.groupCount) this.fail(`invalid reference \\${group} on \`s' command's RHS`);
    }
    const occurrence = Number(/\d+/.exec(flags)?.[0] ?? 1) || this.fail("number option to `s' command may not be zero");
    command.substitution = { regex, replacement, occurrence, global: flags.includes("g"), print: flags.includes("p") };
  }

  private translation(): Map<string, string> {
    const [from = [], to = []] = this.parts("y").map((text) => [...unescapeText(text)]);
    if (from.length !== to.length) this.fail("strings for `y' command are different lengths");
    return new Map(from.map((character, index) => [character, to[index] ?? ""]));
  }
}

export function parseSed(source: string, extended: boolean): Command[] {
  const parser: SedParser = new SedParser(source, extended);
  const commands: Command[] = [];
  const blocks: Command[] = [];
  for (;;) {
    parser.take(/(?:[\s;]|#[^\n]*)*/y);
    if (parser.done) break;
    const command = parser.command();
    if (command.name === "{") blocks.push(command);
    if (command.name === "}") (blocks.pop() ?? parser.fail("unexpected `}'")).target = commands.length;
    commands.push(command);
  }
  if (blocks.length > 0) parser.fail("unmatched `{'");
  for (const branch of commands.filter(({ name }) => "btT".includes(name))) {
    branch.target = branch.text
      ? commands.findIndex(({ name, text }) => name === ":" && text === branch.text)
      : commands.length;
    if (branch.target < 0) throw new Failure(`can't find label for jump to \`${branch.text}'`, 4);
  }
  return commands;
}
