// Wishes to use one program in the place of another.
import { own } from "@/lib/claude/protocol/json";
import { programIndex } from "@/lib/shell/unwrap";
import { SHELL_TOOLS } from "@/lib/workspace/compose/intents";
import { circumstancesIn } from "./circumstances";
import { type Offer, oneOf, recipeOffer, ruleOffer } from "./offer";
import { actionIn } from "./read-guard";
import type { Wish } from "./wish";

const COMMAND = "tool_input.command";
const ONE = String.raw`(<command\d+>)`;
const SOME = String.raw`((?:<command\d+>,?(?: or| and)? ?)+)`;
const ANY = String.raw`(<command\d+>|[\w.-]+)`;

/** Each pattern, and whether it names the better program first. */
const PREFERENCES: [string, boolean][] = [
  [
    String.raw`${ANY}(?: here| only| everywhere)?,? (?:instead of|rather than|in place of|over|(?:and |but )?(?:not|never|avoid))(?: using| running)? ${SOME}`,
    true,
  ],
  [String.raw`\b(?:instead of|rather than)(?: using)? ${SOME}(?:always )?(?:use|run) ${ANY}`, false],
  [
    String.raw`\b(?:replace|swap|rewrite|convert|translate|switch|change|from)(?: from)? ${SOME}(?:commands )?(?:with|for|to|into|by|towards) ${ONE}`,
    false,
  ],
  [String.raw`\bprefer ${ONE} to ${SOME}`, true],
  [String.raw`${SOME}[\w ]*[,;.] ${ONE} only`, false],
  [String.raw`${SOME}[,;.:]? ?(?:[\w']+[,;.]? ){0,4}?(?:use|only|we're on|prefer) ${ANY}`, false],
  [String.raw`\b(?:never|no|not)(?: use| run)? ${SOME}[;.]? ?(?:always|go with|stick (?:to|with)) ${ONE}`, false],
  [
    String.raw`\b(?:use|always|go with|stick (?:to|with)) ${ONE}[,;.] ${SOME}(?:is|are)(?: not|n't| banned| forbidden)`,
    true,
  ],
];
const OTHER_NAMES: Record<string, string[]> = { pip: ["pip3"], python: ["python3"] };

/** The program that a ban gives as its reason, as in "we use uv, so block pip". */
const FAVOURED = new RegExp(
  String.raw`(?<!(?:n't|\bnot|\bnever|\bno|\bfrom|\bstop|\bavoid|\bblock|\bkeeps)(?: ever| let)?(?: claude| it)? )\b(?:uses?|be using|(?:'re|are) using|(?:is|are|'re) on|(?:switched|moved|migrated) to|in favou?r of|prefer|stick (?:to|with)) ${ONE}|${ONE} (?:is|are) (?:\w+ )?(?:faster|better|safer|preferred|what we use)`,
);

function* choicesIn(wish: Wish): Generator<[better: string | undefined, worse: string | undefined]> {
  for (const [source, isBetterFirst] of PREFERENCES) {
    const [, one, other] = new RegExp(source).exec(wish.words) ?? [];
    yield isBetterFirst ? [one, other] : [other, one];
  }
  const [reason = "", before, after] = FAVOURED.exec(wish.words) ?? [];
  const rest = wish.words.replace(reason, "");
  const bans = actionIn(wish)?.kind === "block" || /\bno <command/.test(rest);
  if (bans && wish.values("command", rest).length > 0) yield [before ?? after, rest];
}

/** `uv run pytest` runs pytest too, so a rule against a bare pytest has to spare `uv run`. */
function launcherOf(wanted: string): string {
  const words = wanted.split(" ");
  return words.slice(0, words[1] === "-m" ? 2 : programIndex(words)).join(" ");
}

export function readPreference(wish: Wish): Offer | undefined {
  for (const [better, worse] of choicesIn(wish)) {
    if (!better || !worse || /^(it|the|a|do|claude|should|must|can|may)$/.test(better)) continue;
    if (!better.startsWith("<") && !/\b(use|prefer) /.test(wish.words)) continue;
    const [wanted, avoided] = [wish.spelled(better), wish.values("command", worse)];
    const only = avoided.length === 1 ? avoided[0] : "";
    if (only === "npm" && /^(pnpm|yarn|bun)$/.test(wanted)) return recipeOffer("npm-to-pnpm", { MANAGER: wanted });
    if (only === "grep")
      return recipeOffer("prefer-ripgrep", { AVOID: only, PREFER: wanted.replace(/^ripgrep$/, "rg") });
    const named = avoided.flatMap((name) => [name, ...(own(OTHER_NAMES, name) ?? [])]);
    const programs = [...new Set(named)].filter((name) => name !== wanted);
    const launcher = launcherOf(wanted);
    const isLaunched = launcher !== "" && programs.some((name) => `${wanted} `.startsWith(`${launcher} ${name} `));
    const running = [
      oneOf(COMMAND, "runs", programs),
      ...(isLaunched ? [oneOf(COMMAND, "runs", [launcher], true)] : []),
    ];
    const { conditions, unused } = circumstancesIn(wish, wish.words);
    const message = `Use ${wanted} instead of ${avoided.join(" or ")}.`;
    return ruleOffer(["PreToolUse", SHELL_TOOLS], [...running, ...conditions], { kind: "block", message }, unused);
  }
  return undefined;
}
