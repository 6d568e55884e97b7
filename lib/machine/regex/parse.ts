import { CHARACTER_CLASSES, literal, RegexError, SPACE, WORD, type Anchor, type Pattern } from "./syntax";

/** The C library's `regcomp`, grep and mawk disagree on stray operators and on backslashes. */
export type Dialect = "libc" | "grep" | "sed" | "awk";

const MOST_DEPTH = 200;
const MOST_REPEATS = 32767;
const ANCHORS: Record<string, Anchor> = {
  b: "boundary",
  B: "inside",
  "<": "wordStart",
  ">": "wordEnd",
  "`": "textStart",
  "'": "textEnd",
};
const SHORTHANDS: Record<string, string> = { w: `[${WORD}]`, W: `[^${WORD}]`, s: `[${SPACE}]`, S: `[^${SPACE}]` };
const CONTROLS: Record<string, string> = { n: "\n", t: "\t", r: "\r", f: "\f", v: "\v", a: "\x07" };

export class PosixParser {
  groupCount = 0;
  hasBackreference = false;
  readonly warnings: string[] = [];
  private position = 0;
  private depth = 0;
  private readonly closedGroups = new Set<number>();

  constructor(
    private readonly source: string,
    private readonly extended: boolean,
    private readonly dialect: Dialect,
    private readonly intervals = true,
  ) {}

  choice(): Pattern {
    const items = [this.sequence()];
    while (this.take(this.operator("|"))) items.push(this.sequence());
    return { type: "choice", items };
  }

  private operator(symbol: string): string {
    return this.extended ? symbol : `\\${symbol}`;
  }

  private sees(text: string): boolean {
    return this.source.startsWith(text, this.position);
  }

  private take(text: string): boolean {
    const found = this.sees(text);
    if (found) this.position += text.length;
    return found;
  }

  private takeMatch(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.position;
    const match = pattern.exec(this.source);
    if (match) this.position += match[0].length;
    return match;
  }

  private character(): string {
    return this.takeMatch(/[^]/uy)?.[0] ?? "";
  }

  private atBranchEnd(): boolean {
    return (
      this.position >= this.source.length ||
      this.sees(this.operator("|")) ||
      (this.depth > 0 && this.sees(this.operator(")")))
    );
  }

  private sequence(): Pattern {
    const items: Pattern[] = [];
    while (!this.atBranchEnd()) {
      const last = items.at(-1);
      const repeatable = last !== undefined && last.type !== "anchor";
      const symbol = this.source[this.position];
      const bounds = repeatable || this.extended ? this.bounds() : undefined;
      if (!bounds) items.push(this.atom(items.length === 0));
      else if (repeatable) items[items.length - 1] = { type: "repeat", ...bounds, body: last };
      else if (this.dialect !== "grep") throw new RegexError("Invalid preceding regular expression");
      else {
        if (items.every((item) => item.type === "anchor"))
          this.warnings.push(`${symbol === "{" ? "{...}" : symbol} at start of expression`);
        if (last) items[items.length - 1] = { type: "repeat", ...bounds, body: last };
      }
    }
    return { type: "sequence", items };
  }

  private bounds(): { min: number; max: number } | undefined {
    if (this.take("*")) return { min: 0, max: Infinity };
    if (this.take(this.operator("+"))) return { min: 1, max: Infinity };
    if (this.take(this.operator("?"))) return { min: 0, max: 1 };
    if (!this.intervals || !this.sees(this.operator("{"))) return undefined;
    const match = this.takeMatch(this.extended ? /\{(\d*)(,?)(\d*)\}/y : /\\\{(\d*)(,?)(\d*)\\\}/y);
    if (!match) {
      if (this.extended && (this.dialect === "grep" || this.dialect === "awk")) return undefined;
      const closed = this.source.includes(this.operator("}"), this.position);
      throw new RegexError(closed ? "Invalid content of \\{\\}" : "Unmatched \\{");
    }
    const min = Number(match[1]);
    const max = match[2] ? Number(match[3] || Infinity) : min;
    if (min > max || !(match[1] || match[2])) throw new RegexError("Invalid content of \\{\\}");
    if ((max === Infinity ? min : max) > MOST_REPEATS) throw new RegexError("Regular expression too big");
    return { min, max };
  }

