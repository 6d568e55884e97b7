// Wishes to run a command at some moment.
import { SHELL_TOOLS } from "@/lib/workspace/compose/intents";
import { CHANGED_FILES, limitIn } from "./circumstances";
import { type Offer, oneOf, recipeOffer, ruleOffer } from "./offer";
import { toolOf } from "./programs";
import { asGlob } from "./read-files";
import type { Wish } from "./wish";

const COMMAND = "tool_input.command";

const STEP = String.raw`(<command\d+>|commit\w*|push\w*)`;
const BEFORE_STEP = new RegExp(
  String.raw`\b(?:before|prior to) (?:(?:a|an|any|each|every|it|claude|you|i|we|can|runs?|running|allowing|making|makes) )*${STEP}`,
);
const STEP_UNLESS = new RegExp(
  String.raw`${STEP}s? (?:unless|until|if|when|while)\b(?=.*\b(?:pass|succe|green|fail|red\b|clean))`,
);

/** "Lint before each commit", and "no push unless the tests pass". */
export function readPrecondition(wish: Wish): Offer | undefined {
  const [, step] = BEFORE_STEP.exec(wish.words) ?? STEP_UNLESS.exec(wish.words) ?? [];
  if (!step || /\b(ask|confirm|check with|prompt me|warn|task)/.test(wish.words)) return undefined;
  const checks = wish.values("command", wish.words.replace(step, ""));
  const command =
    checks.join(" && ") ||
    (/\btests?\b/.test(wish.words) ? "npm test" : /\blint/.test(wish.words) ? "npm run lint" : "");
  const gated = step.startsWith("<") ? wish.spelled(step) : `git ${step.startsWith("push") ? "push" : "commit"}`;
  const action = { kind: "require", command, message: `This has to pass before ${gated}.` } as const;
  return command ? ruleOffer(["PreToolUse", SHELL_TOOLS], [oneOf(COMMAND, "runs", [gated])], action) : undefined;
}

const STOPPING =
  /\b(until|till|finish\w*|done|stopping|stops|stop(?= (unless|until|while|if|when|with|before)|$)|keep (going|working)|wrap\w*|end\w* (of )?(its|the|a|each|every) turn|hand\w* back|quit\w*)\b/;
const TRIES = /<number\d+> (\w+ )?(tr(y|ies)|times?|attempts?|retr|rounds?|failures?)|\bretries:? <number\d+>/;
const PASSING = /\b(pass\w*|succe\w+|green|clean)\b/;

export function readGate(wish: Wish): Offer | undefined {
  const commands = wish.values("command");
  const waits = CHANGED_FILES.test(wish.words) && STOPPING.test(wish.words);
  const isGate =
    STOPPING.test(wish.words) ||
    (PASSING.test(wish.words) && /\b(must|has to|have to|should|needs? to|sure|ensure|require)\b/.test(wish.words));
  const isAnothers =
    /\b(team\w*|agent|verifier|tasks?|notif\w+|sound|bell)\b/.test(wish.words.replace("the agent", "")) ||
    commands.includes("uv script");
  if (!isGate || isAnothers || !(commands.length > 0 || (waits && /\btests?\b/.test(wish.words)))) return undefined;
  const values = {
    ...(commands.length > 0 && {
      TEST_COMMAND: commands.join(
        /\d> or <command/.test(wish.words) && /\beither\b/.test(wish.words) ? " || " : " && ",
      ),
    }),
    ...(waits && { ONLY_AFTER_CHANGES: "true" }),
  };
  const [tries] = wish.values("number", TRIES.exec(wish.words)?.[0] ?? "");
  const unused =
    /\b(but only|only (if|when|on|in|for)|except)\b/.test(wish.words) && !waits
      ? limitIn(wish, wish.words.slice(wish.words.search(/ (but only|only|except)\b/))).unused
      : [];
  const name = /^(pytest|python)/.test(commands[0] ?? "") ? "tests-must-pass-uv" : "tests-must-pass";
  return recipeOffer(name, { ...values, ...(tries && { MAX_RETRIES: tries }) }, unused);
}

const AFTER_EDIT =
  /\b(after\w*|when(ever)?|on|once|every|each|whatever)\b.*\b(edit|writ|wrote|chang|sav|modif|touch|creat)|\b(edit|writ|chang|sav)\w*\b.*\b(afterwards|run)\b|^(auto-?)?(format|lint)\b|\bon <extension/;
const EXCEPTING = /\b(?:except|excluding|but not|other than|apart from|outside|unless|skip(?:ping)?|ignor(?:e|ing))\b/;
const RECIPES = {
  format: ["format-after-edit", "FORMAT_COMMAND"],
  lint: ["lint-feedback", "LINT_COMMAND"],
  test: ["background-tests", "TEST_COMMAND"],
} as const;

