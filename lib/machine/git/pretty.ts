import { counted } from "../counted";
import { joinLines, splitLines } from "../programs/lines";
import { Unreproduced } from "../programs/options";
import { strftime } from "../programs/time/format";
import type { Commit, Signature } from "./objects";
import { shortRef, TAGS } from "./names";
import type { Repository } from "./repository";
import { abbreviate } from "./revisions";

const DATE_FORMATS = new Map(
  Object.entries({
    default: "%a %b %-d %T %Y %z",
    short: "%F",
    iso: "%F %T %z",
    iso8601: "%F %T %z",
    "iso-strict": "%FT%T%:z",
    rfc: "%a, %-d %b %Y %T %z",
    unix: "%s",
    raw: "%s %z",
  }),
);
const DATE_LETTERS: Record<string, string> = {
  r: "relative",
  s: "short",
  i: "iso",
  I: "iso-strict",
  D: "rfc",
  t: "unix",
};
/** Each unit's length in seconds, and how many of it git still counts. */
const AGES = Object.entries({
  second: [1, 90],
  minute: [60, 90],
  hour: [3600, 36],
  day: [86_400, 14],
  week: [604_800, 10],
  month: [2_592_000, 12],
  year: [31_536_000, Infinity],
});

function formatDate({ process }: Repository, { seconds }: Signature, style: string): string {
  if (style === "relative") {
    const age = Math.floor(process.system.now() / 1000) - seconds;
    const [unit = "year", [length = 1] = []] =
      AGES.find(([, [size = 1, most = 0]]) => Math.round(age / size) < most) ?? [];
    const count = Math.round(age / length);
    return `${counted(count, unit)} ago`;
  }
  const format = /^format(?:-local)?:(.*)/s.exec(style)?.[1] ?? DATE_FORMATS.get(style);
  if (format === undefined) throw new Unreproduced(`--date=${style}`);
  return strftime(format, seconds * 1000);
}

export function subjectOf({ message }: Commit): string {
  return (message.split("\n\n", 1)[0] ?? "").trim().replaceAll("\n", " ");
}

function decorations(repository: Repository, id: string): string {
  const { head, headRef } = repository;
  const others = repository
    .refs()
    .filter((ref) => ref !== headRef && repository.readRef(ref) === id)
    .reverse();
  const names = others.map((ref) => (ref.startsWith(TAGS) ? "tag: " : "") + shortRef(ref));
  return [...(head === id ? [headRef ? `HEAD -> ${shortRef(headRef)}` : "HEAD"] : []), ...names].join(", ");
}

export function formatCommit(repository: Repository, commit: Commit, format: string, dateStyle = "default"): string {
  const { id, tree, parents, message } = commit;
  return format.replace(/%(?:x[\da-f]{2}|C(?:\([^)]*\)|red|green|blue|reset)|[ac].|[^])/gi, (token) => {
    const [, letter = "", detail = ""] = token;
    if (letter === "x") return String.fromCharCode(parseInt(token.slice(2), 16));
    if (letter === "C") return "";
    if (letter === "d") return decorations(repository, id).replace(/.+/, " ($&)");
    if (letter === "D") return decorations(repository, id);
    const person = letter === "a" ? commit.author : commit.committer;
    if (/^[neNE]$/.test(detail)) return /n/i.test(detail) ? person.name : person.email;
    if (detail) return formatDate(repository, person, detail === "d" ? dateStyle : (DATE_LETTERS[detail] ?? token));
    const ids: Record<string, string[]> = { H: [id], T: [tree], P: parents };
    const texts: Record<string, string> = {
      s: subjectOf(commit),
      B: message,
      b: message.split("\n\n").slice(1).join("\n\n"),
      n: "\n",
      "%": "%",
    };
    const text = texts[letter] ?? ids[letter]?.join(" ") ?? ids[letter.toUpperCase()]?.map(abbreviate).join(" ");
    if (text === undefined) throw new Unreproduced(`the placeholder ${token}`);
    return text;
  });
}

export function indentedMessage({ message }: Commit): string {
  return joinLines(splitLines(message).map((line) => `    ${line}`));
}
