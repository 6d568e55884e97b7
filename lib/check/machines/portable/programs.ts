import { JQ_VALUES } from "@/lib/check/problems/code/payload-use";
import { baseName } from "@/lib/machine/paths";
import { bsdOnlyUse } from "@/lib/machine/platform/bsd-only";
import { BSD_OPTIONS, GNU_FIND_TESTS } from "@/lib/machine/platform/bsd-options";
import type { Difference } from "@/lib/machine/platform/difference";
import { PLATFORM_NAMES, type PlatformChoice, type PlatformName } from "@/lib/machine/platform/names";
import { absenceOf, platformOf } from "@/lib/machine/platform/platforms";
import { WINDOWS_DIFFERENCES } from "@/lib/machine/platform/windows-differences";
import { refusedOption } from "@/lib/machine/programs/bsd/adapter";
import { tooNewFor } from "@/lib/machine/programs/jq/newer-syntax";
import type { CommandOf } from "@/lib/shell/parse";
import { plainText } from "@/lib/shell/read";
import { programIndex } from "@/lib/shell/unwrap";
import { writeAs, type Finding } from "./finding";
import { inArguments } from "./patterns";
import { respellCall } from "./respell-programs";

type Found = Difference & Pick<Finding, "isLatent">;

/** What Apple's utilities take and then read in another way. A run reports each under the same id. */
function misread(name: string, args: string[]): Found | undefined {
  const does = (topic: string, what: string, portable?: string): Found => ({
    id: `${name}:${topic}`,
    reason: `The \`${name}\` of macOS ${what}.`,
    portable,
  });
  const test = name === "find" && args.find((word) => Object.hasOwn(GNU_FIND_TESTS, word));
  if (test) return does(test, `has no \`${test}\``, GNU_FIND_TESTS[test]);
  if (name === "sed" && args.includes("-i") && !bsdOnlyUse(name, args))
    return does("-i", "takes the word after `-i` for a backup's suffix", "Write `sed -i.bak`, and remove the backup.");
  if (name === "head" && /(^| )-[nc] ?-\d/.test(args.join(" ")))
    return does("count", "takes only counts from 1 up", "For all but the last line, write `sed '$d'`.");
  return name === "wc" ? { ...does("padding", "pads its numbers with spaces"), isLatent: true } : undefined;
}

function jqFilter(args: string[]): string | undefined {
  for (let at = 0; at < args.length; at++) {
    const word = args[at] ?? "";
    if (/^-\w*f|^--from-file/.test(word)) return undefined;
    if (!word.startsWith("-")) return word;
    at += JQ_VALUES.get(word) ?? 0;
  }
  return undefined;
}

function onPlatform(choice: PlatformChoice, written: string, args: string[]): Found | undefined {
  const platform = platformOf(choice);
  const name = baseName(written);
  const paths = Object.entries(platform.layOut([name])).filter(([path]) => baseName(path) === name);
  const [path, program] = paths.find(([each]) => each === written) ?? paths.at(-1) ?? [];
  // The layout takes any name, but is right only about the programs that it was written for.
  const isLaidOut = Object.hasOwn(BSD_OPTIONS, name) || /^(bash|sh|node)$/.test(name);
  const isThere = path === written || ("/bin" in platform.links && path === `/usr${written}`);
  const absence = isThere ? undefined : absenceOf(platform, written, () => (isLaidOut ? path : undefined));
  if (absence) return absence;
  if (program === "store-stub" && written === name) return WINDOWS_DIFFERENCES.storeStub;
  if (name === "jq") return tooNewFor(platform.versions.jq, jqFilter(args) ?? ".");
  if (written !== name && !/^(\/usr)?\/bin\//.test(written)) return undefined;
  return program === `bsd-${name}` ? (refusedOption(name, args) ?? misread(name, args)) : bsdOnlyUse(name, args);
}

/** An interpreter that the first line names by a path which some system lacks. */
export function shebangFindings(text: string): Finding[] {
  const written = /^#!(\S+)(?=[ \t]*\r?$)/m.exec(text.split("\n", 1)[0] ?? "")?.[1];
  const found = written && onPlatform({ platform: "macos" }, written, []);
  if (!found || !found.id.startsWith("path:")) return [];
  const span = { start: "#!".length, end: "#!".length + written.length };
  const respelling = writeAs("Let PATH find it", span, `/usr/bin/env ${baseName(written)}`);
  return [{ ...found, platform: "macos", start: 0, respelling }];
}

/** The programs that a command starts, and how it calls them, on each system. */
export function programFindings(command: CommandOf<"simple">, { homebrew, windows }: PlatformChoice): Finding[] {
  const texts = command.words.map(plainText);
  return [...new Set([0, programIndex(texts)])].flatMap((at) => {
    const [word, ...args] = command.words.slice(at);
    if (!word) return [];
    const program = baseName(plainText(word));
    const on = (platform: PlatformName): Finding[] => {
      const found = onPlatform({ platform, homebrew, windows }, plainText(word), texts.slice(at + 1));
      if (!found) return [];
      const { id, reason, portable, isLatent } = found;
      const respelling = respellCall(id, word, args, command);
      return [{ id, reason, portable, isLatent, platform, program, start: word.start, respelling }];
    };
    const inPatterns = homebrew ? [] : inArguments(program, args, word.start);
    return [...PLATFORM_NAMES.flatMap(on), ...inPatterns.map((finding) => ({ ...finding, program }))];
  });
}
