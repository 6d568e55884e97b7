import { Failure } from "../options";
import type { AwkDialect } from "./dialect";
import { ExpressionParser } from "./parse-expression";
import { BUILTINS, type AwkProgram, type Expression, type Statement } from "./syntax";

const STATEMENT_END = /[;\n}]|$/y;
const CONCATENATION = 5;

/** Strings that stand side by side count as one. */
function isJoined(expression: Expression): boolean {
  if (expression.type !== "binary" || expression.operator !== "") return false;
  return [expression.left, expression.right].some((part) =>
    part.type === "binary" ? isJoined(part) : part.type !== "constant",
  );
}

class AwkParser extends ExpressionParser {
  program(): AwkProgram {
    const program: AwkProgram = { begin: [], rules: [], end: [], functions: new Map() };
    for (this.skipSeparators(); !this.done; this.skipSeparators()) {
      if (this.token(/BEGIN\b/y)) program.begin.push(this.block());
      else if (this.token(/END\b/y)) program.end.push(this.block());
      else if (this.token(this.dialect.isOriginal ? /func(?:tion)?\b/y : /function\b/y)) {
        const name = this.name();
        const parameters = this.expect(/\([\w\s,]*\)/y).match(/\w+/g) ?? [];
        this.skipLines();
        program.functions.set(name, { parameters, body: this.block() });
      } else {
        const [from, to] = this.sees(/\{/y) ? [] : this.list();
        if (!this.sees(/[{;\n]|$/y)) this.fail();
        program.rules.push({ from, to, action: this.sees(/\{/y) ? this.block() : { type: "print", args: [] } });
      }
    }
    return program;
  }

  private skipSeparators(): void {
    while (this.token(/[;\n]/y));
  }

  private block(): Statement {
    const body: Statement[] = [];
    this.expect(/\{/y);
    for (this.skipSeparators(); !this.token(/\}/y); this.skipSeparators()) body.push(this.statement());
    return { type: "block", body };
  }

  private condition(): Expression {
    this.expect(/\(/y);
    return this.enclosed(/\)/y)[0] ?? this.fail();
  }

  private statement(): Statement {
    this.skipLines();
    if (this.sees(/\{/y)) return this.block();
    if (this.token(/;/y)) return { type: "block", body: [] };
    if (this.token(/while\b/y)) return { type: "loop", test: this.condition(), body: this.statement() };
    if (this.token(/for\s*\(/y)) return this.forLoop();
    if (this.token(/if\b/y)) {
      const [test, yes] = [this.condition(), this.statement()];
      this.skipSeparators();
      return { type: "if", test, yes, no: this.token(/else\b/y) ? this.statement() : undefined };
    }
    if (this.token(/do\b/y)) {
      const body = this.statement();
      this.skipSeparators();
      this.expect(/while\b/y);
      return { type: "loop", body, test: this.condition(), bodyFirst: true };
    }
    const statement = this.simple();
    return this.sees(STATEMENT_END) ? statement : this.fail();
  }

  private forLoop(): Statement {
    const [, variable, name] = this.match(/\s*(\w+)\s+in\s+(\w+)\s*\)/y) ?? [];
    if (variable && name) return { type: "each", variable, name, body: this.statement() };
    const part = <Part>(parse: () => Part, end: RegExp): Part | undefined => {
      const result = this.sees(end) ? undefined : parse();
      this.expect(end);
      this.skipLines();
      return result;
    };
    const start = part(() => this.simple(), /;/y);
    const test = part(() => this.expression(), /;/y);
    const step = part(() => this.simple(), /\)/y);
    return { type: "loop", start, test, step, body: this.statement() };
  }

  private simple(): Statement {
    const word = this.token(/(?:break|continue|nextfile|next|exit|return)\b/y);
    if (word) return { type: "jump", word, value: this.sees(STATEMENT_END) ? undefined : this.expression() };
    if (this.token(/delete\b/y))
      return { type: "delete", name: this.name(), keys: this.token(/\[/y) ? this.enclosed(/\]/y) : undefined };
    const printer = this.token(/printf?\b/y);
    if (!printer) return { type: "expression", value: this.expression() };
    this.printing = true;
    const listed = this.sees(/[;\n}>|]|$/y) ? [] : this.list();
    const operator = this.token(/>>?|\|/y);
    const redirect = operator ? { operator, to: this.binary(CONCATENATION) } : undefined;
    if (redirect && isJoined(redirect.to)) this.dialect.meet?.("joinedTarget");
    this.printing = false;
    const args = listed.length === 1 && listed[0]?.type === "list" ? listed[0].items : listed;
    return { type: printer === "print" ? "print" : "printf", args, redirect };
  }
}

export function parseAwk(source: string, dialect: AwkDialect): AwkProgram {
  const parser = new AwkParser(source, dialect);
  const program = parser.program();
  const undefinedName = [...parser.called].find((name) => !BUILTINS.has(name) && !program.functions.has(name));
  if (undefinedName && !dialect.isOriginal) throw new Failure(`function ${undefinedName} never defined`);
  return program;
}
