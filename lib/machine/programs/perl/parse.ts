// Reads the Perl of one-liners. Whatever else it meets is unreproduced, since it may well be right.
import { Unreproduced } from "../options";
import { Scanner } from "../scanner";
import { LISTED, printing, UNARY, WITHOUT_ARGUMENTS } from "./functions";
import { ADDITION, and, assigning, LEVELS, or } from "./operators";
import { Jump, type State } from "./state";
import { delimited, interpolated, matching, substituting, variable } from "./strings";
import { assign, constant, fromBoolean, isTrue, listOf, toNumber, toText, type Term, type Value } from "./values";

const OPERATOR = /\|\|(?!=)|\/\/(?!=)|&&(?!=)|[=!<>]=(?!>)|[<>](?![<>])|([-+.*/%])(?!\1|=)|(eq|ne|[lg][te])\b/y;
const NO_OPERAND = /$|[;)}:,?<=>.*|&]|(if|unless|for|foreach|while|or|and|eq|ne)\b/y;

const negated = (term: Term): Term => ({ value: () => fromBoolean(!isTrue(term.value())) });
const entry = <Entry>(table: Record<string, Entry>, name: string): Entry | undefined =>
  Object.hasOwn(table, name) ? table[name] : undefined;

export class Parser extends Scanner {
  readonly blocks: Record<string, Term[]> = { BEGIN: [], END: [] };

  constructor(
    source: string,
    private readonly state: State,
  ) {
    super(source);
  }

  program(): Term {
    const body = this.statements();
    this.expect(/$/y);
    return body;
  }

  private next(pattern: RegExp): RegExpExecArray | null {
    this.take(/(\s|#.*)*/y);
    return this.match(pattern);
  }

  private sees(pattern: RegExp): boolean {
    this.next(/(?:)/y);
    return this.peek(pattern) !== null;
  }

  private expect(pattern: RegExp): RegExpExecArray {
    const match = this.next(pattern);
    if (!match)
      throw new Unreproduced(`the Perl at \`${this.source.slice(this.position).split("\n")[0]?.slice(0, 30)}\``);
    return match;
  }

  private statements(): Term {
    const terms: Term[] = [];
    while (!this.sees(/\}|$/y)) {
      const phase = this.next(/(BEGIN|END)\b/y)?.[0];
      if (phase) this.blocks[phase]?.push(this.block());
      else if (!this.next(/;|use (strict|warnings)\b/y)) terms.push(this.statement());
    }
    return { value: () => terms.reduce<Value>((_, term) => term.value(), undefined) };
  }

  private block(): Term {
    this.expect(/\{/y);
    const body = this.statements();
    this.expect(/\}/y);
    return body;
  }

  private branches(keyword: string): Term {
    this.expect(/\(/y);
    const condition = this.expression();
    this.expect(/\)/y);
    const body = this.block();
    const otherwise = this.next(/elsif\b/y) ? this.branches("if") : this.next(/else\b/y) ? this.block() : undefined;
    return { value: () => (isTrue(condition.value()) === (keyword === "if") ? body : otherwise)?.value() };
  }

  private statement(): Term {
    const keyword = this.next(/(if|unless)\b/y)?.[0];
    if (keyword) return this.branches(keyword);
    if (this.next(/(local|undef)\s+\$\/(?=\s*;)/y)) return { value: () => assign(this.state.scalar("/"), undefined) };
    const body = this.expression();
    const modifier = this.next(/(if|unless)\b/y)?.[0];
    const condition = modifier && this.expression();
    this.expect(/;|(?=\})|$/y);
    return condition ? { value: () => (modifier === "if" ? and : or)(condition, body) } : body;
  }

  private expression(): Term {
    const left = this.conjunction();
    const right = this.next(/or\b/y) && this.expression();
    return right ? { value: () => or(left, right) } : left;
  }

  private conjunction(): Term {
    const left = this.next(/not\b/y) ? negated(this.assignment()) : this.assignment();
    const right = this.next(/and\b/y) && this.conjunction();
    return right ? { value: () => and(left, right) } : left;
  }

  private assignment(): Term {
    const left = this.binary(0);
    if (this.next(/\?/y)) {
      const [ifTrue, , ifFalse] = [this.assignment(), this.expect(/:/y), this.assignment()];
      const chosen = (): Term => (isTrue(left.value()) ? ifTrue : ifFalse);
      return { value: () => chosen().value(), list: () => listOf([chosen()]) };
    }
    const operator = this.next(/([-+.*/%]|\|\||\/\/|)=(?![=~>])/y)?.[1];
    return operator === undefined ? left : assigning(left, operator, this.assignment());
  }

