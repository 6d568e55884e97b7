// Wishes that one recipe is made for, where its values are not of a kind that a keyword search could fill in.
import { recipeNamed } from "../catalog";
import { items } from "../values";
import { type Offer, recipeOffer } from "./offer";
import { actionIn } from "./read-guard";
import type { Wish } from "./wish";

const APPROVING =
  /^(please |always |automatically )?(auto[ -]?approve|approve|pre-?approve|whitelist|allowlist)\b(?! (me|every|each))|\bauto[ -]?(approved|allow)/;

export function readApproval(wish: Wish): Offer | undefined {
  const commands = wish.values("command", wish.words.split(/\b(?:except|but)\b/)[0]);
  const approves = APPROVING.test(wish.words) || (wish.ideas.includes("@unasked") && !actionIn(wish));
  return approves && commands.length > 0
    ? recipeOffer("approve-safe-commands", { SAFE: commands.join("\n") })
    : undefined;
}

const BRIEFING =
  /^(?:tell|remind|give|brief|instruct) (?:the |all |every |each |my )?(?:([\w-]+) )?sub-?agents?(?: (?:to|that)|[\w ]*:) (.+)/i;

export function readSubagentBrief({ typed }: Wish): Offer | undefined {
  const [, type, brief] = BRIEFING.exec(typed) ?? [];
  if (!brief) return undefined;
  return recipeOffer("brief-subagents", { BRIEF: brief.replaceAll("`", ""), ...(type && { AGENT_TYPES: type }) });
}

const listedIn = (recipe: string, parameter: string): string[] =>
  items(recipeNamed(recipe).parameters[parameter]?.default ?? "");

export function readMcpGuard(wish: Wish): Offer | undefined {
  const kind = actionIn(wish)?.kind;
  if (!/\bmcp\b/.test(wish.words) || (kind !== "ask" && kind !== "block")) return undefined;
  const isSaid = (verb: string): boolean => new RegExp(`\\b${verb.replace(/e$/, "")}(e|es|s|ing)?\\b`).test(wish.words);
  const verbs = listedIn("guard-mcp-writes", "VERBS").filter(isSaid);
  // "Writes" means them all.
  const areNamed = verbs.length > 0 && !verbs.includes("write");
  const DECISION = kind === "ask" ? "ask" : "deny";
  return recipeOffer("guard-mcp-writes", { ...(areNamed && { VERBS: verbs.join("\n") }), DECISION });
}

export function readSqlGuard({ typed, words }: Wish): Offer | undefined {
  const clients = listedIn("read-only-sql", "CLIENTS").filter((name) => new RegExp(`\\b${name}\\b`).test(typed));
  const onlyReads = /\bread[ -]?only\b|\bonly\b.*\bselects?\b|\bselects?\b.*\bonly\b/.test(words);
  return onlyReads && clients.length > 0 ? recipeOffer("read-only-sql", { CLIENTS: clients.join("\n") }) : undefined;
}

/** "Nothing outside the project, except /tmp". */
export function readProjectFence(wish: Wish): Offer | undefined {
  const isFence =
    /\b(outside|beyond|only .*\b(inside|within|in))( of)? (the|this|my|our) (project|repo\w*|worktree|checkout)\b/.test(
      wish.words,
    );
  const paths = wish.values("path");
  if (!isFence || paths.length === 0 || actionIn(wish)?.kind !== "block") return undefined;
  return recipeOffer("stay-in-worktree", { ALSO_ALLOWED: paths.map((path) => path.replace(/\/$/, "")).join("\n") });
}
