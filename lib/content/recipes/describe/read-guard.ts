// Wishes to stop, question or watch something that Claude does.
import { SHELL_TOOLS } from "@/lib/workspace/compose/intents";
import type { Action, Condition } from "@/lib/workspace/compose/rule";
import { completeValues, problemsWith } from "../values";
import { circumstancesIn, limitIn } from "./circumstances";
import { namingContext } from "./named-context";
import { eitherOf, type Offer, oneOf, recipeOffer, ruleOffer } from "./offer";
import { namesTheAllowed } from "./permission";
import { readFiles } from "./read-files";
import type { Wish } from "./wish";

const COMMAND = "tool_input.command";
const ASKING =
  /\b(ask|asks|asking|confirm\w*|prompt (me|before|first)|check with me|check in with|(i|to|me) approve|sign off|(my|for|needs?|requires?|get|without) (\w+ )?(approval|permission|ok|sign-?off|consent))\b/;
const BANNING =
  /\b(do ?n[o']?t|isn't|is not|hidden|alone|limit\w* \w+ to|confine\w*|nobody|no one|avoid|only|out of|not (be )?allowed|off[ -]limits|but not|cannot|must not|no business|no circumstances|freeze|(is|are) not$|no \w+ing|stop (\w+ ){0,2}(from|<))/;

const TOOLS: [RegExp, string][] = [
  [/\bweb ?search|\bsearch\w* the (web|internet)/, "WebSearch"],
  [/\bweb ?fetch|\bfetch|\b(visit|brows|download)\w*|\bweb ?(pages?|sites?)|<url/, "WebFetch"],
  [/\b(internet|web) access|\b(access\w*|use) the (web|internet)/, "WebFetch|WebSearch"],
  [/\bsub-?agents?\b|\b(agent|task) tool/, "Agent"],
  [/\bnotebooks?\b/, "NotebookEdit"],
];

/** What plain words add to `git push`. */
const PUSHED: [RegExp, string][] = [
  [/\bforce[ -]?push/, "--force"],
  [/\bpush\w* tags\b/, "--tags"],
  [/\bto upstream\b/, "upstream"],
  [/\bto origin\b/, "origin"],
];

/** The sentence itself is the reason that Claude or the user is given. */
export function actionIn(wish: Wish): Action | undefined {
  const { asked } = wish.parts;
  const message = wish.typed.replaceAll("`", "").replace(/^and |[;,]$/gi, "");
  // "Don't push without asking" asks, where "push without asking" approves.
  const isConditional =
    /\b(never|not|don't|no|n't)\b.*\b(without|unless|until) (\w+ )?(ask|confirm|check|approv|permission)/.test(asked);
  if (wish.ideas.includes("@unasked") && !isConditional) return undefined;
  if (isConditional || ASKING.test(asked)) return { kind: "ask", message };
  const [file = ".claude/hook-log.jsonl"] = wish.values("path");
  if (/^(log|record)\b/.test(asked) && wish.values("command").length > 0) return { kind: "log", file, field: COMMAND };
  if (/\bwarn\w*/.test(asked)) return { kind: "warn", message };
  if (wish.ideas.includes("@forbid") || BANNING.test(asked)) return { kind: "block", message };
  return /\b(notify|alert|tell) me\b|\blet me know\b/.test(asked) ? { kind: "notify", message } : undefined;
}

/** Commands that plain words stand for. */
function commandsIn(wish: Wish, words: string): string[] {
  const [commands, flags] = [wish.values("command", words), wish.values("flag", words)];
  const pushed = PUSHED.flatMap(([said, word]) => (said.test(words) ? word : []));
  const verbs = ["commit", "push", "rebase", "merge"].filter((verb) =>
    new RegExp(`\\b${verb.replace(/e$/, "")}(e|es|s|t?ing)?\\b`).test(words),
  );
  const implied =
    verbs.length === 0 && commands.length === 0 && flags.includes("--no-verify") ? ["commit", "push"] : verbs;
  if (/\bpip(e|es|ing)\b/.test(words) && commands.length === 2) return [commands.join(" | ")];
  const deletes = /\b(delet|remov)\w+( any| a)?( files?| folders?| anything| something)?$/.test(words);
  if (deletes && commands.length + implied.length === 0) return ["rm"];
  const named =
    commands.length > 0 ? commands : implied.map((verb) => ["git", verb, ...(verb === "push" ? pushed : [])].join(" "));
  return named.map((command) => [command, ...flags].join(" "));
}

function readBranches(wish: Wish): Offer | undefined {
  const { asked, exempt } = wish.parts;
  const { rest, unused } = limitIn(wish, asked.replace(/\bwhile on\b/, "on"));
  const [said, allowed] = [rest, exempt].map((words) => wish.spelled(words).toLowerCase());
  const isPlainGit = (command: string): boolean => /^git (commit|push( (-f|--force))?)$/.test(command);
  if (
    namesTheAllowed(asked) ||
    !wish.values("command", rest).every(isPlainGit) ||
    wish.values("flag", rest).some((flag) => !/^(-f|--force)$/.test(flag))
  )
    return undefined;
  // As in "commits to main are fine, but never push to it".
  const pointsBack = /\b((to|on) (it|them)|there)\b/.test(rest);
  const branches = wish.values("branch", pointsBack ? `${exempt} ${rest}` : rest);
  const forces = /\bforce|push -f\b/.test(said ?? "");
  const unforced = said?.replace(/force[ -]?push\w*|push (-f|--force)/, "") ?? "";
  const [commits, pushes] = [/\bcommit/, /\bpush/].map((verb) => verb.test(unforced));
  // The recipe blocks a force push to every branch, and nothing else without one.
  if (branches.length > 0 !== (commits || pushes) || !(forces || commits || pushes)) return undefined;
  const switches = {
    BLOCK_COMMITS: commits,
    BLOCK_PUSHES: pushes,
    BLOCK_FORCE: forces,
    BLOCK_FORCE_WITH_LEASE: forces && !/lease/.test(`${allowed} ${unused}`),
  };
  const values = Object.fromEntries(Object.entries(switches).map(([name, isOn]) => [name, String(isOn)]));
  const left = unused.filter((words) => !words.includes("lease"));
  return recipeOffer(
    "protect-main",
    { ...(branches.length > 0 && { BRANCHES: branches.join("\n") }), ...values },
    left,
  );
}

/** The ways in which a command can be what is meant. A push may name its branch, or go to the current one. */
function groupsFor(wish: Wish, words: string, commands: string[], conditions: Condition[]): Condition[][] {
  const piped = commands.length === 1 ? (commands[0]?.split(/ \| /) ?? []) : [];
  const running =
    piped.length > 1 ? piped.map((part) => oneOf(COMMAND, "runs", [part])) : [oneOf(COMMAND, "runs", commands)];
  const branches = wish.values("branch", words);
  if (branches.length === 0) return [[...running, ...conditions], ...namingContext(commands, conditions)];
  const current: Condition = { ...oneOf("", "is", branches), asks: "branch" };
  const pushes = commands
    .filter((command) => command.startsWith("git push"))
    .map((push) => `${push} ${branches.join("|")}`);
  return [
    [...running, current, ...conditions],
    ...(pushes.length > 0 ? [[oneOf(COMMAND, "runs", pushes), ...conditions]] : []),
  ];
}

function readCommands(wish: Wish, action: Action): Offer | undefined {
  const { asked, exempt } = wish.parts;
  const [, main = asked, excepted = ""] =
    /^(.*?),? (?:except|other than|but not|apart from|without|unless it has)(?: for)? ((?:<(?:command|flag)\d+>,?(?: or| and)? ?)+)$/.exec(
      asked,
    ) ?? [];
  const exceptions = wish.values(["command", "flag"], `${excepted} ${exempt}`);
  // In "before A, and before B when C", C is about B alone.
  const clauses = main.split(/, (?:and|or) (?=before )/).map((clause) => circumstancesIn(wish, clause));
  // "Only allow A when C" stops A at all other times.
  if (namesTheAllowed(main) && action.kind === "block") {
    if (clauses.flatMap(({ conditions }) => conditions).length !== 1) return undefined;
    for (const clause of clauses)
      clause.conditions = clause.conditions.map(({ not, ...each }) => (not ? each : { ...each, not: true }));
  }
  const commands = clauses.map(({ rest }) => commandsIn(wish, rest));
  const [first = []] = commands;
  if (commands.some((each) => each.length === 0)) return undefined;

  const spared = exceptions
    .flatMap((each) => (each.startsWith("-") ? first.map((command) => `${command.split(" ")[0]} ${each}`) : each))
    // To spare `git push` would spare `git push --force` with it.
    .filter((each) => !first.some((command) => command.startsWith(`${each} `)));
  const sparing = spared.length > 0 ? [oneOf(COMMAND, "runs", spared, true)] : [];
  const groups = clauses.flatMap(({ rest, conditions }, at) =>
    groupsFor(wish, rest, commands[at] ?? [], [...sparing, ...conditions]),
  );
  const unused = clauses.flatMap((clause) => clause.unused);
  if (action.kind === "block" && groups.flat().length === 1 && first.join() === "grep")
    return recipeOffer("prefer-ripgrep", { AVOID: "grep" }, unused);
  const recipe = recipeOffer("block-destructive-commands", { BLOCKED: first.join("\n") }, unused);
  const fits =
    action.kind === "block" &&
    groups.flat().length === 1 &&
    !problemsWith(recipe.recipe, completeValues(recipe.recipe, recipe.values)).BLOCKED;
  return fits ? recipe : ruleOffer(["PreToolUse", SHELL_TOOLS], eitherOf(groups), action, unused);
}

function readText(wish: Wish, action: Action): Offer | undefined {
  const texts = wish.values("text");
  if (texts.length === 0) return undefined;
  const holding = (field: string): Condition[] => [oneOf(field, "contains", texts)];
  if (/\b(prompts?|messages?)\b/.test(wish.words) && !/\bcommit/.test(wish.words))
    return action.kind === "ask" ? undefined : ruleOffer(["UserPromptSubmit"], holding("prompt"), action);
  if (/\b(commands?|commit\w*)\b/.test(wish.words))
    return ruleOffer(["PreToolUse", SHELL_TOOLS], holding(COMMAND), action);
  const files = wish.values("extension");
  const where = files.length > 0 ? [oneOf("tool_input.file_path", "glob", files)] : [];
  const groups = ["tool_input.content", "tool_input.new_string"].map((field) => [...holding(field), ...where]);
  return ruleOffer(["PreToolUse", "Edit|Write"], eitherOf(groups), action);
}

function readTool(wish: Wish, action: Action): Offer | undefined {
  const matcher = TOOLS.find(([name]) => name.test(wish.words))?.[1];
  if (!matcher || wish.values(["command", "path"]).length > 0) return undefined;
  const pages = wish
    .values("url")
    .map((url) => (url.includes("://") ? `${url.replace(/\/$/, "")}{/*,}` : `http*://${url}{/*,}`));
  if (pages.length === 0) return ruleOffer(["PreToolUse", matcher], [], action, limitIn(wish, wish.words).unused);
  const areAllowed = /\b(only|except|outside|other than|unless|apart from|but)\b/.test(wish.words);
  return ruleOffer(["PreToolUse", "WebFetch"], [oneOf("tool_input.url", "glob", pages, areAllowed)], action);
}

export function readGuard(wish: Wish): Offer | undefined {
  const action = actionIn(wish);
  // Recipes know more about these than a rule could.
  if (!action || /\b(mcp|worktrees?|tables?|teammates?|tasks?(?! tool))\b/.test(wish.words)) return undefined;
  const isAboutFiles =
    wish.values("command", circumstancesIn(wish, wish.parts.asked).rest).length === 0 &&
    !/\b(commit|push)(s|es|t?ing)?\b/.test(wish.parts.asked);
  return (
    readText(wish, action) ??
    (action.kind === "block" ? readBranches(wish) : undefined) ??
    (isAboutFiles ? readFiles(wish, action) : readCommands(wish, action)) ??
    readTool(wish, action) ??
    readCommands(wish, action)
  );
}
