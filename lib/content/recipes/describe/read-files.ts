// Wishes about which files Claude may read or change.
import type { Action } from "@/lib/workspace/compose/rule";
import { circumstancesIn } from "./circumstances";
import { type Offer, oneOf, recipeOffer, ruleOffer } from "./offer";
import type { Wish } from "./wish";

const FILE = "tool_input.file_path";
const READING =
  /\b(read(?![ -]?only)|reads|reading|see|sees|seeing|seen|look\w*|open\w*|access\w*|hid(e|den)|view\w*|cat(s|ting)?|print\w*|dump\w*|peek\w*|pok\w+|snoop\w*|go near|private|secret|out of|away from)\b/;
const CHANGING = /\b(edit|writ|wrote|modif|chang|touch|overwrit|updat|alter|delet|remov|creat|rewrit|read[ -]?only)/;
/** As in "can read" and "may be read". */
const MAY_READ =
  /\b(can|may|let \w+|allowed to|allow|ok to|fine to)( only| still| just| be)? (read|see|look|view|open)\w*( at)?|\b(read|reading|viewing|looking)\b(?=[^,;]* (is|are) (fine|ok|okay|allowed))/;
const BEYOND = /\b(outside( of)?|beyond|other than|except( for| in| under)?|apart from|but not)\b/;

export function asEntry(path: string): string {
  return path.replace(/^(\.|\*\*)\/|\/\**$/g, "");
}

/** A name that is no file's stands for a folder and all that is in it. */
export function asGlob(path: string): string {
  const looksLikeFolder = /(^|\/)([a-z][^./*]*|\.(git|github|claude|vscode))$/.test(path);
  return looksLikeFolder ? `${path}/` : path;
}

/** The words with a permission to read taken out, so that any reading that is left is forbidden. */
function withoutPermission(words: string): string {
  const found = MAY_READ.exec(words);
  const isDenied = found && /(\b(not|never|nobody|no one|no)|n't)\b[^,;]*$/.test(words.slice(0, found.index));
  return found && !isDenied ? words.replace(MAY_READ, "") : words;
}

/** With no verb to go by, what is known to hold keys is hidden. */
function holdsKeys(wish: Wish, words: string): boolean {
  return !CHANGING.test(words) && /ssh|gnupg|\.aws|\.env|\.pem|secret|credential/.test(wish.spelled(words));
}

/** Each path goes with the nearest verb before it, or else with the verbs of the whole sentence. */
function byAccess(wish: Wish, words: string): { secret: string[]; readOnly: string[] } {
  const paths = { secret: [] as string[], readOnly: [] as string[] };
  let isSecret = READING.test(words) || holdsKeys(wish, words);
  for (const part of words.split(/(?<=\d>)/)) {
    if (/\d>$/.test(part) && (READING.test(part) || CHANGING.test(part))) isSecret = READING.test(part);
    paths[isSecret ? "secret" : "readOnly"].push(...wish.values(["path", "extension"], part));
  }
  const hasLastWord = READING.test(words.split(/\d>/).at(-1) ?? "");
  return hasLastWord ? { secret: [...paths.secret, ...paths.readOnly], readOnly: [] } : paths;
}

function toolsFor(wish: Wish, words: string): string {
  if (READING.test(words)) return CHANGING.test(words) ? "Read|Edit|Write" : "Read";
  return holdsKeys(wish, words) ? "Read|Edit|Write" : "Edit|Write";
}

export function readFiles(wish: Wish, action: Action): Offer | undefined {
  const { asked, exempt } = wish.parts;
  const pathsIn = (words: string): string[] => wish.values(["path", "extension"], words);
  const said = withoutPermission(asked).replace(/\b(restrict|limit|confine)\w*(?= .*\bto\b)/, "only");
  // "Only edit src" spares src, as "nothing outside src" does.
  const isFence =
    /(?<!read[ -]?)\bonly\b/.test(said) && !MAY_READ.test(asked) && (CHANGING.test(said) || READING.test(said));
  const at = isFence ? said.search(/\bonly\b/) : said.search(BEYOND);
  const isSparing =
    at !== -1 && pathsIn(said.slice(at)).length > 0 && !(said !== asked && /^but not/.test(said.slice(at)));
  const { conditions, rest, unused } = circumstancesIn(wish, isSparing ? said.slice(0, at) : said);
  const named = pathsIn(rest);
  // To spare a folder would spare what is guarded inside it.
  const allowed = pathsIn(exempt).filter((folder) => !named.some((path) => path.startsWith(`${asEntry(folder)}/`)));
  const spared = [...(isSparing ? pathsIn(said.slice(at)) : []), ...(MAY_READ.test(exempt) ? [] : allowed)];
  const guarded = named.length > 0 || !MAY_READ.test(exempt) ? named : pathsIn(exempt);
  if (guarded.length + spared.length === 0) return undefined;

  if (action.kind === "block" && spared.length === 0 && conditions.length === 0 && !/\bnew\b/.test(exempt)) {
    const { secret, readOnly } = named.length > 0 ? byAccess(wish, rest) : { secret: [], readOnly: guarded };
    const [READ_ONLY = "", SECRET = ""] = [readOnly, secret].map((paths) =>
      [...new Set(paths.map(asEntry))].join("\n"),
    );
    return recipeOffer("protect-files", { READ_ONLY, SECRET }, unused);
  }
  const existing =
    conditions.length === 0 && /\bnew\b/.test(exempt) ? circumstancesIn(wish, "existing").conditions : [];
  const places = [
    ...(guarded.length > 0 ? [oneOf(FILE, "glob", guarded.map(asGlob))] : []),
    ...(spared.length > 0 ? [oneOf(FILE, "glob", spared.map(asGlob), true)] : []),
  ];
  return ruleOffer(["PreToolUse", toolsFor(wish, said)], [...places, ...conditions, ...existing], action, unused);
}
