import { toText } from "@/lib/shell/bytes";
import { linesWithEnds } from "../lines";
import { Failure } from "../options";
import { utility, type Call } from "../utility";
import { Editor, type Line } from "./editor";
import { parseSed } from "./parse";

const SPEC = {
  options:
    "n|quiet|silent e|expression= f|file= E|r|regexp-extended i|in-place? s|separate z|null-data u|unbuffered follow-symlinks",
  mindsLocale: true,
  version: "sed (GNU sed) 4.9",
  unreproduced: "l b debug posix sandbox line-length binary",
};

function readLines(call: Call, file: string): Line[] {
  const end = call.has("z") ? "\0" : "\n";
  let text = "";
  if (!call.attempt(`can't read ${file}`, () => (text = call.readText(file)))) call.status = 2;
  return linesWithEnds(text, end).map((line) => ({
    file,
    ended: line.endsWith(end),
    text: line.endsWith(end) ? line.slice(0, -1) : line,
  }));
}

/** Bytes written as `\xEF\xBB\xBF` make up one character. */
function withCharacters(script: string): string {
  return script.replace(/((?:\\x[89a-f][\da-f])+)|\\[^]/gi, (token, bytes?: string) =>
    bytes ? toText(Uint8Array.from(bytes.split("\\x").slice(1), (hex) => parseInt(hex, 16))) : token,
  );
}

export const sed = utility(SPEC, (call) => {
  const pieces = call.given.flatMap(({ key, value }) =>
    key === "e" ? [value] : key === "f" ? [call.readText(value)] : [],
  );
  const script = pieces.length > 0 ? pieces.join("\n") : call.operands.shift();
  if (script === undefined) throw new Failure("no script specified");
  if (script.startsWith("#n\n")) call.given.push({ key: "n", value: "" });
  const commands = parseSed(withCharacters(script), call.has("E"));
  for (const { name, text } of commands) if ("sw".includes(name) && text) call.write(text, "");
  const suffix = call.value("i");
  if (suffix !== undefined && call.operands.length === 0) throw new Failure("no input files");

  for (const files of call.has("i", "s") ? call.inputNames().map((file) => [file]) : [call.inputNames()]) {
    const lines = files.flatMap((file) => readLines(call, file));
    for (const line of lines.slice(0, -1)) line.ended = true;
    let edited = "";
    const editor = new Editor(call, commands, lines, (text) =>
      suffix === undefined ? call.print(text) : (edited += text),
    );
    editor.run();
    const file = lines[0]?.file;
    if (file && suffix) call.write(file + suffix, call.read(file));
    if (file && suffix !== undefined) call.write(file, edited);
    if (editor.exitCode !== undefined) return call.status || editor.exitCode;
  }
});
