import { toBytes } from "@/lib/shell/bytes";
import { entriesOf, type Key, valuesOf } from "../arrays";
import { ShellError } from "../control";
import { assign, keyOf, type Reference, splitReference, textOf, unbound, valueOf } from "../parameters";
import type { Shell } from "../shell";
import { after, type Soon } from "../soon";
import type { ParameterPart, Span, Word } from "@/lib/shell/syntax/ast";
import { literalWord } from "@/lib/shell/syntax/words";
import { type Piece, separatorsOf } from "./fields";
import { inBytes, slice, transformer } from "./operators";
import { expandParts, expandText } from "./words";
import { featureOfOperator } from "../../platform/bash-features";
import { misses } from "../release";

/** What a parameter names: one value that may be unset, or a list. */
export interface Subject extends Reference {
  label: string;
  values: string[];
  list?: "@" | "*";
}

const NOTHING = literalWord("");
const listMark = (text: string | undefined): Subject["list"] => (text === "@" || text === "*" ? text : undefined);

function lookUp(shell: Shell, name: string, index: Word | undefined): Soon<Subject> {
  if (listMark(name)) return { name, label: name, values: shell.positional, list: listMark(name) };
  if (!index) return lookUpOne(shell, name, name);
  const label = `${name}[${index.text}]`;
  const list = listMark(index.text);
  if (list) return { name, label, values: valuesOf(valueOf(shell, name)), list };
  return after(expandText(shell, index), (subscript) => lookUpOne(shell, name, label, keyOf(shell, name, subscript)));
}

function lookUpOne(shell: Shell, name: string, label: string, key?: Key): Subject {
  if (key === "" || (typeof key === "number" && key < 0)) shell.complain(`${name}: bad array subscript`);
  const value = textOf(shell, name, key);
  return { name, key, label, values: value === undefined ? [] : [value] };
}

