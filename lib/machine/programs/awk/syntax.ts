import type { Regex } from "../../regex";

export type Target =
  | { type: "variable"; name: string }
  | { type: "field"; index: Expression }
  | { type: "element"; name: string; keys: Expression[] };

export type Expression =
  | Target
  | { type: "constant"; value: string | number }
  | { type: "regex"; regex: Regex }
  | { type: "list"; items: Expression[] }
  | { type: "unary"; operator: string; operand: Expression }
  | { type: "binary"; operator: string; left: Expression; right: Expression }
  | { type: "conditional"; test: Expression; yes: Expression; no: Expression }
  | { type: "assign"; operator: string; target: Target; value: Expression }
  | { type: "increment"; by: number; prefix: boolean; target: Target }
  | { type: "in"; keys: Expression[]; name: string }
  | { type: "call"; name: string; args: Expression[] }
  | { type: "getline"; target?: Target; file?: Expression; command?: Expression };

export type Statement =
  | { type: "block"; body: Statement[] }
  | { type: "expression"; value: Expression }
  | { type: "print" | "printf"; args: Expression[]; redirect?: { operator: string; to: Expression } }
  | { type: "if"; test: Expression; yes: Statement; no?: Statement }
  | { type: "loop"; start?: Statement; test?: Expression; step?: Statement; body: Statement; bodyFirst?: boolean }
  | { type: "each"; variable: string; name: string; body: Statement }
  | { type: "delete"; name: string; keys?: Expression[] }
  | { type: "jump"; word: string; value?: Expression };

export interface Clause {
  from?: Expression;
  to?: Expression;
  action: Statement;
}

export interface AwkProgram {
  begin: Statement[];
  rules: Clause[];
  end: Statement[];
  functions: Map<string, { parameters: string[]; body: Statement }>;
}

/** mawk's functions, each with the fewest and the most arguments that it takes. */
export const BUILTINS = new Map(
  Object.entries({
    length: [0, 1],
    substr: [2, 3],
    index: [2, 2],
    split: [2, 3],
    sub: [2, 3],
    gsub: [2, 3],
    match: [2, 2],
    sprintf: [1, 255],
    tolower: [1, 1],
    toupper: [1, 1],
    int: [1, 1],
    sqrt: [1, 1],
    exp: [1, 1],
    log: [1, 1],
    sin: [1, 1],
    cos: [1, 1],
    atan2: [2, 2],
    rand: [0, 0],
    srand: [0, 1],
    system: [1, 1],
    close: [1, 1],
    fflush: [0, 1],
    systime: [0, 0],
    strftime: [0, 3],
    mktime: [1, 1],
  }),
);
