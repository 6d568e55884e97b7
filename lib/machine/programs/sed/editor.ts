import type { Regex } from "../../regex";
import { Failure } from "../options";
import type { Call } from "../utility";
import type { Address, Command } from "./parse";
import { substitute } from "./substitute";

export interface Line {
  text: string;
  /** Whether a newline followed it. */
  ended: boolean;
  file: string;
}

/** How much of the machine's step budget a jump costs. */
const JUMP_COST = 0.1;

/** Runs a script over one stream of lines. */
export class Editor {
  /** Set once the script has quit. */
  exitCode?: number;
  private line: Line = { text: "", ended: true, file: "-" };
  private number = 0;
  private hold = { text: "", ended: true };
  private appended = "";
  private owesNewline = false;
  private replaced = false;
  private lastRegex?: Regex;
  /** The line on which each open range began. */
  private readonly ranges = new Map<Command, number>();
  private readonly end: string;

  constructor(
    private readonly call: Call,
    private readonly commands: Command[],
    private readonly lines: Line[],
    private readonly write: (text: string) => void,
  ) {
    this.end = call.has("z") ? "\0" : "\n";
    for (const command of commands)
      if (command.from?.type === "line" && command.from.number === 0) this.ranges.set(command, 0);
  }

  run(): void {
    while (this.exitCode === undefined && this.advance()) {
      this.replaced = false;
      if (this.cycle() && !this.call.has("n")) this.print();
      this.flushAppended();
    }
  }

  private get atLastLine(): boolean {
    return this.number >= this.lines.length;
  }

  private advance(): boolean {
    const next = this.lines[this.number];
    if (!next) return false;
    this.flushAppended();
    this.line = { ...next };
    this.number++;
    return true;
  }

  private emit(text: string): void {
    this.write(this.owesNewline ? this.end + text : text);
    this.owesNewline = false;
  }

  private print(): void {
    this.emit(this.line.text + (this.line.ended ? this.end : ""));
    this.owesNewline = !this.line.ended;
  }

  private flushAppended(): void {
    if (this.appended) this.emit(this.appended);
    this.appended = "";
  }

  private use(regex: Regex | undefined): Regex {
    this.lastRegex = regex ?? this.lastRegex;
    if (!this.lastRegex) throw new Failure("no previous regular expression");
    return this.lastRegex;
  }

  private matches(address: Address): boolean {
    if (address.type === "last") return this.atLastLine;
    if (address.type === "match") return this.use(address.regex).test(this.line.text);
    if (address.type === "step" && address.step)
      return this.number >= address.number && (this.number - address.number) % address.step === 0;
    return this.number === address.number;
  }

  private selects(command: Command): boolean {
    const { from, to } = command;
    if (!from || !to) return !from || this.matches(from);
    const began = this.ranges.get(command) ?? (this.matches(from) ? this.number : undefined);
    if (began === undefined) return false;
    let ends: boolean;
    if (to.type === "line") ends = this.number >= to.number;
    else if (to.type === "following") ends = this.number >= began + to.number;
    else if (to.type === "multiple") ends = this.number % to.number === 0;
    else ends = (began < this.number || to.type === "last") && this.matches(to);
    if (ends) this.ranges.delete(command);
    else this.ranges.set(command, began);
    return to.type !== "line" || began === this.number || this.number <= to.number;
  }

  /** Returns whether the line is still to be printed. */
  private cycle(): boolean {
    for (let index = 0, command = this.commands[0]; command; command = this.commands[++index]) {
      const { name, text, target } = command;
      if (this.selects(command) === command.negated) {
        if (name === "{") index = target;
      } else if ("btT".includes(name)) {
        this.call.process.system.scheduler.step(JUMP_COST);
        if (name === "b" || this.replaced === (name === "t")) index = target;
        if (name !== "b") this.replaced = false;
      } else if ("qQ".includes(name)) {
        this.exitCode = Number(text);
        return name === "q";
      } else if ("nN".includes(name)) {
        if (this.atLastLine) return true;
        const before = name === "N" ? this.line.text + this.end : "";
        if (name === "n" && !this.call.has("n")) this.print();
        this.advance();
        this.line.text = before + this.line.text;
      } else if (name === "D" && this.line.text.includes("\n")) {
        this.call.process.system.scheduler.step(JUMP_COST);
        this.line.text = this.line.text.slice(this.line.text.indexOf("\n") + 1);
        index = -1;
      } else if ("dDc".includes(name)) {
        if (name === "c" && (command.negated || !this.ranges.has(command))) this.emit(text);
        return false;
      } else this.edit(command);
    }
    return true;
  }

  private edit({ name, text, substitution, translation }: Command): void {
    const { line, hold, call } = this;
    const save = (): void => call.write(text, line.text + this.end, true);
    if (substitution) {
      const result = substitute(line.text, this.use(substitution.regex), substitution);
      if (result === undefined) return;
      line.text = result;
      this.replaced = true;
      if (substitution.print) this.print();
      if (text) save();
      return;
    }
    const actions: Record<string, () => unknown> = {
      y: () => (line.text = line.text.replace(/[^]/gu, (character) => translation?.get(character) ?? character)),
      p: () => this.print(),
      P: () => this.emit(`${line.text.split("\n", 1)[0]}\n`),
      "=": () => this.emit(`${this.number}\n`),
      F: () => this.emit(`${line.file}\n`),
      i: () => this.emit(text),
      a: () => (text ? (this.appended += text) : (line.ended = true)),
      r: () => (this.appended += call.stat(text)?.kind === "file" ? call.readText(text) : ""),
      w: save,
      z: () => (line.text = ""),
      g: () => Object.assign(line, hold),
      G: () => (line.text += this.end + hold.text),
      h: () => (this.hold = { ...line }),
      H: () => (hold.text += this.end + line.text),
      x: () => ([this.hold, this.line] = [line, { ...line, ...hold }]),
    };
    actions[name]?.();
  }
}