  private atom(first: boolean): Pattern {
    if (this.take(this.operator("("))) return this.group();
    if (this.sees(this.operator(")")) && (!this.extended || this.dialect === "sed"))
      throw new RegexError("Unmatched ) or \\)");
    const character = this.character();
    if (character === "\\") return this.escape();
    if (character === "[") return { type: "set", source: this.bracket() };
    if (character === ".") return { type: "set", source: "." };
    if (character === "^" && (this.extended || first)) return { type: "anchor", anchor: "start" };
    if (character === "$" && (this.extended || this.atBranchEnd())) return { type: "anchor", anchor: "end" };
    return { type: "set", source: literal(character) };
  }

  private group(): Pattern {
    const index = ++this.groupCount;
    if (++this.depth > MOST_DEPTH) throw new RegexError("Regular expression too big");
    const body = this.choice();
    this.depth--;
    if (!this.take(this.operator(")"))) throw new RegexError("Unmatched ( or \\(");
    this.closedGroups.add(index);
    return { type: "group", index, body };
  }

  /** sed and awk turn `\n`, `\x41` and their like into characters, in brackets too. */
  private control(): string | undefined {
    if (this.dialect !== "sed" && this.dialect !== "awk") return undefined;
    const numeric =
      this.dialect === "sed" ? /x([\da-fA-F]{1,2})|o([0-7]{1,3})|d(\d{1,3})/y : /x([\da-fA-F]{1,2})|([0-7]{1,3})/y;
    const [found, hex, octal, decimal] = this.takeMatch(numeric) ?? [];
    if (found) return String.fromCharCode(hex ? parseInt(hex, 16) : octal ? parseInt(octal, 8) : Number(decimal));
    if (this.dialect === "awk" && this.take("b")) return "\b";
    return CONTROLS[this.takeMatch(/[ntrfva]/y)?.[0] ?? ""];
  }

  private escape(): Pattern {
    const control = this.control();
    const character = control ?? this.character();
    if (character === "") throw new RegexError("Trailing backslash");
    if (control !== undefined || this.dialect === "awk") return { type: "set", source: literal(character) };
    const anchor = ANCHORS[character];
    if (anchor) return { type: "anchor", anchor };
    if (!/[1-9]/.test(character)) return { type: "set", source: SHORTHANDS[character] ?? literal(character) };
    if (!this.closedGroups.has(Number(character))) throw new RegexError("Invalid back reference");
    this.hasBackreference = true;
    return { type: "backreference", index: Number(character) };
  }

  private bracket(): string {
    let source = this.take("^") ? "^" : "";
    if (this.position >= this.source.length) throw new RegexError("Invalid regular expression");
    if ((this.dialect === "grep" || this.dialect === "sed") && this.takeMatch(/:[^\][:-]+:\]/y)) {
      throw new RegexError("character class syntax is [[:space:]], not [:space:]");
    }
    do {
      const name = this.takeMatch(/\[:(.*?):\]/y)?.[1];
      const low = name === undefined ? this.bracketCharacter() : "";
      const members = name === undefined ? literal(low) : CHARACTER_CLASSES.get(name);
      if (!members) throw new RegexError("Invalid character class name");
      source += members;
      if (!this.takeMatch(/-(?=[^\]])/y)) continue;
      if (this.dialect === "awk" && name !== undefined) {
        source += literal("-");
        continue;
      }
      const high = name !== undefined || this.sees("[:") ? "" : this.bracketCharacter();
      if (high === "" || high < low || (this.sees("-") && !this.sees("-]") && this.dialect !== "awk"))
        throw new RegexError("Invalid range end");
      source += `-${literal(high)}`;
    } while (!this.take("]"));
    return `[${source}]`;
  }

  private bracketCharacter(): string {
    if (this.position >= this.source.length || this.sees("[:")) throw new RegexError("Unmatched [, [^, [:, [., or [=");
    const character = this.takeMatch(/\[([.=])(.)\1\]/uy)?.[2] ?? this.character();
    if (character !== "\\") return character;
    if (this.dialect === "sed" && this.sees("\\")) return this.character();
    return this.control() ?? (this.dialect === "awk" ? this.character() : character);
  }
}
