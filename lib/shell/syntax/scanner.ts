import { quote } from "../escapes";
import type { Dialect, Redirect, Span } from "./ast";
import { NEWEST, type Release, type SyntaxFeature } from "./release";

const BLANKS = /(?:[ \t]|\\\n)*(?:#[^\n]*)?/y;
const BARE_WORD = /[^ \t\n;&|()<>]+/y;
const OPERATORS = {
  bash: /&&|\|\||;;&|;;|;&|\|&|&>>|&>|<<<|<<-|<<|>>|<&|>&|<>|>\||[<>](?!\()|[;&|()\n]/y,
  dash: /&&|\|\||;;|<<-|<<|>>|<&|>&|<>|>\||[<>;&|()\n]/y,
};
/** Operators that an older bash reads as two, each with the first of those. */
const NEWER_OPERATORS = new Map<string | undefined, [SyntaxFeature, string]>([
  ["|&", ["pipeBoth", "|"]],
  ["&>>", ["appendBoth", "&>"]],
  [";&", ["fallThrough", ";"]],
  [";;&", ["fallThrough", ";;"]],
]);
const RESERVED = new Set("if then elif else fi while until for do done case esac in { } !".split(" "));

/** Brackets, quotes and blocks inside one another. */
export const SYNTAX_DEPTH = 200;

/** Our own limit, which a real shell would not meet. */
export class TooDeep extends Error {}

export class ShellSyntaxError extends Error {
  constructor(
    message: string,
    readonly line: number,
    /** Bash quotes the line after some messages. */
    readonly sourceLine?: string,
    /** What bash does next. To stop quietly is to leave the exit code as it was. */
    readonly aftermath: "stops" | "stops quietly" | "skips the line" = "stops",
  ) {
    super(message);
  }
}

export interface PendingHeredoc {
  redirect: Redirect;
  line: number;
}

/** A position in a script's text. The shell's tokens depend on their context, so the grammar reads characters. */
export class Scanner {
  position = 0;
  extglob = false;
  release: Release = NEWEST;
  inSubstitution = false;
  heredocs: PendingHeredoc[] = [];
  warnings: { message: string; line: number }[] = [];
  private depth = 0;
  private offsetOf = (position: number): number => position;
  private counted = { position: 0, lines: 0 };

  constructor(
    readonly text: string,
    readonly dialect: Dialect,
    private readonly firstLine = 1,
  ) {}

  get bash(): boolean {
    return this.dialect === "bash";
  }

  get atEnd(): boolean {
    return this.position >= this.text.length;
  }

  get line(): number {
    const { counted, text, position } = this;
    for (; counted.position < position; counted.position++) if (text[counted.position] === "\n") counted.lines++;
    while (counted.position > position) if (text[--counted.position] === "\n") counted.lines--;
    return this.firstLine + counted.lines;
  }

  /** For text that is parsed on its own: what stands here from `start` on, less some backslashes or tabs. */
  inner(text: string, line: number, start: number): Scanner {
    const origins: number[] = [];
    let next = start;
    const offsetOf = (position: number): number => {
      while (origins.length <= position) {
        const char = text.charAt(origins.length);
        while (this.text[next] === "\t" && char !== "\t") next++;
        origins.push(next);
        next = this.text.indexOf(char, next) + 1 || this.text.length;
      }
      return this.offsetOf(origins[position] ?? next);
    };
    const { extglob, release, depth } = this;
    return Object.assign(new Scanner(text, this.dialect, line), { extglob, release, depth, offsetOf });
  }

  span(start: number, end = this.position): Span {
    return { start: this.offsetOf(start), end: this.offsetOf(end) };
  }

  peek(offset = 0): string {
    return this.text.charAt(this.position + offset);
  }

  accept(text: string): boolean {
    const found = this.text.startsWith(text, this.position);
    if (found) this.position += text.length;
    return found;
  }

  /** `pattern` must be sticky. */
  look(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.position;
    return pattern.exec(this.text)?.[0];
  }

  take(pattern: RegExp): string | undefined {
    const found = this.look(pattern);
    this.position += found?.length ?? 0;
    return found;
  }

  since(start: number): string {
    return this.text.slice(start, this.position);
  }

  skipBlanks(): void {
    this.take(BLANKS);
  }

  nextOperator(): string | undefined {
    this.skipBlanks();
    const operator = this.look(OPERATORS[this.dialect]);
    const newer = NEWER_OPERATORS.get(operator);
    return newer && this.misses(newer[0]) ? newer[1] : operator;
  }

  /** Ask only where the text uses the feature. */
  misses(feature: SyntaxFeature): boolean {
    const lacked = this.release.lacks(feature);
    if (lacked) this.release.meet(feature, this.line);
    return lacked;
  }

  /** The next operator, or the next word as written; empty at the end. */
  nextToken(): string {
    return this.nextOperator() ?? this.look(BARE_WORD) ?? this.peek();
  }

  acceptToken(token: string): boolean {
    return this.nextToken() === token && this.accept(token);
  }

  expect(token: string): void {
    if (!this.acceptToken(token)) this.unexpected(`"${token}"`);
  }

  nested<Result>(parse: () => Result): Result {
    if (++this.depth > SYNTAX_DEPTH) {
      throw new TooDeep(`The script was not run: it nests more than ${SYNTAX_DEPTH} levels deep.`);
    }
    const result = parse();
    this.depth--;
    return result;
  }

  abandonLine(): void {
    this.take(/[^\n]*/y);
    this.depth = 0;
    this.heredocs = [];
  }

  fail(message: string, line = this.line): never {
    throw new ShellSyntaxError(this.bash ? message : `Syntax error: ${message}`, line);
  }

  unterminated(closer: string, line: number): never {
    if (this.bash) this.fail(`unexpected EOF while looking for matching \`${closer}'`, line);
    this.position = this.text.length;
    if (closer === "`") this.fail("EOF in backquote substitution");
    this.fail(`'"`.includes(closer) ? "Unterminated quoted string" : `Missing '${closer}'`);
  }

  unexpected(expecting?: string, aftermath?: ShellSyntaxError["aftermath"]): never {
    const token = this.nextToken();
    if (!this.bash) {
      const message = `${this.dashName(token)} unexpected${expecting ? ` (expecting ${expecting})` : ""}`;
      this.fail(message, this.line + Number(token === "\n"));
    }
    if (token === "") this.fail("syntax error: unexpected end of file", this.line + (this.text.endsWith("\n") ? 0 : 1));
    const message = `syntax error near unexpected token \`${this.shownToken()}'`;
    throw new ShellSyntaxError(message, this.line, this.text.split("\n")[this.line - this.firstLine], aftermath);
  }

  /** The next token as bash's messages give it. */
  shownToken(): string {
    const token = this.nextToken();
    return token === "\n" ? "newline" : token.includes("\r") ? quote(token, "single") : token;
  }

  private dashName(token: string): string {
    if (token === "") return "end of file";
    if (token === "\n") return "newline";
    if (/^[<>]/.test(token)) return "redirection";
    return RESERVED.has(token) || this.nextOperator() ? `"${token}"` : "word";
  }
}
