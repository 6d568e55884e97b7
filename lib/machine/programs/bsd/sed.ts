import { Failure } from "../options";
import type { Call } from "../utility";
import { type Adapter, differ, optionWords } from "./adapter";
import { translateSed } from "./sed-script";

const BACKUP = "Write `sed -i.bak`, and remove the backup.";

function inPlace(call: Call): string[] {
  const suffix = call.value("i");
  if (suffix === undefined) return [];
  if (call.process.argv.includes("-i"))
    differ(call, "-i", "takes the word after `-i` for a backup's suffix, where GNU's takes it for the script", BACKUP);
  return [`-i${suffix}`];
}

export const sed: Adapter = (call, gnu) => {
  const editing = inPlace(call);
  const pieces = call.given.flatMap(({ key, value }) =>
    key === "e" ? value : key === "f" ? call.readText(value) : [],
  );
  const script = pieces.length > 0 ? pieces.join("\n") : call.operands.shift();
  if (script === undefined) throw new Failure("usage: sed script [-EHalnru] [-i extension] [file ...]");
  const quiet = script.startsWith("#n\n") ? ["-n"] : [];
  const translated = translateSed(call, script);
  if (editing.length > 0 && call.operands.length === 0) throw new Failure("-I or -i may not be used with stdin");
  const options = [...optionWords(call, ["e", "f", "i", "H"]), ...editing, ...quiet];
  return gnu([...options, "-e", translated, "--", ...call.operands]).then((status) => Math.min(status, 1));
};
