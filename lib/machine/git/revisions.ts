import { Failure, Unreproduced } from "../programs/options";
import type { Call } from "../programs/utility";
import { BRANCHES, TAGS } from "./names";
import type { Repository } from "./repository";

export const abbreviate = (id: string): string => id.slice(0, 7);

export function fullRef(repository: Repository, name: string): string | undefined {
  if (name === "HEAD" || name === "@") return repository.headRef;
  return ["", "refs/", TAGS, BRANCHES, "refs/remotes/"]
    .map((prefix) => prefix + name)
    .find((ref) => ref.startsWith("refs/") && repository.readRef(ref));
}

/** The workspace's repository has no remote, which a real project nearly always has. */
export function noteMissingRemote({ process }: Repository): void {
  process.system.caveat({
    message: "The playground's repository has no remote. If yours has, script this command's reply.",
    program: process.argv,
  });
}

export function findRevision(repository: Repository, text: string): string | undefined {
  const [, name = "", steps = ""] = /^(.*?)((?:[~^]\d*)*)(?:\^\{(?:commit)?\})?$/s.exec(text) ?? [];
  const ref = fullRef(repository, name);
  let id =
    name === "HEAD" || name === "@"
      ? repository.head
      : ref
        ? repository.readRef(ref)
        : /^[\da-f]{4,40}$/.test(name)
          ? repository.objects.findCommit(name)
          : undefined;
  if (!id && /@\{(u|upstream|push)\}|(^|\/)origin\//.test(name)) noteMissingRemote(repository);
  else if (/[@^]\{/.test(name)) throw new Unreproduced(`the revision ${text}`);
  for (const [, kind, count] of steps.matchAll(/([~^])(\d*)/g)) {
    id = kind === "^" && Number(count) > 1 ? undefined : repository.objects.history(id)[Number(count || 1)]?.id;
  }
  return id;
}

export function unknownRevision(text: string): Failure {
  return new Failure(`ambiguous argument '${text}': unknown revision or path not in the working tree.`);
}

export function revision(repository: Repository, text: string): string {
  const id = findRevision(repository, text);
  if (!id) throw unknownRevision(text);
  return id;
}

export function mergeBase({ objects }: Repository, a: string, b: string): string | undefined {
  const ancestors = new Set(objects.history(a).map(({ id }) => id));
  return objects.history(b).find(({ id }) => ancestors.has(id))?.id;
}

/** `a..b` or `a...b`, where a side left out is HEAD. */
export function splitRange(text: string): { sides: string[]; dots?: string } {
  const [, from, dots, to] = /^(.*?)(\.\.\.?)(?!\/)(.*)$/s.exec(text) ?? [];
  return dots && (from || to) ? { sides: [from || "HEAD", to || "HEAD"], dots } : { sides: [text] };
}

/** Leading operands name commits and the rest are paths, which must exist unless they follow `--`. */
export function revisionsAndPaths(call: Call, repository: Repository): { revisions: string[]; paths: string[] } {
  const { operands, separatorAt } = call;
  const isRevision = (word: string): boolean =>
    splitRange(word.replace(/^\^/, "")).sides.every((side) => findRevision(repository, side));
  const firstPath = separatorAt ?? operands.findIndex((word) => !isRevision(word));
  const revisions = firstPath < 0 ? operands : operands.slice(0, firstPath);
  const paths = operands.slice(revisions.length);
  const unknown =
    separatorAt === undefined
      ? paths.find((path) => !call.stat(path, false) && !/^:|[*?[]/.test(path))
      : revisions.find((word) => !isRevision(word));
  if (unknown !== undefined) throw unknownRevision(unknown);
  return { revisions, paths };
}
