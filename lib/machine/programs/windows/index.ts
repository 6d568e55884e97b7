import { fromNative, toMixed, toNative } from "../../drives";
import { resolvePath } from "../../paths";
import { WINDOWS_DIFFERENCES } from "../../platform/windows-differences";
import type { Program, Programs } from "../../process";
import { runShell } from "../../shell/start";
import { utility } from "../utility";

export { asWindowsProgram } from "./native";
export { checkStartable } from "./startable";

const STORE_STUB_EXIT = 49;

const storeStub: Program = ({ stderr, system }) => {
  system.differ(WINDOWS_DIFFERENCES.storeStub);
  stderr.write("Python was not found; run without arguments to install from the Microsoft Store.\r\n");
  return STORE_STUB_EXIT;
};

const cygpath = utility({ options: "u|unix w|windows m|mixed a|absolute" }, (call) => {
  const spell = call.has("w") ? toNative : call.has("m") ? toMixed : fromNative;
  for (const path of call.operands) call.print(`${spell(call.has("a") ? resolvePath("/", call.path(path)) : path)}\n`);
  return call.operands.length > 0 ? 0 : 1;
});

/** Words, double quotes, `%NAME%` and `&&`, which are all of cmd.exe that is modelled. */
const PLAIN_LINE = /^([\w\s"./\\:=,@+-]|&&|%\w+%)*$/;

const cmd: Program = (process) => {
  const line = process.argv
    .slice(1)
    .filter((word, at) => at > 2 || !/^\/+[dsc]$/i.test(word))
    .join(" ");
  if (!PLAIN_LINE.test(line)) {
    const message =
      "On Windows this command goes to cmd.exe, which the playground lacks. It was read as bash reads it.";
    process.system.caveat({ message });
  }
  return runShell(
    { ...process, argv: ["cmd", "-c", line.replace(/\\(?=\w|\.)/g, "/").replace(/%(\w+)%/g, "$${$1}")] },
    "bash",
  );
};

/** Programs that only Windows lays out. */
export const WINDOWS_PROGRAMS: Programs = { "store-stub": storeStub, cygpath, cmd };
