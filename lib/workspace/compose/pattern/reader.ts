import { PatternError } from "./tree";

/** Walks through a pattern's text. */
export class Reader {
  constructor(public rest: string) {}

  /** Moves past `text` if it comes next. */
  skip(text: string): boolean {
    const found = this.rest.startsWith(text);
    if (found) this.rest = this.rest.slice(text.length);
    return found;
  }

  /** Moves past what an anchored expression matches. */
  match(expression: RegExp): RegExpExecArray | null {
    const found = expression.exec(this.rest);
    if (found) this.skip(found[0]);
    return found;
  }

  /** The next character. `missing` is the complaint when there is none. */
  next(missing = "The pattern ends too early."): string {
    const found = this.match(/^./su);
    if (!found) throw new PatternError(missing);
    return found[0];
  }
}
