import { unescapeText } from "../lines";
import { Failure } from "../options";
import { Scanner } from "../scanner";
import type { AwkDialect } from "./dialect";
import { BUILTINS, type Expression, type Target } from "./syntax";

const KEYWORDS =
  /^(?:BEGIN|END|function|if|else|while|for|do|break|continue|next|nextfile|exit|return|delete|in|print|printf)$/;
/** From the loosest binding to the tightest. The empty operator joins strings. */
const LEVELS = [
  /\|\|/y,
  /&&/y,
  /in\b/y,
  /!?~/y,
  /[<>!=]=|<|>(?!>)/y,
  /(?=[\w$".(]|!(?![=~]))(?!(?:in|else)\b)/y,
  /\+(?![+=])|-(?![-=])/y,
  /[*/%](?!=)/y,
];
const COMPARISON = 4;
const SUM = 6;

function isTarget(expression: Expression): expression is Target {
  return ["variable", "field", "element"].includes(expression.type);
}

export function unescapeAwk(text: string, dialect: AwkDialect): string {
  const hexless = text.replace(/\\x([\da-f]{1,2})|\\[^]/gi, (token, hex?: string) =>
    hex ? `\\${parseInt(hex, 16).toString(8).padStart(3, "0")}` : token,
  );
  return unescapeText(hexless, (character) =>
    character === '"' ? character : character === "\n" ? "" : dialect.unknownEscape(character),
  );
}

export class ExpressionParser extends Scanner {
  readonly called = new Set<string>();
  /** In a print statement, outside parentheses, `>` redirects. */
  protected printing = false;

  constructor(
    source: string,
    protected readonly dialect: AwkDialect,
  ) {
    super(source);
  }

  fail(): never {
    const line = this.source.slice(0, this.position).split("\n").length;
    throw new Failure(`line ${line}: syntax error at or near ${this.token(/\w+|./y) ?? "end of file"}`);
  }

  protected sees(pattern: RegExp): boolean {
    this.take(/(?:[ \t\r]|\\\n|#[^\n]*)*/y);
    return this.peek(pattern) !== null;
  }

  protected token(pattern: RegExp): string | undefined {
    return this.sees(pattern) ? this.take(pattern) : undefined;
  }

  protected expect(pattern: RegExp): string {
    return this.token(pattern) ?? this.fail();
  }

  protected skipLines(): void {
    while (this.token(/\n/y));
  }

  protected name(): string {
    if (KEYWORDS.test(this.sees(/\w/y) ? (this.peek(/\w+/y)?.[0] ?? "") : "")) this.fail();
    return this.expect(/[A-Za-z_]\w*/y);
  }

  protected list(): Expression[] {
    const items = [this.expression()];
    while (this.token(/,/y)) {
      this.skipLines();
      items.push(this.expression());
    }
    return items;
  }

  protected enclosed(close: RegExp): Expression[] {
    const { printing } = this;
    this.printing = false;
    const items = this.sees(close) ? [] : this.list();
    this.printing = printing;
    this.expect(close);
    return items;
  }

  protected expression(): Expression {
    const test = this.binary(0);
    if (!this.token(/\?/y)) return test;
    const yes = this.expression();
    this.expect(/:/y);
    return { type: "conditional", test, yes, no: this.expression() };
  }

  protected binary(level: number): Expression {
    const pattern = LEVELS[level];
    if (!pattern) return this.unary();
    let left = this.binary(level + 1);
    for (;;) {
      if (level === COMPARISON && this.token(/\|\s*getline\b/y))
        left = { type: "getline", command: left, target: this.optionalTarget() };
      const operator = this.printing && this.sees(/>(?!=)/y) ? undefined : this.token(pattern);
      if (operator === undefined) return left;
      if (level === COMPARISON && this.printing) this.dialect.meet?.("printedComparison");
      if (level < 2) this.skipLines();
      left =
        operator === "in"
          ? { type: "in", keys: left.type === "list" ? left.items : [left], name: this.name() }
          : { type: "binary", operator, left, right: this.binary(level + 1) };
    }
  }

  private unary(): Expression {
    const operator = this.token(/!|\+(?!\+)|-(?!-)/y);
    if (operator) return { type: "unary", operator, operand: this.unary() };
    const left = this.operand();
    const isPower = this.token(this.dialect.isOriginal ? /(?:\^|\*\*)(?!=)/y : /\^(?!=)/y);
    return isPower ? { type: "binary", operator: "^", left, right: this.unary() } : left;
  }

  private operand(): Expression {
    const target = this.primary();
    if (!isTarget(target)) return target;
    const operator = this.token(/\+\+|--|[-+*/%^]?=(?!=)/y);
    if (!operator) return target;
    if (!operator.endsWith("=")) return { type: "increment", by: operator === "++" ? 1 : -1, prefix: false, target };
    return { type: "assign", operator: operator.slice(0, -1), target, value: this.expression() };
  }

  private optionalTarget(): Target | undefined {
    if (!this.sees(/[A-Za-z_$]/y)) return undefined;
    const target = this.primary();
    return isTarget(target) ? target : this.fail();
  }

  private primary(): Expression {
    const number = this.token(/(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?/y);
    if (number) return { type: "constant", value: Number(number) };
    const string = this.token(/"(?:\\[^]|[^"\\\n])*"/y);
    if (string) return { type: "constant", value: unescapeAwk(string.slice(1, -1), this.dialect) };
    const regex = this.token(/\/(?:\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]\n])*\]|[^/\n])*\//y);
    if (regex) {
      const source = regex.slice(1, -1);
      if (source.replace(/\\./g, "").includes("/")) this.dialect.meet?.("slashInBrackets");
      return { type: "regex", regex: this.dialect.compile(source) };
    }
    const step = this.token(/\+\+|--/y);
    if (step)
      return {
        type: "increment",
        by: step === "++" ? 1 : -1,
        prefix: true,
        target: this.optionalTarget() ?? this.fail(),
      };
    if (this.token(/\$/y)) return { type: "field", index: this.primary() };
    if (this.token(/\(/y)) return { type: "list", items: this.enclosed(/\)/y) };
    if (this.token(/getline\b/y))
      return { type: "getline", target: this.optionalTarget(), file: this.token(/</y) ? this.binary(SUM) : undefined };
    const name = this.name();
    const [least = 0, most = Infinity] = BUILTINS.get(name) ?? [];
    if (BUILTINS.has(name) ? this.token(/\(/y) : this.take(/\(/y)) {
      const args = this.enclosed(/\)/y);
      this.called.add(name);
      return args.length < least || args.length > most ? this.fail() : { type: "call", name, args };
    }
    if (BUILTINS.has(name)) return name === "length" ? { type: "call", name, args: [] } : this.fail();
    return this.token(/\[/y) ? { type: "element", name, keys: this.enclosed(/\]/y) } : { type: "variable", name };
  }
}
