// Finds the values that a sentence spells out, exactly as they were typed.
import { own } from "@/lib/claude/protocol/json";
import { endOfCommand, isFlag, isProgram, startsCommand } from "./commands";
import { EXTENSIONS_BY_LANGUAGE, PROSE } from "./programs";
import type { Token } from "./tokens";

export type MentionKind = "command" | "flag" | "path" | "extension" | "branch" | "url" | "variable" | "number" | "text";

export interface Mention {
  kind: MentionKind;
  value: string;
  /** The first and last token. */
  from: number;
  to: number;
}

const PATH =
  /^(?!e\.g|i\.e|(and|read|edit|write|commit|push)\/(or|write|edit|delete|push)$|\/(compact|clear)$)(?:[~.]?\/\S*|\.\w\S*|\S+\/\S*|\S*\w\.[a-z]\w{0,7}|\*\S+|(?:Docker|Make|Gem|Jenkins)file|[a-z]+_[a-z\d_]+|LICENSE|README|node_modules)$/;
const DOMAIN = /^([\w-]+\.)+(com|org|net|io|dev|ai|co|app|edu|gov)$/;
const USUAL_BRANCH = /^(main|master|trunk|develop|dev|staging|prod|production|release\S*)$/;
const USUAL_FOLDER = /^(dist|build|vendor|coverage|docs|src|tests?|generated|target|lib|infra|config|fixtures)$/;
const NOT_AN_EXTENSION = /^\.(env|git|ssh|aws|kube|npmrc|netrc|idea|venv|claude|github|vscode|gnupg|envrc|zshrc)$/;
const NUMBERS = "one two three four five six seven".split(" ");
const NO_NAME =
  /^(protected|certain|some|other|project|current|working|same|home|feature|shared|git|new|which|root|origin|upstream)$/;
const NO_ITEM =
  /^(ask|warn|block|stop|fix|report|retry|commit|push|lint|format|tests?|friends|similar|such|co|etc)$|ing$/;

const PLACES_BY_NAME: [RegExp, string[]][] = [
  [/^lock ?files?\b/, ["*.lock", "package-lock.json", "pnpm-lock.yaml"]],
  [/^(env files?|dotenv)\b/, [".env", ".env.*"]],
  [/^migrations?\b/, ["migrations/"]],
  [/^ssh (keys?|folder|directory)\b/, ["~/.ssh"]],
  [/^aws credentials\b/, ["~/.aws"]],
];

/** Whether a list of branches has begun before this token, as in "push to a, b or". */
function continuesBranches(tokens: Token[], at: number, earlier: Mention[]): boolean {
  const last = earlier.at(-1);
  const between = tokens
    .slice((last?.to ?? 0) + 1, at)
    .map(({ word }) => word)
    .join(" ");
  const isListed = /^(or|and|nor)( (to|on))?( the)?$/.test(between) || (between === "" && tokens[at - 1]?.stop === ",");
  if (last?.kind === "branch" && isListed)
    return (
      /^(branch(es)?|or|and|nor|is|are|)$/.test(tokens[at]?.stop ? "" : (tokens[at + 1]?.word ?? "")) ||
      USUAL_BRANCH.test(tokens[at]?.text ?? "")
    );
  const lead = tokens
    .slice(0, at)
    .map(({ word, text }) => word || text)
    .join(" ");
  return /\b(push|commit|merg)\w*( --?\S+)*( (directly|straight|anything|changes|code|while))* (to|on|onto|into)( the| origin| upstream)?( branch(es)?)?$|\b(on|to) branch(es)?$/.test(
    lead,
  );
}

/** As `build` is in "dist/ and build", and in "build or dist/". */
function isListedWithPath(tokens: Token[], at: number, earlier: Mention[]): boolean {
  const [last, token, next] = [earlier.at(-1), tokens[at], tokens[at + 1]];
  if (
    /^(read|edit|writ|chang|touch|delet|modif|open|look|see|view|run|new|nothing|keep|let|ask|block|use)/.test(
      token?.word ?? "",
    )
  )
    return false;
  const joinedAt = (index: number): number =>
    /^(and|or|nor)$/.test(tokens[index + 1]?.word ?? "") ? index + 2 : tokens[index]?.stop === "," ? index + 1 : -1;
  const endsItem = !next || token?.stop !== "" || /^(and|or|folders?|director\w+)$/.test(next.word);
  return (
    (last?.kind === "path" && joinedAt(last.to) === at && endsItem) ||
    (joinedAt(at) === at + 2 && PATH.test(tokens[at + 2]?.text ?? ""))
  );
}

/** As a program that is not known here is in "curl, xh and wget". */
function isListedWithCommand(tokens: Token[], at: number, earlier: Mention[]): boolean {
  const [last, token, next] = [earlier.at(-1), tokens[at], tokens[at + 1]];
  if (last?.kind !== "command" || !token || NO_ITEM.test(token.word)) return false;
  const goesOn = token.stop === "," || /^(and|or)$/.test(next?.word ?? "");
  if (last.to === at - 1) return tokens[last.to]?.stop === "," && goesOn;
  return last.to === at - 2 && /^(and|or)$/.test(tokens[at - 1]?.word ?? "") && (goesOn || !next);
}

