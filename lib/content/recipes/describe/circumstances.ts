// The "when" and "unless" of a wish, as conditions that ask the world.
import { conditionAsking } from "@/lib/workspace/compose/questions";
import type { Condition, Question } from "@/lib/workspace/compose/rule";
import { CURRENT_CONTEXT } from "./named-context";
import { oneOf } from "./offer";
import type { Wish } from "./wish";

export const CHANGED_FILES =
  /,? ?(but )?(only )?(in (a )?turns? (that|where|which|when)|if|when|after)\b[^,]*\b(chang|edit|modif|touch|wrote|writ)\w*( (any|some))?( (files?|code|something|anything))?/;

const BRANCHES = String.raw`(?:the )?(?:branch )?((?:<branch\d+>,?(?: (?:or|and))? ?)+)(?:branch(?:es)?)?`;
const LEAD = String.raw`(?:but )?(?:only )?(?<lead>when(?:ever)?|if|while|unless|except(?: when| if)?|outside(?: of)?|other than)`;
const ONE_VALUE = String.raw`(?:<[a-z]+\d+>|[\w./*-]+)`;
const VALUE = String.raw`(${ONE_VALUE}(?:(?:, ${ONE_VALUE})*,? or (?!when|if|before)${ONE_VALUE})?)`;
const COMPARISON = String.raw`((?:is not|isn't|is|(?:does not |doesn't )?(?:equal|contain|include|mention|start|begin|end)s?)(?: set to| with| in)?) ${VALUE}`;

/** The words that name a setting, and the command that prints it. */
const SETTINGS: [name: string, command: string][] = [
  ["(?:context|cluster)", CURRENT_CONTEXT],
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

/** As in "is prod or staging", and "does not start with prod". */
function comparison(wish: Wish, asks: Question, about: string, verb: string, said: string): Condition {
  const values = said.split(/,? or |, /).map((value) => wish.spelled(value));
  const not = /n[o']t/.test(verb);
  if (/contain|include|mention/.test(verb))
    return { ...conditionAsking(asks, about), ...oneOf("", "contains", values, not) };
  const asGlob = (value: string): string =>
    /start|begin/.test(verb) ? `${value}*` : /end/.test(verb) ? `*${value}` : value;
  return compared(asks, about, values.map(asGlob), not);
}

const reading = (source: string, read: Reading["read"]): Reading => ({ pattern: new RegExp(source), read });

const READINGS: Reading[] = [
  reading(
    String.raw`(?:that |which )?(?:are |is |have been |has been )?(?:already (?:exists? |merged |committed )?|merged |committed |exists? |(?<=existing <path\d+> ))(?:on|in|to|into) ${BRANCHES}`,
    ([branches], wish) => conditionAsking("on-branch", wish.values("branch", branches).join(", ")),
  ),
  reading(
    String.raw`(?:that |which )?(?:are |is )?(?:already )?\b(?:tracked|committed|checked in)(?: (?:by|in|to) (?:git|<command\d+>))?|\bexisting\b`,
    () => conditionAsking("tracked"),
  ),
  ...SETTINGS.flatMap(([name, command]) => [
    reading(
      String.raw`${LEAD} (?:the |my |our )?(?:\S+ ){0,2}?${name} ${COMPARISON}`,
      ([, verb = "", said = ""], wish) => comparison(wish, "output", command, verb, said),
    ),
    reading(String.raw`(?:${LEAD} )?(?:in|on|against) (?:the |my |our )?${VALUE} ${name}`, ([, said = ""], wish) =>
      comparison(wish, "output", command, "is", said),
    ),
  ]),
  reading(
    String.raw`${LEAD} (<command\d+>) (?:prints|outputs|says|returns|is) ${VALUE}`,
    ([, command = "", said = ""], wish) => comparison(wish, "output", wish.spelled(command), "is", said),
  ),
  reading(String.raw`${LEAD} (<command\d+>) (fails|succeeds|passes)`, ([, command = "", outcome], wish) => ({
    ...conditionAsking("success", wish.spelled(command)),
    not: outcome === "fails",
  })),
  reading(
    String.raw`${LEAD} (?:the )?(?:\w+ )?(?:variable |var )?(<variable\d+>)(?: ${COMPARISON})?`,
    ([, mark = "", verb = "is", said = "set"], wish) => {
      const [name = "", assigned] = wish.spelled(mark).replace("$", "").split("=");
      if (assigned !== undefined) return compared("variable", name, [assigned]);
      if (!/^(set|unset|empty)$/.test(said)) return comparison(wish, "variable", name, verb, said);
      return compared("variable", name, [""], /n[o']t/.test(verb) !== (said === "set"));
    },
  ),
  reading(
    String.raw`on (?:any|every|all) (?:other )?branch(?:es)? (?:but|except|other than) ${BRANCHES}`,
    ([branches], wish) => compared("branch", undefined, wish.values("branch", branches), true),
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
  // What is on a branch is tracked there, whether or not it is here.
  const isOnBranch = conditions.some(({ asks }) => asks === "on-branch");
  return { conditions: conditions.filter(({ asks }) => !isOnBranch || asks !== "tracked"), ...limitIn(wish, rest) };
}

export function limitIn(wish: Wish, words: string): Omit<Circumstances, "conditions"> {
  // A limit that opens the sentence ends at its comma.
  const [found = ""] = LIMIT.exec(words) ?? [];
  const limit = words.startsWith(found) ? (/^[^,]*,/.exec(found)?.[0] ?? "") : found;
  return { rest: words.replace(limit, ""), unused: limit ? [wish.spelled(limit.replace(/,$/, ""))] : [] };
}
