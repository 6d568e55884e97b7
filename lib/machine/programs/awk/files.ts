import { toText } from "@/lib/shell/bytes";
import { Capture, inputFrom } from "../../streams";
import { fromByteString, toByteString } from "../lines";
import { Failure } from "../options";
import type { Call } from "../utility";
import { unescapeAwk } from "./parse-expression";
import { InputText, toNumber, type State } from "./state";

const decode = (byteString: string): string => toText(fromByteString(byteString));

/** What an awk program reads and writes. mawk counts in bytes, so all its text is byte strings. */
export class Files {
  /** Records not yet read, last first. */
  private main: string[] = [];
  private readonly readers = new Map<string, string[]>();
  private readonly written = new Set<string>();
  private readonly pipes = new Map<string, string>();
  private argument = 0;
  private opened = false;

  constructor(
    private readonly call: Call,
    private readonly state: State,
  ) {}

  /** Returns whether `text` was an assignment. */
  assign(text: string): boolean {
    const [, name, value = ""] = /^([A-Za-z_]\w*)=(.*)$/s.exec(text) ?? [];
    if (name) this.state.set(name, new InputText(unescapeAwk(value, this.state.dialect)));
    return name !== undefined;
  }

  nextRecord(): string | undefined {
    const { state } = this;
    while (this.main.length === 0) {
      const more = ++this.argument < toNumber(state.get("ARGC"));
      if (!more && this.opened) return undefined;
      const name = more ? state.text(state.table("ARGV").get(String(this.argument))) : "-";
      if (name === "" || this.assign(name)) continue;
      this.opened = true;
      if (!this.call.attempt(null, () => (this.main = this.records(this.call.read(decode(name))))))
        throw new Failure(`cannot open ${decode(name)}`);
      state.set("FILENAME", name);
      state.set("FNR", 0);
    }
    for (const counter of ["NR", "FNR"]) state.set(counter, toNumber(state.get(counter)) + 1);
    return this.main.pop();
  }

  skipFile(): void {
    this.main = [];
  }

  /** Undefined when the file cannot be read. */
  async reader(name: string, isCommand: boolean): Promise<string[] | undefined> {
    if (this.readers.has(name)) return this.readers.get(name);
    if (isCommand) {
      const stdout = new Capture();
      await this.call.run(["/bin/sh", "-c", decode(name)], { stdout });
      this.readers.set(name, this.records(stdout.bytes()));
    } else if (name === "-" || this.call.stat(decode(name))?.kind === "file")
      this.readers.set(name, this.records(this.call.read(decode(name))));
    return this.readers.get(name);
  }

  write(text: string, operator?: string, name = ""): void {
    const bytes = fromByteString(text);
    if (operator === "|") this.pipes.set(name, (this.pipes.get(name) ?? "") + text);
    else if (!operator || name === "/dev/stdout") this.call.print(bytes);
    else if (name === "/dev/stderr") this.call.process.stderr.write(bytes);
    else {
      this.call.write(decode(name), bytes, operator === ">>" || this.written.has(name));
      this.written.add(name);
    }
  }

  system(command: string): Promise<number> {
    return this.call.run(["/bin/sh", "-c", decode(command)]);
  }

  async close(name: string): Promise<number> {
    const piped = this.pipes.get(name);
    if (piped === undefined) return this.readers.delete(name) || this.written.delete(name) ? 0 : -1;
    this.pipes.delete(name);
    return this.call.run(["/bin/sh", "-c", decode(name)], { stdin: inputFrom(fromByteString(piped)) });
  }

  async closePipes(): Promise<void> {
    for (const name of this.pipes.keys()) await this.close(name);
  }

  private records(bytes: Uint8Array): string[] {
    const ended = (text: string): string => (this.state.dialect.isOriginal ? text.replace(/\0.*/s, "") : text);
    const separator = ended(this.state.setting("RS"));
    const text = toByteString(bytes);
    const records =
      separator === ""
        ? text.replace(/^\n+|\n+$/g, "").split(/\n\n+/)
        : separator.length === 1
          ? text.split(separator)
          : this.state.split(text, separator);
    if (records.at(-1) === "") records.pop();
    return records.map(ended).reverse();
  }
}
