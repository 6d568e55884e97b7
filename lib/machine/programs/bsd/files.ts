import { joinPath } from "../../paths";
import { Failure } from "../options";
import { type Adapter, differ, optionWords, sameWords } from "./adapter";

export const basename: Adapter = (call, gnu) => gnu([...(call.operands.length > 2 ? ["-a"] : []), ...sameWords(call)]);

export const cp: Adapter = (call, gnu) => {
  const sources = call.operands.slice(0, -1);
  const isContents = (name: string): boolean => name.endsWith("/") && call.has("R", "r", "a");
  if (sources.some(isContents))
    differ(call, "slash", "copies what is in `folder/`, not the folder", "Write `folder/.` or `folder`.");
  const named = sources.map((name) => (isContents(name) ? `${name}.` : name));
  return gnu([...optionWords(call), "--", ...named, ...call.operands.slice(-1)]);
};

export const ls: Adapter = async (call, gnu) => {
  if (call.has("l"))
    call.process.system.caveat({ message: "The playground's `ls -l` is spaced as GNU's is, not as Apple's." });
  return Math.min(await gnu(sameWords(call)), 1);
};

export const mktemp: Adapter = (call, gnu) => {
  const folder = call.value("p") || call.value("tmpdir") || call.process.env.TMPDIR || "/tmp";
  const options = optionWords(call, ["p", "t", "tmpdir"]);
  const [written] = call.operands;
  if (call.has("t") || written === undefined)
    return gnu([...options, joinPath(folder, `${call.value("t") ?? "tmp"}.XXXXXXXXXX`)]);
  const template = call.has("p", "tmpdir") ? joinPath(folder, written) : written;
  if (template.endsWith("XXX")) return gnu([...options, "--", template]);

  differ(
    call,
    "suffix",
    "fills in only the Xs that end a template, so this name is the same every time",
    "End the template with the Xs.",
  );
  if (call.stat(template)) throw new Failure(`mkstemp failed on ${template}: File exists`);
  if (call.has("d") && !call.has("u")) call.fs.makeDirectory(call.path(template));
  else if (!call.has("u")) call.write(template, "");
  return call.print(`${template}\n`);
};

const MUST_EXIST = "fails for a path that does not exist yet";
const RESOLVE_FOLDER = 'Resolve the folder: `"$(cd "$(dirname "$path")" && pwd -P)/$(basename "$path")"`.';

export const realpath: Adapter = (call, gnu) => {
  if (call.operands.some((name) => !call.stat(name))) differ(call, "missing", MUST_EXIST, RESOLVE_FOLDER);
  return gnu(["-e", ...optionWords(call), "--", ...(call.operands.length > 0 ? call.operands : ["."])]);
};

export const readlink: Adapter = (call, gnu) => {
  if (!call.has("f")) return gnu(sameWords(call));
  if (call.operands.some((name) => !call.stat(name))) differ(call, "missing", MUST_EXIST, RESOLVE_FOLDER);
  return gnu(["-e", ...sameWords(call, ["f"])]);
};

export const touch: Adapter = (call, gnu) => {
  if (call.has("d") && !/^\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d([.,]\d+)?Z?$/.test(call.value("d") ?? "")) {
    differ(call, "-d", "takes only a full date and time after `-d`", "Write `touch -t YYYYMMDDhhmm`.");
    throw new Failure("out of range or illegal time specification: YYYY-MM-DDThh:mm:SS[.frac][tz]");
  }
  return gnu(sameWords(call));
};
