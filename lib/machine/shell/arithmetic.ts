import { LIMITS } from "../limits";
import { ShellError } from "./control";
import { assign, parseReference, type Reference, textOf, unbound } from "./parameters";
import type { Shell } from "./shell";

const TOKEN = /\d[\w@#]*|[A-Za-z_]\w*|\+\+|--|\*\*|<<=?|>>=?|&&|\|\||[-+*/%&^|<>=!]=|[^\s]|\r/y;
const DASH_TOKEN = /\d\w*|[A-Za-z_]\w*|<<=?|>>=?|&&|\|\||[-+*/%&^|<>=!]=|[^\s]|\r/y;
const ASSIGNMENT = /^([-+*/%&^|]|<<|>>)?=$/;
const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ@_";

type Operation = (left: bigint, right: bigint) => bigint | boolean;

/** From the loosest to the tightest. */
const LEVELS: Record<string, Operation>[] = [
  { "||": (a, b) => a !== 0n || b !== 0n },
  { "&&": (a, b) => a !== 0n && b !== 0n },
  { "|": (a, b) => a | b },
  { "^": (a, b) => a ^ b },
  { "&": (a, b) => a & b },
  { "==": (a, b) => a === b, "!=": (a, b) => a !== b },
  { "<": (a, b) => a < b, ">": (a, b) => a > b, "<=": (a, b) => a <= b, ">=": (a, b) => a >= b },
  { "<<": (a, b) => a << (b & 63n), ">>": (a, b) => a >> (b & 63n) },
  { "+": (a, b) => a + b, "-": (a, b) => a - b },
  { "*": (a, b) => a * b, "/": (a, b) => a / b, "%": (a, b) => a % b },
  { "**": power },
];
const OPERATORS = new Map(
  LEVELS.flatMap((level, rank) => Object.entries(level).map(([name, apply]) => [name, { rank, apply }] as const)),
);

const wrap = (value: bigint | boolean): bigint => BigInt.asIntN(64, BigInt(value));

function power(base: bigint, exponent: bigint): bigint {
  if (exponent === 0n) return 1n;
  return wrap(power(wrap(base * base), exponent / 2n) * (exponent % 2n ? base : 1n));
}

/** Evaluates as it parses, as the shells do. */
class Evaluator {
  private token = "";
  private start = 0;
  private previousStart = 0;
  private end = 0;
  /** In the branch that `&&`, `||` or `?:` does not take. */
  private skipping = false;

  constructor(
    private readonly shell: Shell,
    private readonly text: string,
    private depth: number,
  ) {}

  run(): bigint {
    this.advance();
    if (this.token === "" && this.shell.bash) return 0n;
    const value = this.sequence();
    if (this.token === "") return value;
    return this.fail(
      /^[\w()=!~?:+-]/.test(this.token) ? "syntax error in expression" : "syntax error: invalid arithmetic operator",
      "expecting EOF",
    );
  }

  private fail(bash: string, dash = bash, start = this.token ? this.start : this.previousStart): never {
    const message = this.shell.bash
      ? `${this.text.trimStart()}: ${bash} (error token is "${this.text.slice(start)}")`
      : `arithmetic expression: ${dash}: "${this.text}"`;
    throw new ShellError(message, "sum");
  }

  private advance(): string {
    const { token, text } = this;
    const pattern = this.shell.bash ? TOKEN : DASH_TOKEN;
    this.previousStart = this.start;
    this.start = this.end;
    while (/[ \t\n]/.test(text.charAt(this.start))) this.start++;
    pattern.lastIndex = this.start;
    this.token = pattern.exec(text)?.[0] ?? "";
    // Away from a name, `--` is two signs.
    const doubled = this.token === "++" || this.token === "--";
    if (doubled && !/^[A-Za-z_]/.test(token) && !/^\s*[A-Za-z_]/.test(text.slice(this.start + 2)))
      this.token = this.token.charAt(0);
    this.end = this.start + this.token.length;
    if (this.shell.bash && text[this.end] === "[" && /^[A-Za-z_]/.test(this.token)) this.takeSubscript();
    return token;
  }

  private takeSubscript(): void {
    let depth = 0;
    do {
      const char = this.text[this.end++] ?? this.fail("bad array subscript");
      depth += char === "[" ? 1 : char === "]" ? -1 : 0;
    } while (depth > 0);
    this.token = this.text.slice(this.start, this.end);
  }

  private accept(token: string): boolean {
    return this.token === token && this.advance() === token;
  }

  private skipIf(skip: boolean, parse: () => bigint): bigint {
    const { skipping } = this;
    this.skipping ||= skip;
    const value = parse();
    this.skipping = skipping;
    return value;
  }

  private sequence(): bigint {
    let value = this.conditional();
    while (this.shell.bash && this.accept(",")) value = this.conditional();
    return value;
  }

  private conditional(): bigint {
    const test = this.binary(0);
    if (ASSIGNMENT.test(this.token)) this.fail("attempted assignment to non-variable", "expecting EOF");
    if (!this.accept("?")) return test;
    const yes = this.skipIf(test === 0n, () => this.sequence());
    if (!this.accept(":")) this.fail("`:' expected for conditional expression", "expecting ':'");
    const no = this.skipIf(test !== 0n, () => this.conditional());
    return test === 0n ? no : yes;
  }

  private binary(lowest: number): bigint {
    let left = this.unary();
    for (let found = OPERATORS.get(this.token); found && found.rank >= lowest; found = OPERATORS.get(this.token)) {
      const operator = this.advance();
      const { start } = this;
      const rank = found.rank + (operator === "**" ? 0 : 1);
      const decided = (operator === "&&" && left === 0n) || (operator === "||" && left !== 0n);
      left = this.apply(
        operator,
        left,
        this.skipIf(decided, () => this.binary(rank)),
        start,
      );
    }
    return left;
  }

  private apply(operator: string, left: bigint, right: bigint, start: number): bigint {
    if (this.skipping) return 0n;
    if (right === 0n && (operator === "/" || operator === "%")) this.fail("division by 0", "division by zero", start);
    if (right < 0n && operator === "**") this.fail("exponent less than 0");
    return wrap(OPERATORS.get(operator)?.apply(left, right) ?? right);
  }

  private unary(): bigint {
    if (++this.depth > LIMITS.syntaxDepth) this.fail("expression recursion level exceeded");
    const value = this.operand();
    this.depth--;
    return value;
  }

  private operand(): bigint {
    if (/^\d/.test(this.token)) return this.number();
    if (/^[A-Za-z_]/.test(this.token)) return this.variable();
    if (this.accept("!")) return wrap(this.unary() === 0n);
    if (this.accept("~")) return ~this.unary();
    if (this.accept("-")) return wrap(-this.unary());
    if (this.accept("+")) return this.unary();
    if (this.token === "++" || this.token === "--") {
      const step = this.advance() === "++" ? 1n : -1n;
      const target = this.reference();
      return this.store(target, this.load(target) + step);
    }
    if (!this.accept("(")) this.fail("syntax error: operand expected", "expecting primary");
    const value = this.sequence();
    if (!this.accept(")")) this.fail("missing `)'", "expecting ')'");
    return value;
  }

  private number(): bigint {
    const [, prefix = "", digits = ""] = /^(\d+#|0[xX]|0|)(.*)$/.exec(this.token) ?? [];
    const base = prefix.endsWith("#") ? parseInt(prefix) : ([10, 8, 16][prefix.length] ?? 10);
    if (base < 2 || base > DIGITS.length) this.fail("invalid arithmetic base");
    if (prefix.endsWith("#") && digits === "") this.fail("invalid integer constant");
    let value = 0n;
    for (const char of base <= 36 ? digits.toLowerCase() : digits) {
      const digit = DIGITS.indexOf(char);
      if (digit < 0 || digit >= base) this.failNumber();
      value = wrap(value * BigInt(base) + BigInt(digit));
    }
    this.advance();
    return value;
  }

  private failNumber(): never {
    if (!this.shell.bash) this.fail("expecting EOF");
    throw new ShellError(
      `${this.text.slice(0, this.end).trimStart()}: value too great for base (error token is "${this.token}")`,
      "sum",
    );
  }

  private variable(): bigint {
    const target = this.reference();
    if (ASSIGNMENT.test(this.token)) {
      const operator = this.advance().slice(0, -1);
      const { start } = this;
      return this.store(target, this.apply(operator, operator ? this.load(target) : 0n, this.conditional(), start));
    }
    const value = this.load(target);
    if (this.accept("++")) this.store(target, value + 1n);
    else if (this.accept("--")) this.store(target, value - 1n);
    return value;
  }

  private reference(): Reference {
    const name = this.advance();
    return this.skipping || !name.includes("[") ? { name } : parseReference(this.shell, name);
  }

  private load({ name, key }: Reference): bigint {
    if (this.skipping) return 0n;
    const { shell } = this;
    const text = textOf(shell, name, key);
    if (text === undefined && key === undefined && shell.bash && shell.options.has("nounset"))
      throw unbound(shell, name);
    if (!text) return 0n;
    if (!shell.bash && !/^\s*[-+]?(0[0-7]*|[1-9]\d*|0x[\da-f]+)\s*$/i.test(text))
      throw new ShellError(`Illegal number: ${text}`, "sum");
    return evaluate(shell, text, this.depth);
  }

  private store(target: Reference, value: bigint): bigint {
    if (!this.skipping) assign(this.shell, target, String(wrap(value)));
    return wrap(value);
  }
}

export function evaluate(shell: Shell, text: string, depth = 0): bigint {
  return /^(0|-?[1-9]\d{0,17})$/.test(text) ? BigInt(text) : new Evaluator(shell, text, depth).run();
}
