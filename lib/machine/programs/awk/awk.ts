import { toByteString } from "../lines";
import { Failure } from "../options";
import { type Call, utility } from "../utility";
import { type AwkDialect, MAWK } from "./dialect";
import { Files } from "./files";
import { Interpreter } from "./interpreter";
import { parseAwk } from "./parse";
import { InputText, State } from "./state";
import type { Program } from "../../process";

function runAwk(call: Call, dialect: AwkDialect): unknown {
  const source = call.has("f")
    ? call
        .values("f")
        .map((file) => call.readText(file))
        .join("\n")
    : call.operands.shift();
  if (source === undefined) throw new Failure("Usage: awk [Options] [Program] [file ...]");
  const program = parseAwk(toByteString(source), dialect);
  const state = new State(dialect);
  const files = new Files(call, state);
  const fill = (name: string, entries: [string | number, string][]): void => {
    for (const [key, text] of entries) state.table(name).set(String(key), new InputText(toByteString(text)));
  };
  fill("ENVIRON", Object.entries(call.process.env));
  fill("ARGV", [...["awk", ...call.operands].entries()]);
  state.set("ARGC", call.operands.length + 1);
  for (const { key, value } of call.given) {
    if (dialect.isOriginal && key === "F" && value === "") {
      call.warn("field separator FS is empty", 0);
      continue;
    }
    const setting = key === "F" ? `FS=${dialect.isOriginal && value === "t" ? "\t" : value}` : value;
    if (key !== "f" && !files.assign(toByteString(setting))) throw new Failure(`improper assignment: -v ${value}`);
  }
  return new Interpreter(program, state, files, call.process.system).run();
}

export function awkWith(dialect: AwkDialect): Program {
  return utility({ options: "F= v= f=", stopAtOperand: true, failure: 2 }, (call) => runAwk(call, dialect));
}

export const awk = awkWith(MAWK);
