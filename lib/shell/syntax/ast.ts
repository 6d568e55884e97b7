export type Dialect = "bash" | "dash";

/** Offsets in the whole text, also inside backticks and here-documents. */
export interface Span {
  start: number;
  end: number;
}

export interface Word extends Span {
  parts: Part[];
  /** As written. */
  text: string;
  /** Set on a `name=value` argument of `local`, `export` and their like. */
  assignment?: Assignment;
}

export interface ParameterPart {
  type: "parameter";
  name: string;
  index?: Word;
  /** `#` for the length, `!` for indirection or an array's keys. */
  prefix?: "#" | "!";
  /** As written, such as `:-`, `##`, `//`, `:` or `@Q`. */
  operator?: string;
  operand?: Word;
  /** A replacement, or a substring's length. */
  second?: Word;
}

export type Expansion =
  | ParameterPart
  | { type: "command"; body: List }
  | { type: "process"; direction: "<" | ">"; body: List }
  | { type: "arithmetic"; expression: Word }
  /** A fault that the shell reports only when it gets here. */
  | { type: "badSubstitution"; text: string }
  | { type: "badCommand"; message: string };

export type Part =
  { type: "literal"; text: string; quoted: boolean } | { type: "double"; parts: Part[] } | (Expansion & Span);

export interface ArrayItem {
  index?: Word;
  append: boolean;
  value: Word;
}

export interface Assignment extends ArrayItem {
  name: string;
  /** For `name=(...)`, where `value` is empty. */
  items?: ArrayItem[];
}

export interface Redirect {
  operator: string;
  /** A number, or the variable in `{name}>file`. */
  descriptor?: number | string;
  /** For a here-document, its body. */
  target: Word;
}

export type Condition =
  | { type: "and" | "or"; left: Condition; right: Condition }
  | { type: "not"; operand: Condition }
  | { type: "unary"; operator: string; operand: Word }
  | { type: "binary"; operator: string; left: Word; right: Word };

export interface CaseClause {
  patterns: Word[];
  body: List;
  terminator: string;
}

export type CommandBody =
  | { type: "simple"; assignments: Assignment[]; words: Word[] }
  | { type: "group" | "subshell"; body: List }
  | { type: "if"; branches: { condition: List; body: List }[]; otherwise?: List }
  | { type: "while" | "until"; condition: List; body: List }
  | { type: "for"; name: string; words?: Word[]; body: List }
  | { type: "arithmeticFor"; setup: Word; condition: Word; step: Word; body: List }
  | { type: "case"; subject: Word; clauses: CaseClause[] }
  | { type: "function"; name: string; body: Command }
  | { type: "arithmetic"; expression: Word }
  | { type: "conditional"; condition: Condition }
  | { type: "unsupported"; keyword: string };

export type Command = CommandBody & Span & { redirects: Redirect[]; line: number; text: string };
export type CommandOf<Type extends Command["type"]> = Command & { type: Type };

export interface Pipeline {
  commands: Command[];
  negated: boolean;
  timed: boolean;
}

export interface Statement {
  first: Pipeline;
  rest: { operator: "&&" | "||"; pipeline: Pipeline }[];
  background: boolean;
}

export type List = Statement[];