function kindOf(tokens: Token[], at: number, earlier: Mention[]): MentionKind | undefined {
  const { text = "", word = "", isQuoted = false, stop = "" } = tokens[at] ?? {};
  const [before, next] = [tokens[at - 1]?.word ?? "", stop ? "" : (tokens[at + 1]?.word ?? "")];
  if (text === "" || PROSE.has(word)) return undefined;
  if (/^https?:\/\//.test(text) || DOMAIN.test(text)) return "url";
  if (isFlag(text) && !text.includes(" ")) return "flag";
  if (/^[A-Z][A-Z\d_]+=\S*$|^\$?[A-Z][A-Z\d]*_[A-Z\d_]+$|^\$[A-Z]+$/.test(text)) return "variable";
  if (
    /^[A-Z]{2,}$/.test(text) &&
    /^(to|is|isn't|contains|starts|ends)$/.test(next) &&
    /^(set|when|if|unless|while|variable)$/.test(before)
  )
    return "variable";
  if (/^\d+%?$/.test(text)) return before === "exits" ? undefined : "number";

  const lead = tokens
    .slice(Math.max(0, at - 3), at)
    .map((token) => token.word)
    .join(" ");
  const isNamed = !NO_NAME.test(word) && !text.includes(" ");
  const isBranch =
    /^branch(es)?$/.test(next) ||
    (USUAL_BRANCH.test(text) &&
      (/^(on|to|into|in|protect)$/.test(before) || tokens.some((each) => /^branch(es)?$/.test(each.word))) &&
      !/^(context|cluster|database|db|namespace|workspace|server)$/.test(next));
  if (
    isNamed &&
    word !== "branch" &&
    !/^[~./]|\.(log|jsonl?|txt)$/.test(text) &&
    (isBranch || continuesBranches(tokens, at, earlier))
  )
    return "branch";

  if (isQuoted && /\b(contain|mention|includ|say|add|insert)\w*$|\b(word|phrase|text|string)$/.test(lead))
    return "text";
  if (isQuoted && /\bwrit\w+$/.test(lead) && /console\.|[\s(@]|^[A-Z]+$/.test(text)) return "text";
  if (
    /^\*?\.\w{1,6}$/.test(text) &&
    !NOT_AN_EXTENSION.test(text) &&
    (text.startsWith("*") || text.length < 6 || /^files?$/.test(next))
  )
    return "extension";
  if (isQuoted && text.startsWith("./") && !/\b(edit|touch|read|writ|chang|modif|protect)/.test(lead)) return "command";
  if (text === "console.log") return "text";
  if (PATH.test(text) || (isQuoted && /^[^-.]*\w\/$/.test(text))) return "path";
  if (isNamed && /^(folder|directory|dir)$/.test(next)) return "path";
  const isEdited =
    /\b(edit|touch|modify|chang|overwrit|protect)\w*( (my|the|our))$/.test(lead) && /^(files?|)$/.test(next);
  if (isNamed && isEdited && !/^(code|database|db|repo|env|lock\w*|migrations?)$/.test(word)) return "path";
  if (
    USUAL_FOLDER.test(text) &&
    /\b(edit|touch|modif|chang|writ|read|protect|delet)\w*( (in|to|under))?$|\b(outside( of)?|except|inside)$/.test(
      lead,
    )
  )
    return "path";
  if (isNamed && isListedWithPath(tokens, at, earlier)) return "path";
  if (/^(TODO|FIXME|XXX|debugger)s?$/.test(text) && /\b(add|writ|leav|insert)\w*( any)?$/.test(lead)) return "text";
  if (!isQuoted) return isListedWithCommand(tokens, at, earlier) ? "command" : undefined;
  return /\b(edit|touch|protect|read|chang|modif|writ|open)\w*( (to|in|of|under))?$/.test(lead) ? "path" : "command";
}

/** Things that a name in plain words stands for, as "lock files" and "Python files" do. */
function namedAt(tokens: Token[], at: number): Mention[] {
  const [word, next] = [tokens[at]?.word ?? "", tokens[at + 1]?.word ?? ""];
  if (NUMBERS.includes(word) && /^(tries|times|attempts|retries)$/.test(next))
    return [{ kind: "number", value: String(NUMBERS.indexOf(word) + 1), from: at, to: at }];
  // As in "markdown and yaml files".
  const noun = tokens
    .slice(at)
    .find((each) => !own(EXTENSIONS_BY_LANGUAGE, each.word) && !/^(and|or)$/.test(each.word));
  const extensions = /^(files?|code|scripts?)$/.test(noun?.word ?? "") ? own(EXTENSIONS_BY_LANGUAGE, word) : undefined;
  if (extensions)
    return extensions.split(" ").map((each) => ({ kind: "extension", value: `*.${each}`, from: at, to: at }));
  const places = PLACES_BY_NAME.find(([name]) => name.test(`${word} ${next}`))?.[1] ?? [];
  return places.map((value) => ({ kind: "path", value, from: at, to: at }));
}

export function mentionsIn(tokens: Token[]): Mention[] {
  const mentions: Mention[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const named = namedAt(tokens, at);
    if (named.length > 0) {
      mentions.push(...named);
    } else if (startsCommand(tokens, at)) {
      const to = endOfCommand(tokens, at);
      const [first = "", ...rest] = tokens.slice(at, to + 1).map(({ text }) => text);
      const value = [isProgram(first.toLowerCase()) ? first.toLowerCase() : first, ...rest].join(" ");
      mentions.push({ kind: "command", value, from: at, to });
      at = to;
    } else {
      const [kind, text = ""] = [kindOf(tokens, at, mentions), tokens[at]?.text];
      if (kind)
        mentions.push({ kind, value: kind === "extension" ? text.replace(/^\*?/, "*") : text, from: at, to: at });
    }
  }
  return mentions;
}
