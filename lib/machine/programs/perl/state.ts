import type { Match } from "../../regex";
import { toByteString } from "../lines";
import { Unreproduced } from "../options";
import type { Call } from "../utility";
import { toText, type Term, type Value } from "./values";

/** Leaves the program's usual order. `exec` and `exit` end it, and `die` does unless `eval` is there. */
export class Jump extends Error {
  constructor(
    readonly kind: "next" | "last" | "exit" | "die" | "exec",
    readonly values: Value[] = [],
  ) {
    super(kind);
  }
}

/** What a running program can see and change. */
export class State {
  readonly scalars = new Map<string, Value>([["/", "\n"]]);
  readonly arrays = new Map<string, Value[]>();
  /** The functions that `-M` brought in. */
  readonly imported = new Set<string>();
  lastMatch: Match | undefined;
  /** Seconds, set by `alarm`. */
  alarm = 0;
  /** What `print` has written and nobody has taken yet. */
  printed = "";
  private unread = "";
  private usedStdin = false;

  constructor(readonly call: Call) {}

  scalar(name: string): Term {
    if (/^([1-9]|&)$/.test(name)) return { value: () => this.lastMatch?.[Number(name) || 0] };
    if (!/^([_./]|[a-z]\w*)$/i.test(name) || name === "ARGV") throw new Unreproduced(`the variable $${name}`);
    return { value: () => this.scalars.get(name), set: (value) => this.scalars.set(name, value) };
  }

  array(name: string): Value[] {
    const values = this.arrays.get(name) ?? [];
    this.arrays.set(name, values);
    return values;
  }

  /** Makes a file the one that `readRecord` reads. */
  open(name: string): void {
    this.unread = "";
    if (name === "-") this.usedStdin = true;
    const read = (): string => (this.unread = toByteString(this.call.read(name)));
    const { status } = this.call;
    this.call.attempt(`Can't open ${name}`, read);
    this.call.status = status;
  }

  /** The next line of the open file, or all of it when `$/` is undefined. */
  readRecord(): string | undefined {
    if (this.unread === "") return undefined;
    const end = this.scalars.get("/");
    if (end === "") throw new Unreproduced("reading by paragraphs");
    const at = end === undefined ? -1 : this.unread.indexOf(toText(end));
    const record = at === -1 ? this.unread : this.unread.slice(0, at + toText(end).length);
    this.unread = this.unread.slice(record.length);
    this.scalars.set(".", Number(this.scalars.get(".") ?? 0) + 1);
    return record;
  }

  /** `<STDIN>`, and `<>` when no file is named. */
  readInput(): string | undefined {
    if (!this.usedStdin) this.open("-");
    return this.readRecord();
  }
}
