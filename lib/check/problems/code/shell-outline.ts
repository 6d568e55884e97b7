import { parseShell } from "@/lib/shell/parse";
import type * as Ast from "@/lib/shell/parse";
import { wordsOf } from "@/lib/shell/read";
import type { Command, Context, Outline, Word } from "./outline";

const NOT_SPLIT = new Set(["[[", "case", "for"]);

class Outliner {
  readonly outline: Outline = { commands: [], expansions: [], functions: [] };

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

  private command(node: Ast.Command, context: Context, wordsFed: boolean, pipedFrom?: Command): Command {
    const program = node.type === "conditional" ? "[[" : node.type;
    const { start, end } = node;
    const command: Command = { start, end, program, words: [], assignments: [], redirects: [], pipedFrom, ...context };
    const inside = { ...context, fed: wordsFed, diverted: true, owner: command };
    this.outline.commands.push(command);

    if (node.type === "simple") {
      for (const { name, value } of node.assignments) {
        command.assignments.push({ name, ...this.word(value, inside, false) });
      }
    }
    for (const written of wordsOf(node)) {
      const word = this.word(written, inside, !written.assignment && !NOT_SPLIT.has(program));
      if (written.assignment) command.assignments.push({ name: written.assignment.name, ...word });
      else command.words.push(word);
    }
    if (node.type === "simple") command.program = command.words[0]?.value ?? "";
    this.body(node, pipedFrom ? { ...context, pipedBlock: { start, end } } : context);
    for (const { descriptor, operator, target } of node.redirects) {
      command.redirects.push({ operator: `${descriptor ?? ""}${operator}`, target: this.word(target, inside, false) });
    }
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
      this.outline.functions.push(node.name);
      this.command(node.body, { ...context, inFunction: true }, context.fed);
    } else if ("body" in node) {
      if (node.type === "while" || node.type === "until") this.list(node.condition, context);
      this.list(node.body, context);
    }
  }

  private word({ start, end, parts }: Ast.Word, context: Context & { owner: Command }, splits: boolean): Word {
    return { start, end, value: this.parts(parts, context, false, splits) };
  }

  private parts(parts: Ast.Part[], context: Context & { owner: Command }, quoted: boolean, splits: boolean): string {
    const values = parts.map((part) => {
      if (part.type === "literal") return part.text;
      if (part.type === "double") return this.parts(part.parts, context, true, false);
      if (part.type === "command" || part.type === "process") this.list(part.body, context);
      if (part.type !== "parameter") return "$(...)";
      const { start, end, name, operator, operand } = part;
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
}

/** Line ends have a rule of their own. A blank in place of each carriage return keeps the offsets. */
export const asMeant = (text: string): string => text.replace(/\r(?=\n)|^\uFEFF/g, " ");

export function outlineShell(text: string): Outline {
  const { statements, error } = parseShell(asMeant(text));
  const outliner = new Outliner();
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