/** The command that a tool's bare name stands for. */
export function inFull(command: string, words: string): string {
  if (command === "ruff" && /\bformat/.test(words)) return "ruff format";
  return (!command.includes(" ") && toolOf(command)?.alone?.replace("%", command)) || command;
}

export function readAfterEdit(wish: Wish): Offer | undefined {
  const commands = wish.values("command").map((command) => inFull(command, wish.words));
  const [first] = commands;
  if (!first || !AFTER_EDIT.test(wish.words) || (wish.ideas.includes("@forbid") && !/without block/.test(wish.words)))
    return undefined;
  const tool = toolOf(first);
  const [wanted = "", ...excepted] = wish.words.split(EXCEPTING);
  const [paths, named] = [wish.values("path", wanted), wish.values("extension", wanted)];
  const skipped = wish.values(["path", "extension"], excepted.join(" "));
  const globs =
    named.length > 0 || paths.length > 0 ? named : (tool?.extensions?.split(" ").map((each) => `*.${each}`) ?? []);
  const unused = excepted.length > 0 && skipped.length === 0 ? [wish.spelled(wish.words.slice(wanted.length))] : [];
  const takesFile = (command: string): boolean =>
    /^(format|lint)$/.test(toolOf(command)?.kind ?? "") &&
    !toolOf(command)?.takesNoFile &&
    !/ \.(\/\S*)?$/.test(command);

  if (
    tool &&
    tool.kind !== "other" &&
    commands.length === 1 &&
    paths.length + skipped.length === 0 &&
    (takesFile(first) || tool.kind === "test")
  ) {
    const [name, key] = RECIPES[tool.kind];
    return recipeOffer(name, { [key]: first, EXTENSIONS: globs.map((glob) => glob.slice(2)).join("\n") }, unused);
  }
  const command = commands.map((each) => (takesFile(each) ? `${each} "$FILE"` : each)).join(" && ");
  // A name or a folder narrows the kinds of file, as in "Python files in src".
  const places = [paths.map(asGlob), globs].filter((each) => each.length > 0);
  const conditions = places.map((each) => oneOf("tool_input.file_path", "glob", each));
  if (skipped.length > 0) conditions.push(oneOf("tool_input.file_path", "glob", skipped.map(asGlob), true));
  const isCheck = commands.some((each) => /^(lint|test)$/.test(toolOf(each)?.kind ?? ""));
  const action = isCheck
    ? ({ kind: "require", command, message: "Fix what this found." } as const)
    : ({ kind: "run", command } as const);
  return ruleOffer(["PostToolUse", "Edit|Write"], conditions, action, unused);
}

export function readSessionRoutine(wish: Wish): Offer | undefined {
  const command = wish.values("command").join(" && ");
  if (!command || !/\b(run|execute)\b/.test(wish.words) || wish.ideas.includes("@forbid")) return undefined;
  if (
    /\bsession (ends|closes|is over)|\bend of (the|a|each|every) session|\b(on|at) (session )?(exit|end)\b|\bi (quit|exit)/.test(
      wish.words,
    )
  )
    return ruleOffer(["SessionEnd"], [], { kind: "run", command });
  if (wish.ideas.includes("@start")) return ruleOffer(["SessionStart"], [], { kind: "run", command });
  const isAtEnd =
    /\b(when(ever)?|after|once) (claude|it)('s| is| has)? (done|finish\w*|stops)/.test(wish.words) &&
    !PASSING.test(wish.words);
  return isAtEnd && toolOf(command)?.kind !== "test" ? ruleOffer(["Stop"], [], { kind: "run", command }) : undefined;
}

/** "Log every edit to edits.log". */
export function readEditLog(wish: Wish): Offer | undefined {
  const asks = /^(log|record)( all| every| each| the)?( file)? (edit|write|change)s?( (to|in|into) <path\d+>)?$/;
  const [file = ".claude/hook-log.jsonl"] = wish.values("path");
  if (!asks.test(wish.words) || !/\.(log|jsonl|txt)$/.test(file)) return undefined;
  return ruleOffer(["PostToolUse", "Edit|Write"], [], { kind: "log", file, field: "tool_input.file_path" });
}

const AT_START =
  /,? ?\b(at (the )?(session |each |every )?start(up)?( of (a|each|every|the) session)?|when(ever)? (a|the|each) session (starts|begins))\b,? ?/i;

/** "At session start, tell Claude that…" */
export function readBriefing({ typed }: Wish): Offer | undefined {
  const [, told] = /^(?:tell|remind) (?:claude|it) (?:that|to) (.+)/i.exec(typed.replace(AT_START, "")) ?? [];
  const message = told?.replaceAll("`", "");
  return message && AT_START.test(typed) ? ruleOffer(["SessionStart"], [], { kind: "context", message }) : undefined;
}
