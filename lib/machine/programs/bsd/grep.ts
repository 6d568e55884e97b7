import { splitLines } from "../lines";
import { Failure } from "../options";
import { type Adapter, optionWords } from "./adapter";
import { gnuRegex } from "./regex";

export const grep: Adapter = (call, gnu) => {
  const syntax = call.last("E", "F", "G") ?? call.name.charAt(0).toUpperCase();
  const written = call.has("e", "f") ? call.values("e") : call.operands.splice(0, 1);
  if (written.length === 0 && !call.has("f")) throw new Failure("usage: grep [options] [pattern] [file ...]");
  const patterns = [
    ...written.flatMap((lines) => lines.split("\n")),
    ...call.values("f").flatMap((file) => splitLines(call.readText(file))),
  ].map((source) => (syntax === "F" ? source : gnuRegex(call, source, { extended: syntax === "E", enhanced: true })));
  const files = call.operands.length === 0 && call.has("r") ? ["."] : call.operands;
  const given = patterns.length > 0 ? patterns.flatMap((pattern) => ["-e", pattern]) : ["-f", "/dev/null"];
  return gnu([...optionWords(call, ["e", "f"]), ...given, "--", ...files]);
};
