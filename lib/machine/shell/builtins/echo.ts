import { decodeEscapes } from "@/lib/shell/escapes";
import type { Builtin } from "./builtin";
import type { Difference } from "../../platform/difference";
import { misses } from "../release";

const STRICT_ECHO: Difference = {
  id: "sh:echo",
  reason: "In the /bin/sh of macOS, `echo` prints `-n` and `-e` as text.",
  portable: "Use `printf`.",
};

export const echo: Builtin = (shell, args) => {
  const { bash, posix, options } = shell;
  let count = bash ? args.findIndex((arg) => !/^-[neE]+$/.test(arg)) : Number(args[0] === "-n");
  if (count < 0) count = args.length;
  const strict = posix && options.has("xpg_echo");
  if (strict && count > 0) shell.system.differ(STRICT_ECHO);
  if (strict) count = 0;
  const flags = args.slice(0, count).join("");
  const words = args.slice(count).join(" ");
  if (bash && posix && !strict && (flags || decodeEscapes(words, "echo").text !== words)) {
    shell.caveat(
      "This echo follows bash 5 started as sh. In the /bin/sh of macOS, echo reads backslashes and prints -n and -e as text.",
    );
  }

  const escaping = !bash || (/e/i.test(flags) ? /e[^E]*$/.test(flags) : options.has("xpg_echo"));
  const { text, stopped } = escaping
    ? decodeEscapes(words, bash ? "echo" : "dashEcho", () => !misses(shell, "unicodeEscapes"))
    : { text: words, stopped: false };
  shell.print(stopped || flags.includes("n") ? text : `${text}\n`);
  return 0;
};
