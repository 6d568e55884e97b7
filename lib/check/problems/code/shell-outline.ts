import { parseShell } from "@/lib/shell/parse";
import type * as Ast from "@/lib/shell/parse";
import type { Command, Context, Outline, Span, Word } from "./outline";

const NOT_SPLIT = new Set(["[[", "case", "for"]);

function wordsOfCondition(condition: Ast.Condition): Ast.Word[] {
  if (condition.type === "not") return wordsOfCondition(condition.operand);
  if (condition.type === "unary") return [condition.operand];
  return condition.type === "binary"
    ? [condition.left, condition.right]
    : [condition.left, condition.right].flatMap(wordsOfCondition);
}

function wordsOf(node: Ast.Command): Ast.Word[] {
  if (node.type === "conditional") return wordsOfCondition(node.condition);
  if (node.type === "case") return [node.subject];
  return node.type === "simple" || node.type === "for" ? (node.words ?? []) : [];
}

/** The syntax tree keeps each node's line and text, and this finds the offsets from those. */
class Outliner {
  readonly outline: Outline = { commands: [], expansions: [] };
  private readonly lineStarts: number[];
  private cursor = 0;

  constructor(private readonly text: string) {
    this.lineStarts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  }

  list(statements: Ast.List, context: Context): void {
    for (const { first, rest } of statements) {
      for (const { commands } of [first, ...rest.map(({ pipeline }) => pipeline)]) {
        let pipedFrom: Command | undefined;
        commands.forEach((node, index) => {
          const operators = node.redirects.map(({ descriptor, operator }) => `${descriptor ?? ""}${operator}`);
          const fed = context.fed || index > 0 || operators.some((operator) => /^0?</.test(operator));
          const diverted =
            context.diverted || index < commands.length - 1 || operators.some((operator) => /^[1&]?>/.test(operator));
          pipedFrom = this.command(node, { ...context, fed, diverted }, context.fed || index > 0, pipedFrom);
        });
      }
    }
  }

  private find(text: string, from: number): Span {
    const start = this.text.indexOf(text, from);
    return start === -1 ? { start: from, end: from } : { start, end: start + text.length };
  }

  private command(node: Ast.Command, context: Context, wordsFed: boolean, pipedFrom?: Command): Command {
    const span = this.find(node.text, Math.max(this.cursor, this.lineStarts[node.line - 1] ?? 0));
    const program = node.type === "conditional" ? "[[" : node.type;
    const { start, end } = span;
    const command: Command = { start, end, program, words: [], assignments: [], redirects: [], pipedFrom, ...context };
    const inside = { ...context, fed: wordsFed, diverted: true, owner: command };
    this.outline.commands.push(command);
    this.cursor = span.start;

    if (node.type === "simple") {
      for (const { name, value } of node.assignments) {
        this.cursor = this.find(name, this.cursor).end;
        command.assignments.push({ name, ...this.word(value, inside, false) });
      }
    }
    for (const written of wordsOf(node)) {
      const word = this.word(written, inside, !written.assignment && !NOT_SPLIT.has(program));
      if (written.assignment) command.assignments.push({ name: written.assignment.name, ...word });
      else command.words.push(word);
    }
    if (node.type === "simple") command.program = command.words[0]?.value ?? "";
    this.body(node, pipedFrom ? { ...context, pipedBlock: span } : context);
    if (node.type === "simple") this.cursor = span.start;
    for (const { descriptor, operator, target } of node.redirects) {
      this.cursor = this.find(operator, this.cursor).end;
      command.redirects.push({ operator: `${descriptor ?? ""}${operator}`, target: this.word(target, inside, false) });
    }
    this.cursor = span.end;
    return command;
  }

  private body(node: Ast.Command, context: Context): void {
    const branch = (list: Ast.List): void => this.list(list, { ...context, branches: [...context.branches, list] });
    if (node.type === "if") {
      for (const { condition, body } of node.branches) {
        this.list(condition, context);
        branch(body);
      }
      branch(node.otherwise ?? []);
    } else if (node.type === "case") {
      for (const { body } of node.clauses) branch(body);
    } else if (node.type === "function") {
      this.command(node.body, { ...context, inFunction: true }, context.fed);
    } else if ("body" in node) {
      if (node.type === "while" || node.type === "until") this.list(node.condition, context);
      this.list(node.body, context);
    }
  }

  private word({ text, parts }: Ast.Word, context: Context & { owner: Command }, splits: boolean): Word {
    const span = this.find(text, this.cursor);
    this.cursor = span.start;
    const value = this.parts(parts, context, false, splits);
    this.cursor = span.end;
    return { start: span.start, end: span.end, value };
  }

  private parts(parts: Ast.Part[], context: Context & { owner: Command }, quoted: boolean, splits: boolean): string {
    const values = parts.map((part) => {
      if (part.type === "literal") return part.text;
      if (part.type === "double") return this.parts(part.parts, context, true, false);
      if (part.type === "command" || part.type === "process") this.list(part.body, context);
      if (part.type !== "parameter") return "$(...)";
      const { name, operator, operand } = part;
      const { start, end } = this.variable(name);
      if (operand) this.parts(operand.parts, context, quoted, false);
      this.outline.expansions.push({
        start,
        end,
        name,
        operator,
        quoted,
        splits: splits && part.prefix !== "#",
        command: context.owner,
      });
      return operator || part.prefix || part.index ? "$(...)" : `\${${name}}`;
    });
    return values.join("");
  }

  /** `$NAME` or `${NAME}` whole, but only the head of a longer form. */
  private variable(name: string): Span {
    const pattern = /\$(?:\{[#!]?(\w+|\W)\}?|([A-Za-z_]\w*|[^({]))/g;
    pattern.lastIndex = this.cursor;
    for (let match = pattern.exec(this.text); match; match = pattern.exec(this.text)) {
      if ((match[1] ?? match[2]) !== name) continue;
      this.cursor = pattern.lastIndex;
      return { start: match.index, end: this.cursor };
    }
    return { start: this.cursor, end: this.cursor };
  }
}

export function outlineShell(original: string): Outline {
  // Line ends have a rule of their own. A blank in place of each carriage return keeps the offsets.
  const text = original.replace(/\r(?=\n)|^\uFEFF/g, " ");
  const { statements, error } = parseShell(text);
  const outliner = new Outliner(text);
  outliner.list(statements, {
    fed: false,
    diverted: false,
    inFunction: false,
    branches: [],
    owner: undefined,
    pipedBlock: undefined,
  });
  return { ...outliner.outline, error };
}
