import { Capture } from "../../streams";
import { splitLines } from "../lines";
import { Failure } from "../options";
import { type Adapter, differ, optionWords } from "./adapter";
import { gnuRegex } from "./regex";

const ANY_CASE = /^\(\?i\)/;
const BINARY_MATCH = /^\w+: (.*): binary file matches\n/gm;

export const grep: Adapter = async (call, gnu) => {
  const syntax = call.last("E", "F", "G") ?? call.name.charAt(0).toUpperCase();
  const written = call.has("e", "f") ? call.values("e") : call.operands.splice(0, 1);
  if (written.length === 0 && !call.has("f")) throw new Failure("usage: grep [options] [pattern] [file ...]");
  const sources = [
    ...written.flatMap((lines) => lines.split("\n")),
    ...call.values("f").flatMap((file) => splitLines(call.readText(file))),
  ];
  const anyCase = syntax === "E" && sources.length > 0 && sources.every((source) => ANY_CASE.test(source));
  if (anyCase) differ(call, "(?i)", "reads `(?i)`, which GNU's does not", "Write `grep -i`.");
  const apple = { extended: syntax === "E", enhanced: true, onlyTests: !call.has("o") };
  const patterns = sources.map((source) =>
    syntax === "F" ? source : gnuRegex(call, anyCase ? source.replace(ANY_CASE, "") : source, apple),
  );
  const files = call.operands.length === 0 && call.has("r") ? ["."] : call.operands;
  const given = patterns.length > 0 ? patterns.flatMap((pattern) => ["-e", pattern]) : ["-f", "/dev/null"];
  const options = [...optionWords(call, ["e", "f"]), ...(anyCase ? ["-i"] : [])];
  if (call.has("r") && !call.has("h")) options.push("-H");
  const stderr = new Capture();
  const status = await gnu([...options, ...given, "--", ...files], { stderr });
  for (const [, name] of stderr.text().matchAll(BINARY_MATCH)) call.print(`Binary file ${name} matches\n`);
  const complaints = stderr.text().replace(BINARY_MATCH, "");
  if (complaints) call.process.stderr.write(complaints);
  return status;
};