  private binary(level: number): Term {
    const operators = LEVELS[level];
    if (!operators) return this.binding();
    for (let term = this.binary(level + 1); ;) {
      const operate = this.sees(OPERATOR) && entry(operators, this.peek(OPERATOR)?.[0] ?? "");
      if (!operate) return term;
      const [left, , right] = [term, this.take(OPERATOR), this.binary(level + 1)];
      term = { value: () => operate(left, right) };
    }
  }

  private binding(): Term {
    const subject = this.unary();
    const operator = this.next(/[=!]~/y)?.[0];
    if (!operator) return subject;
    const bound = this.unary().boundTo?.(subject);
    if (!bound) throw new Unreproduced(`this right side of ${operator}`);
    return operator === "=~" ? bound : negated(bound);
  }

  private unary(): Term {
    if (this.next(/!/y)) return negated(this.unary());
    const isNegative = this.next(/-(?=[\d(])/y);
    const term = this.primary();
    if (isNegative) return { value: () => -toNumber(term.value()) };
    if (!this.next(/\+\+/y)) return term;
    return { value: () => toNumber(assign(term, toNumber(term.value()) + 1)) - 1 };
  }

  private primary(): Term {
    const { state } = this;
    const number = this.next(/(0|[1-9]\d*)(\.\d+)?(e[-+]?\d+)?(?![\w.])/y)?.[0];
    if (number) return constant(Number(number));
    if (this.next(/'/y)) return constant(delimited(this, "'").replace(/\\(['\\])/g, "$1"));
    if (this.next(/"/y)) return interpolated(delimited(this, '"'), state);
    if (this.next(/\$/y)) return variable(this, state);
    if (this.next(/my\s*\$(?=\w+\s*=[^=~])/y)) return variable(this, state);
    const array = this.next(/@(ARGV|F)\b(?![[{])/y)?.[1];
    if (array) return { value: () => state.array(array).length, list: () => [...state.array(array)] };
    if (this.next(/<(STDIN)?>/y)) return this.input();
    if (this.next(/\//y)) return matching(this, "/", state);
    const [, operator, opener] = this.next(/([ms])([^\w\s'?,;)=])/y) ?? [];
    if (opener) return (operator === "s" ? substituting : matching)(this, opener, state);
    if (!this.next(/\(/y)) return this.call(this.expect(/[a-z][\w:]*/iy)[0]);
    const [inner] = [this.expression(), this.expect(/\)/y)];
    return { value: () => inner.value(), list: () => listOf([inner]) };
  }

  private input(): Term {
    const { state } = this;
    const value = (): Value => {
      if (state.array("ARGV").length > 0) throw new Unreproduced("<> beside arguments");
      return state.readInput();
    };
    const list = (): Value[] => {
      const records = [];
      for (let record; (record = value()) !== undefined;) records.push(record);
      return records;
    };
    return { value, list };
  }

  private list(): Term[] {
    const terms: Term[] = [];
    do if (this.sees(/<(STDIN)?>/y) || !this.sees(NO_OPERAND)) terms.push(this.assignment());
    while (this.next(/,/y));
    return terms;
  }

  private call(name: string): Term {
    const { state } = this;
    const plain = entry(WITHOUT_ARGUMENTS, name);
    const hasBrackets = this.next(/\(/y);
    if (plain && hasBrackets) this.expect(/\)/y);
    if (plain) return { value: () => plain(state) };
    const unary = name === "eval" ? evaluate : entry(UNARY, name);
    const isPrint = /^printf?$/.test(name) || (name === "say" && state.imported.has(name));
    const listed = entry(LISTED, name);
    if (!unary && !isPrint && !listed) throw new Unreproduced(`\`${name}\``);
    const handle = isPrint && this.next(/STD(ERR|OUT)\b/y)?.[0];
    const args = unary && !hasBrackets ? (this.sees(NO_OPERAND) ? [] : [this.binary(ADDITION)]) : this.list();
    if (hasBrackets) this.expect(/\)/y);
    if (unary) return { value: () => unary(args[0] ?? state.scalar("_"), state) };
    return listed ? { value: () => listed(listOf(args), state) } : printing(name, args, handle === "STDERR", state);
  }
}

function evaluate(code: Term, state: State): Value {
  state.call.process.system.scheduler.step();
  try {
    return new Parser(toText(code.value()), state).program().value();
  } catch (error) {
    if (error instanceof Jump && error.kind === "die") return undefined;
    throw error;
  }
}
