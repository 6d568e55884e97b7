import { NEWEST, type Release } from "@/lib/shell/syntax/release";
import {
  BASH_FEATURES,
  bashDifference,
  type BashFeature,
  type BashWordKind,
  featureOfWord,
} from "../platform/bash-features";
import { isOlder } from "../platform/difference";
import type { Shell } from "./shell";

export interface BashRelease {
  /** As BASH_VERSION gives it. */
  version: string;
  lacks: ReadonlySet<string>;
}

function release(version: string): BashRelease {
  const lacked = Object.entries(BASH_FEATURES).filter(([, [since]]) => isOlder(version, since));
  return { version: `${version}(1)-release`, lacks: new Set(lacked.map(([feature]) => feature)) };
}

export const BASH_3 = release("3.2.57");
export const BASH_5 = release("5.2.15");

function meet(shell: Shell, feature: BashFeature, line: number): void {
  const difference = bashDifference(feature, shell.release.version.split(".", 2).join("."));
  shell.system.differ({ ...difference, file: shell.source.file, line });
}

/** Ask only where the script relies on the feature, since a lack is recorded as a difference. */
export function misses(shell: Shell, feature: BashFeature | undefined): boolean {
  if (feature === undefined || !shell.release.lacks.has(feature)) return false;
  meet(shell, feature, shell.line);
  return true;
}

/** The exit code of a script that a fault ends, where a newer bash gives `usual`. */
export function abortStatus(shell: Shell, usual: number): number {
  const isLost = shell.options.has("errexit") && shell.traps.has("EXIT") && misses(shell, "trappedAbort");
  return isLost ? shell.status : usual;
}

export function missesWord(shell: Shell, kind: BashWordKind, word: string): boolean {
  return shell.release.lacks.size > 0 && misses(shell, featureOfWord(kind, word));
}

/** Like `missesWord`, for a word that the script did not write. */
export function lacksWord({ release }: Shell, kind: BashWordKind, word: string): boolean {
  return release.lacks.has(featureOfWord(kind, word) ?? "");
}

export function grammarOf(shell: Shell): Release {
  if (shell.release.lacks.size === 0) return NEWEST;
  return {
    lacks: (feature) => shell.release.lacks.has(feature) && (feature !== "posixProcessSubstitution" || shell.posix),
    meet: (feature, line) => meet(shell, feature, line),
  };
}
