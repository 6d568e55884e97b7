import { INPUT_LIMITS } from "@/lib/workspace/limits";
import { TOO_DEEP } from "./json";
import { columnOf, lineEnd, positionOf } from "./text/lines";
import { endOf, type ParsedText, type TextNode } from "./text/tree";
import { blockValue, plainValue, quotedValue } from "./text/yaml-scalar";

const BLANKS = /(?:\s+|#.*)*/y;
const DASH = /-(?=\s|$)/y;
const QUOTED = /"(?:[^"\\]|\\[^])*"|'(?:[^']|'')*'/y;
const KEY = /(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\n]|'')*'|[^\s"'[{#|>](?:[^:#\n]|:(?=\S)|(?<=\S)#)*)[ \t]*:(?=\s|$)/y;
const PLAIN_LINE = /(?:[^#\r\n]|(?<=\S)#)*/y;
const PLAIN_IN_BRACKETS = /(?:[^,[\]{}:#\r\n]|:(?=[^\s,[\]{}])|(?<=\S)#)*/y;

/** The offsets of the YAML between a Markdown file's two `---` lines. */
export function frontmatterSpan(text: string): { start: number; end: number } | undefined {
  const match = /^(\uFEFF?---[ \t]*\r?\n)((?:[^\n]*\n)*?)---[ \t]*(?:\r?\n|$)/.exec(text);
  if (!match) return undefined;
  const [, opening = "", yaml = ""] = match;
  return { start: opening.length, end: opening.length + yaml.length };
}

/**
 * Finds each value's place in the frontmatter, for the timeline and for edits. These need it at once, and the `yaml`
 * package is too large for the first page load; verdicts come from that package. Anchors and tags stay plain text.
 */
export function parseFrontmatter(text: string): ParsedText {
  const span = frontmatterSpan(text);
  if (!span) return { root: undefined };
  const reader = new YamlReader(text.slice(0, span.end), span.start);
  const problem = (message: string): ParsedText["problem"] => ({
    ...positionOf(text, reader.position),
    message,
    tolerable: false,
  });
  try {
    if (!reader.skipBlanks()) return { root: undefined };
    const root = reader.value(-1, 0);
    return reader.skipBlanks() ? { root, problem: problem("this line does not fit the YAML above it") } : { root };
  } catch (error) {
    return { root: undefined, problem: problem(error instanceof SyntaxError ? error.message : TOO_DEEP) };
  }
}

class YamlReader {
  constructor(
    private readonly text: string,
    public position: number,
  ) {}

  /** Says whether anything is left. */
  skipBlanks(): boolean {
    this.take(BLANKS);
    return this.position < this.text.length;
  }

  value(parentColumn: number, depth: number): TextNode {
    if (depth >= INPUT_LIMITS.nesting) throw new SyntaxError(TOO_DEEP);
    if (this.peek(DASH)) return this.block("array", depth);
    return this.peek(KEY) ? this.block("object", depth) : this.inline(parentColumn, depth);
  }

  private block(type: "array" | "object", depth: number): TextNode {
    const offset = this.position;
    const column = this.column();
    const children: TextNode[] = [];
    let end: number;
    do {
      const child = type === "array" ? this.item(column, depth) : this.property(column, depth);
      children.push(child);
      end = endOf(child);
    } while (
      this.skipBlanks() &&
      this.column() === column &&
      Boolean(this.peek(DASH)) === (type === "array") &&
      (type === "array" || this.peek(KEY))
    );
    this.position = end;
    return { ...this.since(offset), type, children, block: true };
  }

  private item(column: number, depth: number): TextNode {
    const afterDash = ++this.position;
    return this.skipBlanks() && this.column() > column ? this.value(column, depth + 1) : this.nothing(afterDash);
  }

  private property(column: number, depth: number): TextNode {
    const offset = this.position;
    const name = this.take(KEY).slice(0, -1).trimEnd();
    const key: TextNode = {
      type: "string",
      offset,
      length: name.length,
      value: /^["']/.test(name) ? quotedValue(name) : name,
    };
    const afterColon = this.position;
    const more = this.skipBlanks();
    let value: TextNode;
    if (more && this.position < lineEnd(this.text, afterColon)) value = this.inline(column, depth + 1);
    else if (more && this.column() + (this.peek(DASH) ? 1 : 0) > column) value = this.value(column, depth + 1);
    else value = this.nothing(afterColon);
    return { ...this.since(offset), type: "property", children: [key, value] };
  }

  private inline(parentColumn: number, depth: number): TextNode {
    if (this.peek(/["'[{]/y)) return this.bracketed(depth);
    const offset = this.position;
    const isBlock = Boolean(this.peek(/[|>]/y));
    let end: number;
    do {
      const start = this.position;
      end = start + this.take(isBlock ? /[^\r\n]*/y : PLAIN_LINE).trimEnd().length;
      this.take(isBlock ? /\s*/y : BLANKS);
    } while (this.position < this.text.length && this.column() > parentColumn && (isBlock || !this.peek(KEY)));
    this.position = end;
    const source = this.text.slice(offset, end);
    return { ...this.since(offset), ...(isBlock ? { type: "string", value: blockValue(source) } : plainValue(source)) };
  }

  private bracketed(depth: number): TextNode {
    if (depth >= INPUT_LIMITS.nesting) throw new SyntaxError(TOO_DEEP);
    this.skipBlanks();
    const offset = this.position;
    const opener = this.take(/[[{]/y);
    if (!opener) return this.scalarInBrackets();
    const closer = opener === "[" ? "]" : "}";
    const children: TextNode[] = [];
    while (this.skipBlanks() && this.text[this.position] !== closer) {
      children.push(opener === "[" ? this.bracketed(depth + 1) : this.propertyInBrackets(depth));
      this.skipBlanks();
      if (!this.take(/,/y)) break;
    }
    if (this.text[this.position] !== closer) throw new SyntaxError(`a comma or a closing ${closer} is missing`);
    this.position++;
    return { ...this.since(offset), type: opener === "[" ? "array" : "object", children };
  }

  private propertyInBrackets(depth: number): TextNode {
    const key = this.scalarInBrackets();
    if (!this.take(/\s*:/y)) throw new SyntaxError("a colon is missing");
    const value = this.bracketed(depth + 1);
    return { ...this.since(key.offset), type: "property", children: [key, value] };
  }

  private scalarInBrackets(): TextNode {
    const offset = this.position;
    const quoted = this.take(QUOTED);
    if (quoted) return { ...this.since(offset), type: "string", value: quotedValue(quoted) };
    if (this.peek(/["']/y)) throw new SyntaxError("a closing quote is missing");
    const source = this.peek(PLAIN_IN_BRACKETS).trimEnd();
    this.position += source.length;
    return { ...this.since(offset), ...plainValue(source) };
  }

  private nothing(offset: number): TextNode {
    this.position = offset;
    return { type: "null", value: null, offset, length: 0 };
  }

  private since(offset: number): { offset: number; length: number } {
    return { offset, length: this.position - offset };
  }

  private column(): number {
    return columnOf(this.text, this.position);
  }

  private peek(pattern: RegExp): string {
    pattern.lastIndex = this.position;
    return pattern.exec(this.text)?.[0] ?? "";
  }

  private take(pattern: RegExp): string {
    const taken = this.peek(pattern);
    this.position += taken.length;
    return taken;
  }
}
