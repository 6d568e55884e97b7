// Joins two versions that grew from one base. Throws an InputError where both changed the same thing.
import { diffArrays } from "diff";
import { InputError } from "@/lib/claude/input-error";
import { isJsonObject } from "@/lib/claude/protocol/json";
import { sameJson } from "@/lib/claude/settings/json";

/** Keeps the search for differences quick. Lists further apart than this count as rewritten. */
const MOST_DIFFERENCES = 1000;

const clash = (): InputError => new InputError("That cannot be undone: the same part has been changed since.");

const wordsOf = (item: unknown): Set<string> => new Set(JSON.stringify(item).split(/\W+/));

function likeness(a: unknown, b: unknown): number {
  const [first, second] = [wordsOf(a), wordsOf(b)];
  const shared = [...first].filter((word) => second.has(word)).length;
  return shared / (first.size + second.size - shared);
}

/** What became of each item of a list, and what was put in before it. The last place is the list's end. */
type Fates = { inserted: unknown[]; item?: unknown }[];

/** Items that stand where others stood are edits of them. With a choice, the most alike are paired. */
function pairUp(gone: unknown[], come: unknown[]): Fates {
  if (gone.length === 0 || come.length === 0) return [...gone.map(() => ({ inserted: [] })), { inserted: come }];
  const spare = come.length - gone.length;
  const choices = Array.from({ length: Math.abs(spare) + 1 }, (_, skip) => (spare > 0 ? [0, skip] : [skip, 0]));
  const scores = choices.map(([from = 0, to = 0]) => likeness(gone[from], come[to]));
  const [from = 0, to = 0] = choices[scores.indexOf(Math.max(...scores))] ?? [];
  return [
    ...gone.slice(0, from).map(() => ({ inserted: [] })),
    { inserted: come.slice(0, to), item: come[to] },
    ...pairUp(gone.slice(from + 1), come.slice(to + 1)),
  ];
}

function fatesOf(base: unknown[], side: unknown[]): Fates {
  const changes = diffArrays(base, side, { comparator: sameJson, maxEditLength: MOST_DIFFERENCES });
  if (!changes) throw clash();
  const fates: Fates = [];
  let [gone, come]: [unknown[], unknown[]] = [[], []];
  for (const { added, removed, value } of changes) {
    if (removed) gone.push(...value);
    else if (added) come.push(...value);
    else
      for (const item of value) {
        const paired = pairUp(gone, come);
        fates.push(...paired.slice(0, -1), { inserted: paired.at(-1)?.inserted ?? [], item });
        [gone, come] = [[], []];
      }
  }
  return [...fates, ...pairUp(gone, come)];
}

function joinLists(base: unknown[], ours: unknown[], theirs: unknown[]): unknown[] {
  const theirFates = fatesOf(base, theirs);
  return fatesOf(base, ours).flatMap((our, at) => {
    const their = theirFates[at] ?? { inserted: [] };
    const inserted = sameJson(our.inserted, their.inserted) ? our.inserted : [...their.inserted, ...our.inserted];
    const item = joinValues(base[at], our.item, their.item);
    return item === undefined ? inserted : [...inserted, item];
  });
}

type Join = (base: unknown, ours: unknown, theirs: unknown, key?: string) => unknown;

/** Undefined stands for a value that is not there. `joinMember` joins the members of an object. */
export function joinValues(base: unknown, ours: unknown, theirs: unknown, joinMember?: Join): unknown {
  if (sameJson(base, theirs) || sameJson(ours, theirs)) return ours;
  if (sameJson(base, ours)) return theirs;
  const [from = [], a = [], b = []] = [base, ours, theirs];
  if (Array.isArray(from) && Array.isArray(a) && Array.isArray(b)) return joinLists(from, a, b);
  const common = base ?? {};
  if (!isJsonObject(common) || !isJsonObject(ours) || !isJsonObject(theirs)) throw clash();
  const members = Object.keys({ ...theirs, ...ours }).map((key) => {
    const [was, our, their] = [common, ours, theirs].map((side) => (Object.hasOwn(side, key) ? side[key] : undefined));
    return [key, joinMember ? joinMember(was, our, their, key) : joinValues(was, our, their)];
  });
  return Object.fromEntries(members.filter(([, member]) => member !== undefined));
}

export function joinLines(base: string, ours: string, theirs: string): string {
  return joinLists(base.split("\n"), ours.split("\n"), theirs.split("\n")).join("\n");
}
