import { allMatches, type Regex } from "../../regex";
import { formatWith } from "../c-format";
import { Failure } from "../options";
import type { AwkDialect } from "./dialect";

/** Text from the input is compared as a number when it looks like one. */
export class InputText {
  constructor(readonly text: string) {}
}

export type Value = string | number | InputText | undefined;
export type Table = Map<string, Value>;

export interface Variable {
  value?: Value;
  table?: Table;
  /** The caller's variable, in case this parameter turns out to be an array. */
  origin?: Variable;
}

const NUMBER = /^\s*[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?[ \t]*/;
const MOST_FIELDS = 1_000_000;

export function toNumber(value: Value): number {
  if (typeof value === "number") return value;
  return Number(NUMBER.exec(value instanceof InputText ? value.text : (value ?? ""))?.[0] ?? 0);
}

export function isNumeric(value: Value): boolean {
  return value instanceof InputText ? NUMBER.exec(value.text)?.[0] === value.text : typeof value !== "string";
}

export function isTrue(value: Value): boolean {
  return isNumeric(value) ? toNumber(value) !== 0 : (value instanceof InputText ? value.text : value) !== "";
}

/** The order of `for (key in table)`. */
export function keysInHashOrder(table: Table, dialect: AwkDialect): string[] {
  const keys = [...table.keys()].map((key) => ({ key, bucket: dialect.bucketOf(key) }));
  return keys
    .reverse()
    .sort((a, b) => a.bucket - b.bucket)
    .map(({ key }) => key);
}

/** The variables and the current record. */
export class State {
  locals = new Map<string, Variable>();
  private readonly globals = new Map<string, Variable>();
  private readonly regexes = new Map<string, Regex>();
  /** After a field changes, the separator to join them with once the record is next read. */
  private record: string | { separator: string } = "";
  private fields: Value[] = [];

  constructor(readonly dialect: AwkDialect) {
    const defaults = {
      FS: " ",
      OFS: " ",
      ORS: "\n",
      RS: "\n",
      NR: 0,
      FNR: 0,
      SUBSEP: "\x1c",
      CONVFMT: "%.6g",
      OFMT: "%.6g",
    };
    for (const [name, value] of Object.entries(defaults)) this.set(name, value);
  }

  variable(name: string): Variable {
    const variable = this.locals.get(name) ?? this.globals.get(name) ?? {};
    if (!this.locals.has(name)) this.globals.set(name, variable);
    return variable;
  }

  get(name: string): Value {
    return name === "NF" ? this.fields.length : this.variable(name).value;
  }

  set(name: string, value: Value): void {
    if (name === "NF") this.resize(toNumber(value));
    else this.variable(name).value = value;
  }

  table(name: string): Table {
    let variable = this.variable(name);
    while (variable.origin) variable = variable.origin;
    return (variable.table ??= new Map());
  }

  setting(name: string): string {
    return this.text(this.get(name));
  }

  text(value: Value, format = "CONVFMT"): string {
    if (typeof value !== "number") return value instanceof InputText ? value.text : (value ?? "");
    return Number.isInteger(value) && Math.abs(value) <= this.dialect.largestInteger
      ? String(value)
      : formatWith(this.setting(format), value);
  }

  regex(source: string): Regex {
    const regex = this.regexes.get(source) ?? this.dialect.compile(source);
    this.regexes.set(source, regex);
    return regex;
  }

  split(text: string, separator: string | Regex): string[] {
    if (text === "") return [];
    if (separator === " ") return text.match(/[^ \t\n]+/g) ?? [];
    if (typeof separator === "string" && separator.length <= 1) return text.split(separator);
    const parts: string[] = [];
    let from = 0;
    for (const match of allMatches(typeof separator === "string" ? this.regex(separator) : separator, text)) {
      if (match[0] === "") continue;
      parts.push(text.slice(from, match.index));
      from = match.index + match[0].length;
    }
    return [...parts, text.slice(from)];
  }

  field(index: number): Value {
    if (index < 0) throw new Failure(`negative field index $${index}`);
    if (index > 0) return this.fields[index - 1] ?? "";
    if (typeof this.record !== "string")
      this.record = this.fields.map((field) => this.text(field)).join(this.record.separator);
    return new InputText(this.record);
  }

  setField(index: number, value: Value): void {
    if (index > 0) {
      this.fields[index - 1] = value;
      this.resize(this.fields.length);
      return;
    }
    this.record = this.text(value);
    const separator = this.setting("FS");
    const splitsLines = this.dialect.isOriginal && separator.length === 1;
    const parts = splitsLines ? this.record.split("\n") : [this.record];
    this.fields = parts.flatMap((part) => this.split(part, separator)).map((text) => new InputText(text));
  }

  private resize(length: number): void {
    if (length > MOST_FIELDS) throw new Failure("program limit exceeded: maximum number of fields");
    this.fields.length = length;
    this.record = { separator: this.setting("OFS") };
  }
}
