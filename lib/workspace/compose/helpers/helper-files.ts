import { own } from "@/lib/claude/protocol/json";
import { baseName, folderOf } from "@/lib/machine/paths";
import type { Workspace } from "@/lib/workspace/format";
import { EDITIONS, helperText } from "./editions";
import { isHelper } from "./is-helper";

type Files = Workspace["files"];

const LOADS = /^(?:source .*(?:\/lib|\})\/(\w+\.sh)"|from lib\.(\w+) import|import .* "\.\/(?:lib\/)?(\w+\.mjs)")/gm;

/** The helpers that a script loads, and those that they load in turn, by their paths. */
export function helpersOf(path: string, text: string): string[] {
  const folder = isHelper(path, text) ? folderOf(path) : `${folderOf(path)}lib/`;
  const names = [...text.matchAll(LOADS)].map(([, bash, python, node]) => bash ?? node ?? `${python}.py`);
  const known = names.filter((name) => EDITIONS.some((edition) => edition.name === name));
  return [...new Set(known.flatMap((name) => [folder + name, ...helpersOf(folder + name, helperText(name))]))];
}

const isUnedited = (text: string): boolean => EDITIONS.some((edition) => edition.text === text);

/** Gives a script the helpers that it loads, in their latest edition. One that was edited by hand stays. */
export function withHelpers(files: Files, script: string): Files {
  const wanted = helpersOf(script, own(files, script)?.text ?? "").filter((path) => {
    const file = own(files, path);
    return !file || isUnedited(file.text);
  });
  return { ...files, ...Object.fromEntries(wanted.map((path) => [path, { text: helperText(baseName(path)) }])) };
}

/** If this file is an unedited helper, brings it up to its latest edition. */
export function withNewerHelper(files: Files, path: string): Files {
  const edition = EDITIONS.find(({ text }) => text === files[path]?.text);
  return edition ? { ...files, [path]: { ...files[path], text: helperText(edition.name) } } : files;
}

/** Drops each helper that no file names any more, unless it was edited by hand. */
export function withoutUnusedHelpers(files: Files): Files {
  const entries = Object.entries(files);
  const isUnused = (path: string, text: string): boolean => {
    if (!isHelper(path, text) || !isUnedited(text)) return false;
    const name = baseName(path).replace(/^(\w+)\.py$/, "lib.$1");
    const near = folderOf(path).slice(0, -"lib/".length);
    return !entries.some(([other, file]) => other !== path && other.startsWith(near) && file.text.includes(name));
  };
  const kept = entries.filter(([path, { text }]) => !isUnused(path, text));
  return kept.length === entries.length ? files : withoutUnusedHelpers(Object.fromEntries(kept));
}
