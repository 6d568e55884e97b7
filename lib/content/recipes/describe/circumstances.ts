// The "when" and "unless" of a wish, as conditions that ask the world.
import { conditionAsking } from "@/lib/workspace/compose/questions";
import type { Condition, Question } from "@/lib/workspace/compose/rule";
import { oneOf } from "./offer";
import type { Wish } from "./wish";

export const CHANGED_FILES =
  /,? ?(but )?(only )?(in (a )?turns? (that|where|which|when)|if|when|after)\b[^,]*\b(chang|edit|modif|touch|wrote|writ)\w*( (any|some))?( (files?|code|something|anything))?/;

const BRANCHES = String.raw`(?:the )?(?:branch )?((?:<branch\d+>,?(?: (?:or|and))? ?)+)(?:branch(?:es)?)?`;
const LEAD = String.raw`(?:but )?(?:only )?(?<lead>when(?:ever)?|if|while|unless|except(?: when| if)?|outside(?: of)?|other than)`;
const VALUE = String.raw`(<[a-z]+\d+>|[\w./-]+)`;

/** The words that name a setting, and the command that prints it. */
const SETTINGS: [name: string, command: string][] = [
  ["(?:context|cluster)", "kubectl config current-context"],
  ["workspace", "terraform workspace show"],
];

/** What is left over from these words is a limit that was not understood. */
const LIMIT =
  /\b(unless|except|other than|apart from|but only|only (if|when|on|in|for|during)|(?<!(me|warn|ask) )if(?! (claude|it) (?!is))|while|during|between|more than|less than|(?<!^)when(?! (claude|it|the agent|running|editing|reading|someone))|on (week\w+|\w+days?)|after (hours|<number)|at night|(?<=<command\d+> )(outside|inside|within|in(?! place)|against)(?! (the )?<)|(in|on|against) (the )?(prod\w*|staging|ci)\b)\b.*/;

interface Reading {
  pattern: RegExp;
  read: (found: string[], wish: Wish) => Condition;
}

function compared(asks: Question, about: string | undefined, values: string[], not = false): Condition {
  return {
    ...conditionAsking(asks, about),
    ...oneOf("", values.some((value) => value.includes("*")) ? "glob" : "is", values, not),
  };
}

const reading = (source: string, read: Reading["read"]): Reading => ({ pattern: new RegExp(source), read });

const READINGS: Reading[] = [
  reading(
    String.raw`(?:that |which )?(?:are |is |have been |has been )?(?:already (?:exists? |merged |committed )?|merged |committed |exists? )(?:on|in|to|into) ${BRANCHES}`,
    ([branches], wish) => conditionAsking("on-branch", wish.values("branch", branches).join(", ")),
  ),
  reading(
    String.raw`(?:that |which )?(?:are |is )?(?:already )?\b(?:tracked|committed|checked in)(?: (?:by|in|to) (?:git|<command\d+>))?|\bexisting\b`,
    () => conditionAsking("tracked"),
  ),
  ...SETTINGS.flatMap(([name, command]) => [
    reading(
      String.raw`${LEAD} (?:the |my |our )?(?:\S+ ){0,2}?${name} is (not )?${VALUE}`,
      ([, not, value = ""], wish) => compared("output", command, [wish.spelled(value)], Boolean(not)),
    ),
    reading(String.raw`(?:${LEAD} )?(?:in|on|against) (?:the |my |our )?${VALUE} ${name}`, ([, value = ""], wish) =>
      compared("output", command, [wish.spelled(value)]),
    ),
  ]),
  reading(
    String.raw`${LEAD} (<command\d+>) (?:prints|outputs|says|returns|is) ${VALUE}`,
    ([, command = "", value = ""], wish) => compared("output", wish.spelled(command), [wish.spelled(value)]),
  ),
  reading(String.raw`${LEAD} (<command\d+>) (fails|succeeds|passes)`, ([, command = "", outcome], wish) => ({
    ...conditionAsking("success", wish.spelled(command)),
    not: outcome === "fails",
  })),
  reading(
    String.raw`${LEAD} (?:the )?(?:\w+ )?(?:variable |var )?(<variable\d+>)(?: is (not )?(?:set to )?${VALUE})?`,
    ([, mark = "", not, said], wish) => {
      const [name = "", assigned] = wish.spelled(mark).replace("$", "").split("=");
      const value = assigned ?? wish.spelled(said ?? "set");
      const isBlank = /^(set|unset|empty)$/.test(value);
      return compared("variable", name, [isBlank ? "" : value], Boolean(not) !== (value === "set"));
    },
  ),
  reading(
    String.raw`(?:${LEAD} )?(?:(?:we're|we are|i'm|i am|it's|it is|you're) )?(not )?(?:on|from|(?:the )?(?:current )?branch is) ${BRANCHES}`,
    ([, not, branches], wish) => compared("branch", undefined, wish.values("branch", branches), Boolean(not)),
  ),
];

export interface Circumstances {
  conditions: Condition[];
  /** The words without them. */
  rest: string;
  /** A limit that was not understood, as it was typed. */
  unused: string[];
}

export function circumstancesIn(wish: Wish, words: string): Circumstances {
  const conditions: Condition[] = [];
  let rest = words;
  for (const { pattern, read } of READINGS) {
    const found = pattern.exec(rest);
    if (!found) continue;
    const { not, ...condition } = read(found.slice(1), wish);
    const isException = /^(unless|except|outside|other)/.test(found.groups?.lead ?? "");
    conditions.push(Boolean(not) !== isException ? { ...condition, not: true } : condition);
    rest = rest.replace(pattern, "");
  }
  return { conditions, ...limitIn(wish, rest) };
}

export function limitIn(wish: Wish, words: string): Omit<Circumstances, "conditions"> {
  // A limit that opens the sentence ends at its comma.
  const [found = ""] = LIMIT.exec(words) ?? [];
  const limit = words.startsWith(found) ? (/^[^,]*,/.exec(found)?.[0] ?? "") : found;
  return { rest: words.replace(limit, ""), unused: limit ? [wish.spelled(limit.replace(/,$/, ""))] : [] };
}
