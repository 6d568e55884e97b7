import type { Difference } from "./difference";

/** Ways of calling Apple's utilities that GNU's refuse or misread: the arguments, how they are written, and a way out. */
const BSD_ONLY = new Map<string, [uses: (args: string[]) => boolean, written: string, portable: string]>([
  [
    "sed",
    [
      (args) => args.some((word, at) => word === "-i" && args[at + 1] === ""),
      "-i ''",
      "Write `sed -i.bak`, and remove the backup.",
    ],
  ],
  [
    "stat",
    [
      (args) => args.some((word) => word.startsWith("-f")),
      "-f FORMAT",
      "Try GNU's first: `stat -c %Y FILE 2>/dev/null || stat -f %m FILE`.",
    ],
  ],
  [
    "date",
    [
      (args) => args.some((word) => /^-u?[jv]/.test(word)),
      "-j` or `-v",
      "Let jq do it, with `now`, `fromdate` and `strftime`.",
    ],
  ],
  ["tail", [(args) => args.includes("-r"), "-r", "Write `sed '1!G;h;$!d'`."]],
  ["base64", [(args) => args.includes("-D"), "-D", "Write `base64 -d`."]],
  ["find", [(args) => args[0] === "-E", "-E", "Use several `-name` tests."]],
]);

/** For a call to the GNU program of that name. It needs no run, so it serves unreached lines too. */
export function bsdOnlyUse(program: string, args: string[]): Difference | undefined {
  const [uses, written, portable] = BSD_ONLY.get(program) ?? [];
  if (!uses?.(args)) return undefined;
  return { id: `${program}:bsd`, reason: `Only the \`${program}\` of macOS takes \`${written}\`.`, portable };
}