async function lookUpIndirect(shell: Shell, { name, index, operator }: ParameterPart): Promise<Subject> {
  if (listMark(operator)) {
    const values = shell.variables
      .names()
      .filter((other) => other.startsWith(name) && valueOf(shell, other) !== undefined);
    return { name, label: name, values, list: listMark(operator) };
  }
  const pointer = await lookUp(shell, name, index);
  if (pointer.list && index) return { ...pointer, values: entriesOf(valueOf(shell, name)).map(([key]) => key) };
  const variable = shell.variables.get(name);
  if (variable?.flags.includes("n")) return { ...pointer, values: valuesOf(variable.value) };

  const [text] = pointer.values;
  if (text === undefined && /^\d/.test(name)) return pointer;
  const target: { name?: string; subscript?: string } | undefined =
    text === undefined || /^(\d+|[@*#?$!-])$/.test(text) ? { name: text } : splitReference(text);
  if (target?.name === undefined && misses(shell, "strictIndirection")) return { ...pointer, values: [] };
  if (text === undefined) throw new ShellError(`${name}: invalid indirect expansion`, "line");
  if (target?.name === undefined) throw new ShellError(`${text}: invalid variable name`, "line");
  const subject = await lookUp(
    shell,
    target.name,
    target.subscript === undefined ? undefined : literalWord(target.subscript),
  );
  return { ...subject, label: `!${name}` };
}

function piecesOf(shell: Shell, { values, list }: Pick<Subject, "values" | "list">, quoted: boolean): Piece[] {
  const kind = quoted ? "quoted" : "expanded";
  if (!list) return [{ kind, text: values[0] ?? "" }];
  const joiner = list === "*" || !shell.bash ? separatorsOf(shell).charAt(0) : " ";
  if (list === "*" && quoted) return [{ kind, text: values.join(joiner) }];
  const pieces: Piece[] = [];
  for (const text of values) pieces.push({ kind: "break", text: joiner }, { kind, text });
  return pieces.slice(1);
}

function expandOperand(shell: Shell, { parts }: Word, quoted: boolean): Soon<Piece[]> {
  if (quoted) return expandParts(shell, [{ type: "double", parts }], "quoted");
  return after(expandParts(shell, parts, "word"), (pieces) =>
    pieces.map((piece): Piece => (piece.kind === "literal" ? { ...piece, kind: "expanded" } : piece)),
  );
}

/** `${x-a}`, `${x=a}`, `${x?a}` and `${x+a}`, with or without a colon. */
function expandFallback(
  shell: Shell,
  subject: Subject,
  operator: string,
  operand: Word,
  quoted: boolean,
): Soon<Piece[]> {
  const colon = operator.startsWith(":");
  const unset = subject.values.length === 0 && (shell.bash || !subject.list);
  const absent = unset || (colon && subject.values.join(" ") === "");
  if (absent && operator.endsWith("+") && !shell.bash) return piecesOf(shell, { values: [] }, quoted);
  if (absent === operator.endsWith("+")) return piecesOf(shell, subject, quoted);
  if (/[-+]/.test(operator)) return expandOperand(shell, operand, quoted);

  return after(expandText(shell, operand, quoted ? "quoted" : "word"), (text) => {
    if (operator.endsWith("?")) {
      const standard = !colon
        ? "parameter not set"
        : shell.bash
          ? "parameter null or not set"
          : "parameter not set or null";
      throw new ShellError(`${subject.label}: ${text || standard}`, "shell");
    }
    if (!splitReference(subject.name)) throw new ShellError(`$${subject.name}: cannot assign in this way`, "line");
    assign(shell, subject, text);
    return piecesOf(shell, { values: [textOf(shell, subject.name, subject.key) ?? ""] }, quoted);
  });
}

function lengthOf(shell: Shell, { name, values, list }: Subject): number {
  const undeclared = !listMark(name) && valueOf(shell, name) === undefined;
  if (list && undeclared && shell.options.has("nounset")) throw new ShellError(`${name}: unbound variable`, "line");
  const [text = ""] = values;
  return list ? values.length : inBytes(shell) ? toBytes(text).length : [...text].length;
}

function isUnboundList(shell: Shell, { list, values }: Subject, { index, start, end }: ParameterPart & Span): boolean {
  if (!list || values.length > 0 || !shell.options.has("nounset")) return false;
  const braced = end - start > "$@".length;
  return braced && misses(shell, index ? "emptyArrays" : "emptyArguments");
}

export function expandParameter(shell: Shell, part: ParameterPart & Span, quoted: boolean): Soon<Piece[]> {
  const { name, index, prefix, operator } = part;
  if (operator && misses(shell, featureOfOperator(part))) {
    // After a subscript, what it does not know is dropped.
    if (index) return expandParameter(shell, { ...part, operator: undefined }, quoted);
    throw new ShellError(`\${${name}${operator}}: bad substitution`, "line");
  }
  return after(prefix === "!" ? lookUpIndirect(shell, part) : lookUp(shell, name, index), (subject) =>
    applyOperator(shell, subject, part, quoted),
  );
}

function applyOperator(shell: Shell, subject: Subject, part: ParameterPart & Span, quoted: boolean): Soon<Piece[]> {
  const { index, prefix, operator, operand = NOTHING, second } = part;
  if (operator && /^:?[-=?+]$/.test(operator)) return expandFallback(shell, subject, operator, operand, quoted);

  const missing = subject.values.length === 0 && !subject.list && !(prefix === "#" && index);
  if (missing && shell.options.has("nounset") && !(operator && misses(shell, "unboundOperand")))
    throw unbound(shell, subject.label);
  if (!prefix && !operator && isUnboundList(shell, subject, part)) throw unbound(shell, subject.label);
  if (prefix === "#") return piecesOf(shell, { values: [String(lengthOf(shell, subject))] }, quoted);
  if (!operator || (prefix === "!" && listMark(operator))) return piecesOf(shell, subject, quoted);

  const changed =
    operator === ":"
      ? slice(shell, subject, operand, second)
      : after(transformer(shell, subject, operator, operand, second), (transform) => subject.values.map(transform));
  return after(changed, (values) => piecesOf(shell, { values, list: subject.list }, quoted));
}
