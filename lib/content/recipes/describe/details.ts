import type { Detail } from "../recipe";
import { toolOf } from "./programs";
import { asEntry } from "./read-files";
import { inFull } from "./read-routine";
import type { Wish } from "./wish";

export type Details = Record<Detail, string[]>;

function found(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([whole, ...groups]) => groups.find(Boolean) ?? whole);
}

/** A wish's values, as a recipe's parameters take them. */
export function detailsIn(wish: Wish): Details {
  const { typed, words } = wish;
  const commands = wish.values("command");
  const extensions = wish.values("extension").map((glob) => glob.slice(2));
  const reminders = found(
    typed,
    /(?:\bthat|:|\bremind \w+(?: after (?:\w+ )?compact\w*)? to) (.+?)(?:,? (?:after|when|whenever) (?:\w+ ){0,3}compact\w*)?\.?$/gi,
  );
  return {
    url: wish.values("url"),
    path: wish.values(["path", "extension"]).map(asEntry),
    command: commands.map((command) => inFull(command, words)),
    extension: extensions.length > 0 ? extensions : (toolOf(commands[0] ?? "")?.extensions?.split(" ") ?? []),
    variable: [...typed.matchAll(/\b([A-Z][A-Z\d_]+)(?:=| to )`?([^\s`"',]*[^\s`"',.])/g)].map(
      ([, name, value]) => `${name}=${value}`,
    ),
    branch: wish.values("branch"),
    // A length of time is no recipe's number.
    number: wish
      .values("number", words.replace(/<number\d+> (sec|min|hour)/g, ""))
      .map((number) => number.replace("%", "")),
    manager: found(typed.toLowerCase(), /\b(pnpm|yarn|bun)\b/g),
    reminder: reminders.length > 0 ? reminders : found(typed, /`([^`]+)`/g),
  };
}
