import type { Detail } from "../recipe";

export type Details = Record<Detail, string[]>;

const QUOTED = /`([^`]+)`|["“]([^"”]+)["”]|(?<!\w)['‘]([^'’]+)['’](?!\w)/g;
const URL = /https?:\/\/[^\s`"'”’]*[^\s`"'”’.,;!?)]/g;
const PATH =
  /^(?!e\.g|i\.e|and\/or$|\/(compact|clear)$)(?:[~.]?\/\S+|\.\w\S*|\S+\/\S*|\S*\w\.[a-z]\w{0,5}|\*\S+|(?:Docker|Make)file|LICENSE|node_modules)$/;
const FILLER = "my|the|our|any|a|an|all|this|that|these|its|it|other|project|current|working|same|every|each|anything";
const NAMED_FOLDER = new RegExp(
  String.raw`\b(?!(?:${FILLER}|protected|certain|some)\b)([\w-]+) (?:folder|directory|dir)\b`,
  "gi",
);
const EDITED_THING = new RegExp(
  String.raw`\b(?:edit|touch|modify|chang|overwrit|protect)\w* (?:my|the|our) (?!(?:${FILLER}|files?|code|database|db|main|master)\b)([\w-]+)(?: files)?[.!]?$`,
  "gi",
);
const PATHS_BY_NAME: [RegExp, string[]][] = [
  [/\block ?files?\b/i, ["*.lock", "package-lock.json", "pnpm-lock.yaml"]],
  [/(?<![.\w])(env files?|dotenv)\b/i, [".env", ".env.*"]],
  [/\bmigrations?\b/i, ["migrations"]],
];

const WITH_SUBCOMMAND =
  "npm|npx|pnpm|yarn|bun|cargo|git|docker|kubectl|terraform|helm|mvn|gradle|dotnet|aws|gcloud|gh|pip|prisma";
const ALONE = "rm|sudo|pytest|tsc|vitest|jest|rspec|curl|wget|chmod|chown|dd|mkfs|ssh|ls";
const PROSE =
  "and|or|is|are|has|pass(?:es|ing)?|succeeds?|fails?|works?|before|after|when|whenever|until|unless|without|with|to|in|on|from|for|instead|" +
  "commands?|folder|directory|files?|automatically|first|again|ever|please|exits|returns|if|so|but|at|by|of|into|never|always|over|not|goes|comes|should|must|the|as";
const ARGUMENT = String.raw`(?: (?!(?:${PROSE})\b(?!-))[\w./:@=*-]*[\w/*])`;
const BARE_COMMAND = new RegExp(
  String.raw`(?<![\w./-])(?:(?:${WITH_SUBCOMMAND})${ARGUMENT}+|(?:make|go) (?:test|check|build|lint|vet)\b${ARGUMENT}*|(?:${ALONE})\b${ARGUMENT}*)`,
  "g",
);

/** Named alone, these tools stand for the command that people mean, and the files it is for. */
const TOOLS: [name: RegExp, command: string, extensions?: string[]][] = [
  [/\bblack\b/i, "black -q", ["py"]],
  [/^(?=.*\bformat).*\bruff\b/i, "ruff format", ["py"]],
  [/^(?!.*\bformat).*\bruff\b/i, "ruff check", ["py"]],
  [/\bflake8\b/i, "flake8", ["py"]],
  [/\bpylint\b/i, "pylint", ["py"]],
  [/\bmypy\b/i, "mypy", ["py"]],
  [/\bgofmt\b/i, "gofmt -w", ["go"]],
  [/\brustfmt\b/i, "rustfmt", ["rs"]],
  [/\brubocop\b/i, "rubocop", ["rb"]],
  [/\bshellcheck\b/i, "shellcheck", ["sh"]],
  [/\bbiome\b/i, "npx biome check --write"],
];

function found(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([whole, ...groups]) => groups.find(Boolean) ?? whole);
}

function firstFilled(...lists: string[][]): string[] {
  return [...new Set(lists.find((list) => list.length > 0))];
}

function pathsIn(text: string): string[] {
  const words = text.split(/[\s,]+/).map((word) => word.replace(/^\(|[.;:!?)]+$/g, ""));
  const written = words.filter((word) => PATH.test(word)).map((path) => path.replace(/^(\.|\*\*)\/|\/\**$/g, ""));
  const rest = words.filter((word) => !PATH.test(word)).join(" ");
  const named = PATHS_BY_NAME.flatMap(([name, paths]) => (name.test(rest) ? paths : []));
  return firstFilled([...written, ...named], found(text, NAMED_FOLDER), found(text, EDITED_THING));
}

/** The paths, commands and other values that a description spells out. */
export function detailsIn(description: string): Details {
  const text = description.replace(URL, " ");
  const quotes = found(text, QUOTED);
  const isNamedPlace = (quote: string): boolean =>
    PATH.test(quote) ||
    /^[^-.]*\w\/$/.test(quote) ||
    (!quote.includes(" ") && /\b(folder|directory|edit|touch|protect)\b/i.test(text));
  const prose = text.replace(QUOTED, " ");
  const tools = TOOLS.filter(([name]) => name.test(text));
  const quotedPaths = quotes.filter(isNamedPlace).map((path) => path.replace(/^\.\/|\/\**$/g, ""));
  return {
    url: found(description, URL),
    path: firstFilled([...quotedPaths, ...pathsIn(prose.replace(BARE_COMMAND, " "))]),
    command: firstFilled(
      quotes.filter((quote) => quote.startsWith("./") || !isNamedPlace(quote)),
      found(prose, BARE_COMMAND),
      tools.map(([, command]) => command),
    ),
    extension: firstFilled(
      found(text, /(?<![\w/])\*?\.(\w{1,5})\b(?!\/)/g),
      tools.flatMap(([, , extensions = []]) => extensions),
    ),
    variable: [...text.matchAll(/\b([A-Z][A-Z\d_]{2,})(?:=| to )([^\s`"',]*[^\s`"',.])/g)].map(
      ([, name, value]) => `${name}=${value}`,
    ),
    branch: firstFilled(
      found(text, new RegExp(String.raw`\b(?!(?:${FILLER}|protected|to|on)\b)([\w./-]+)\x60? branch\b`, "gi")),
      found(text, /\b(?:to|on|or|and) `?(main|master|trunk|develop|dev|staging|production|release[\w./-]*\w)\b/g),
    ),
    manager: found(text.toLowerCase(), /\b(pnpm|yarn|bun)\b/g),
    reminder: firstFilled(
      found(text, /(?:\bthat|:) (.+?)(?:,? (?:after|when|whenever) (?:\w+ ){0,3}compact\w*)?$/gi),
      quotes,
    ),
  };
}
