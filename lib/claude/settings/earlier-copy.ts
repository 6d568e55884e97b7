import { stemOf } from "@/lib/machine/paths";
import { canonicalJson } from "./json";
import { handlerWords, pathOfWord, scriptPaths, type PathRoots } from "./scripts";
import type { Hook } from "./text/hook-edits";

/** No matcher, an empty one and `*` all match everything. */
const matcherOf = ({ matcher }: Hook): string => (matcher === "*" ? "" : (matcher ?? ""));

/** Equal for hooks that do the same, however they are written down. */
export const hookIdentity = (hook: Hook): string => canonicalJson([hook.event, matcherOf(hook), hook.handler]);

interface Traits<T extends Hook> {
  hook: T;
  scripts: string[];
  names: string[];
  /** What it runs or asks: a script with its arguments, an inline command, a URL, a tool or a prompt. */
  job: string;
  words: Set<string>;
}

function traitsOf<T extends Hook>(hook: T, roots: PathRoots): Traits<T> {
  const { type, command, args, url, server, tool, prompt } = hook.handler;
  const scripts = scriptPaths(hook.handler, roots);
  const words = handlerWords(hook.handler).map(({ value }) => pathOfWord(value, roots) ?? value);
  const job = JSON.stringify(
    scripts[0] === undefined
      ? [type, command, args, url, server, tool, prompt]
      : words.slice(words.indexOf(scripts[0])),
  );
  const text = [command, args, url, server, tool, prompt].flat().filter((field) => typeof field === "string");
  return { hook, scripts, names: scripts.map(stemOf), job, words: new Set(text.join(" ").match(/[\p{L}\d]+/gu)) };
}

function shareMostWords(a: Set<string>, b: Set<string>): boolean {
  return [...a].filter((word) => b.has(word)).length * 2 > Math.max(a.size, b.size);
}

/** What is known of the hooks in the user's file. */
export interface Past {
  roots: PathRoots;
  /** Whether this setup once imported or exported the hook. */
  wasOurs: (hook: Hook) => boolean;
  /** By a script's name, those that it had before. Names are without their extension. */
  formerNames?: ReadonlyMap<string, string[]>;
}

/**
 * Finds the hooks in a file that are earlier copies of ours. Surer signs are tried first. A looser likeness counts
 * only for a hook that `wasOurs`.
 */
export function pairEarlierCopies<T extends Hook>(ours: Hook[], theirs: T[], past: Past): Map<Hook, T> {
  if (ours.length === 0 || theirs.length === 0) return new Map();
  const { roots, wasOurs, formerNames } = past;
  const unpaired = ours.map((hook) => traitsOf(hook, roots));
  const candidates = theirs.map((hook) => traitsOf(hook, roots));
  const known = new Set<Hook>(theirs.filter(wasOurs));
  const jobCounts = new Map<string, number>();
  for (const { job } of candidates) jobCounts.set(job, (jobCounts.get(job) ?? 0) + 1);

  type Sign = (a: Traits<Hook>, b: Traits<Hook>) => boolean;
  const sameEvent: Sign = (a, b) => a.hook.event === b.hook.event;
  const samePlace: Sign = (a, b) => sameEvent(a, b) && matcherOf(a.hook) === matcherOf(b.hook);
  const knownInline: Sign = (a, b) =>
    known.has(b.hook) && a.scripts.length + b.scripts.length === 0 && a.hook.handler.type === b.hook.handler.type;
  const signs: Sign[] = [
    (a, b) => a.job === b.job && samePlace(a, b),
    (a, b) => a.job === b.job && known.has(b.hook),
    (a, b) => a.job === b.job && sameEvent(a, b),
    // A script that they run on several events is in use there on purpose.
    (a, b) => a.job === b.job && a.scripts.length > 0 && jobCounts.get(b.job) === 1,
    (a, b) => known.has(b.hook) && a.names.some((name) => b.names.includes(name)),
    (a, b) => known.has(b.hook) && a.names.some((name) => formerNames?.get(name)?.some((old) => b.names.includes(old))),
    (a, b) => knownInline(a, b) && shareMostWords(a.words, b.words),
    (a, b) => knownInline(a, b) && samePlace(a, b),
  ];

  const pairs = new Map<Hook, T>();
  for (const sign of signs) {
    for (const traits of unpaired.filter(({ hook }) => !pairs.has(hook))) {
      const at = candidates.findIndex((candidate) => sign(traits, candidate));
      const [copy] = at === -1 ? [] : candidates.splice(at, 1);
      if (copy) pairs.set(traits.hook, copy.hook);
    }
  }
  return pairs;
}
