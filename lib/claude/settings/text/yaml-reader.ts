import { INPUT_LIMITS } from "@/lib/claude/input-limits";
import { TOO_DEEP } from "../json";
import { columnOf, lineEnd } from "./lines";
import { endOf, itemsOf, membersOf, type TextNode } from "./tree";
import { plainValue, quotedValue, readBlockScalar } from "./yaml-scalar";

const BLANKS = /\s*(?:#.*\s*)*/y;
const DASH = /-(?=\s|$)/y;
const QUOTED = /"(?:[^"\\]|\\[^])*"|'(?:[^']|'')*'/y;
const KEY = /(?:(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\n]|'')*')[ \t]*|[^\s"'[{#|>](?:[^:#\n]|:(?=\S)|(?<=\S)#)*):(?=\s|$)/y;
const RESERVED_START = /[@`%,\]}]|[-?](?=\s|$)/y;
const PLAIN_LINE = /(?:[^#\r\n]|(?<=\S)#)*/y;
const PLAIN_IN_BRACKETS = /(?:[^,[\]{}:#]|:(?=[^\s,[\]{}])|(?<=\S)#)*/y;
const REST_OF_LINE = /[^\r\n]*/y;
const ANCHOR_OR_TAG = /[&!][^\s,[\]{}]*/y;
const ALIAS = /\*[^\s,[\]{}]*/y;

/** Aliases of aliases double in size at each step. */
const MOST_ALIASED_CHARACTERS = 1_000_000;

/** Claude Code reads a faulty top-level value again as text, if it has one of YAML's signs and is not all in quotes. */
const isForgiven = (line: string): boolean => /[[\]{}*&#!|>%@`]|: /.test(line) && !/^[#&!]|^(["']).*\1$/.test(line);

/** Takes in the members that `<<` names. They are written elsewhere, so the object then counts as an alias. */
function withMerged(object: TextNode): TextNode {
  const merged = membersOf(object).get("<<");
  if (!merged) return object;
  const sources = merged.type === "array" ? itemsOf(merged).toReversed() : [merged];
  const properties = [...sources, object].flatMap((source) => (source.type === "object" && source.children) || []);
  return { ...object, children: properties.filter(({ children }) => children?.[0]?.value !== "<<"), alias: true };
}

/** Reads YAML with the place of each value. Throws a SyntaxError, with `position` at the fault. */
export class YamlReader {
  private readonly anchors = new Map<string, { node: TextNode; size: number }>();
  private aliasedCharacters = 0;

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
    if (this.peek(ANCHOR_OR_TAG)) return this.marked(() => this.afterIndicator(parentColumn, depth + 1));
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
    const node: TextNode = { ...this.since(offset), type, children, block: true };
    return depth === 0 ? node : withMerged(node);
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
    const value = depth === 0 ? this.topLevelValue(column) : this.afterIndicator(column, depth + 1);
    return { ...this.since(offset), type: "property", children: [key, value] };
  }

  /** What follows a colon or an anchor, on the same line or on deeper ones. */
  private afterIndicator(parentColumn: number, depth: number): TextNode {
    const start = this.position;
    if (!this.skipBlanks()) return this.nothing(start);
    if (this.position < lineEnd(this.text, start)) return this.inline(parentColumn, depth);
    const isDeeper = this.column() + (this.peek(DASH) ? 1 : 0) > parentColumn;
    return isDeeper ? this.value(parentColumn, depth) : this.nothing(start);
  }

  /** Lets through lines that are not YAML, such as `argument-hint: [a] [b]`. */
  private topLevelValue(column: number): TextNode {
    const offset = this.position + this.peek(/[ \t]*/y).length;
    if (!isForgiven(this.peek(REST_OF_LINE).trim())) return this.afterIndicator(column, 1);
    try {
      const value = this.afterIndicator(column, 1);
      if (!this.peek(/[ \t]*[^\s#]/y)) return value;
    } catch (error) {
      if (!(error instanceof SyntaxError) || error.message === TOO_DEEP) throw error;
    }
    this.position = offset;
    const value = this.take(REST_OF_LINE).trimEnd();
    return { ...this.since(offset), type: "string", value };
  }

  /** A value after an anchor or a tag. */
  private marked(read: () => TextNode): TextNode {
    const mark = this.take(ANCHOR_OR_TAG);
    const aliasedBefore = this.aliasedCharacters;
    const node = read();
    if (mark.startsWith("&"))
      this.anchors.set(mark.slice(1), { node, size: node.length + this.aliasedCharacters - aliasedBefore });
    return mark === "!!str" && node.type !== "string"
      ? { ...node, type: "string", value: this.text.slice(node.offset, endOf(node)) }
      : node;
  }

  private alias(): TextNode {
    const offset = this.position;
    const anchor = this.anchors.get(this.peek(ALIAS).slice(1));
    if (!anchor) throw new SyntaxError("a value that starts with * has to be in quotes");
    this.aliasedCharacters += anchor.size;
    if (this.aliasedCharacters > MOST_ALIASED_CHARACTERS) throw new SyntaxError("its aliases repeat too much text");
    this.take(ALIAS);
    return { ...anchor.node, ...this.since(offset), alias: true };
  }

  private inline(parentColumn: number, depth: number): TextNode {
    if (depth >= INPUT_LIMITS.nesting) throw new SyntaxError(TOO_DEEP);
    if (this.peek(ANCHOR_OR_TAG)) return this.marked(() => this.afterIndicator(parentColumn, depth + 1));
    if (
      this.peek(QUOTED)
        .split("\n")
        .slice(1)
        .some((line) => /\S/.test(line.slice(0, parentColumn + 1)))
    )
      throw new SyntaxError("the later lines of this quoted text have to be indented, or its closing quote is missing");
    if (this.peek(/["'[{*]/y)) return this.bracketed(depth);
    const offset = this.position;
    if (this.peek(/[|>]/y)) {
      const { value, length } = readBlockScalar(this.text, offset, parentColumn);
      this.position += length;
      return { type: "string", offset, length, value };
    }
    let end: number;
    do {
      if (/:(\s|$)/.test(this.peek(PLAIN_LINE)) || (this.position === offset && this.peek(RESERVED_START))) {
        throw new SyntaxError("this value has to be in quotes");
      }
      end = this.position + this.take(PLAIN_LINE).trimEnd().length;
    } while (this.skipBlanks() && this.column() > parentColumn && !this.text.slice(end, this.position).includes("#"));
    this.position = end;
    return { ...this.since(offset), ...plainValue(this.text.slice(offset, end)) };
  }

  private bracketed(depth: number): TextNode {
    if (depth >= INPUT_LIMITS.nesting) throw new SyntaxError(TOO_DEEP);
    this.skipBlanks();
    if (this.peek(ANCHOR_OR_TAG)) return this.marked(() => this.bracketed(depth + 1));
    if (this.peek(ALIAS)) return this.alias();
    const offset = this.position;
    const opener = this.take(/[[{]/y);
    if (!opener) return this.scalarInBrackets();
    const closer = opener === "[" ? "]" : "}";
    const children: TextNode[] = [];
    while (this.skipBlanks() && this.text[this.position] !== closer) {
      children.push(opener === "[" ? this.itemInBrackets(depth) : this.propertyInBrackets(depth));
      this.skipBlanks();
      if (!this.take(/,/y)) break;
    }
    if (this.text[this.position] !== closer) throw new SyntaxError(`a comma or a closing ${closer} is missing`);
    this.position++;
    return { ...this.since(offset), type: opener === "[" ? "array" : "object", children };
  }

  /** `[a: b]` holds an object. */
  private itemInBrackets(depth: number): TextNode {
    const item = this.bracketed(depth + 1);
    if (!this.peek(/[ \t]*:/y)) return item;
    const property = this.propertyInBrackets(depth + 1, item);
    return { ...this.since(item.offset), type: "object", children: [property] };
  }

  private propertyInBrackets(depth: number, key = this.scalarInBrackets()): TextNode {
    const value = this.take(/\s*:/y) ? this.bracketed(depth + 1) : this.nothing(this.position);
    return { ...this.since(key.offset), type: "property", children: [key, value] };
  }

  private scalarInBrackets(): TextNode {
    const offset = this.position;
    const quoted = this.peek(QUOTED);
    if (quoted) {
      const value = quotedValue(quoted);
      this.take(QUOTED);
      return { ...this.since(offset), type: "string", value };
    }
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
