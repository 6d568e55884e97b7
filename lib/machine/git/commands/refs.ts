import { joinLines } from "../../programs/lines";
import { Failure, Unreproduced } from "../../programs/options";
import type { Call } from "../../programs/utility";
import { wildcard } from "../../programs/wildcard";
import { changedPaths } from "../changes";
import { announce, type GitCommand } from "../command";
import { subjectOf } from "../pretty";
import { BRANCHES, isValidName, shortRef, TAGS } from "../names";
import type { Repository } from "../repository";
import { abbreviate, mergeBase, noteMissingRemote, revision } from "../revisions";
import { workingFiles } from "../worktree";

export function vacantRef(repository: Repository, kind: string, name: string, force: boolean): string {
  const noun = kind === TAGS ? "tag" : "branch";
  if (!isValidName(name)) throw new Failure(`'${name}' is not a valid ${noun} name`);
  if (!force && repository.readRef(kind + name)) throw new Failure(`a ${noun} named '${name}' already exists`);
  return kind + name;
}

export function refuseIfCheckedOut(repository: Repository, ref: string, status?: number): void {
  const holder = repository.worktrees().find(({ headRef }) => headRef === ref);
  if (holder) throw new Failure(`'${shortRef(ref)}' is already checked out at '${holder.root}'`, status);
}

function listed(call: Call, repository: Repository, kind: string): string[] {
  return repository
    .refs(kind)
    .filter((ref) => call.operands.length === 0 || call.operands.some((glob) => wildcard(glob).test(shortRef(ref))));
}

function create(call: Call, repository: Repository, kind: string): void {
  const [name = "", start = "HEAD"] = call.operands;
  repository.writeRef(vacantRef(repository, kind, name, call.has("f")), revision(repository, start));
}

function formatRef(repository: Repository, ref: string, format: string): string {
  const id = repository.readRef(ref) ?? "";
  const atoms = {
    refname: ref,
    "refname:short": shortRef(ref),
    objectname: id,
    "objectname:short": abbreviate(id),
    upstream: "",
    "upstream:short": "",
  };
  return format.replace(/%\((.*?)\)/g, (token, name: string) => {
    const text = new Map(Object.entries(atoms)).get(name);
    if (text === undefined) throw new Unreproduced(`the placeholder ${token}`);
    return text;
  });
}

function listBranches(call: Call, repository: Repository): string[] {
  const { head, headRef } = repository;
  const refs = call.has("r") ? [] : listed(call, repository, BRANCHES);
  if (call.has("r")) noteMissingRemote(repository);
  if (call.has("format")) return refs.map((ref) => formatRef(repository, ref, call.value("format") ?? ""));
  const elsewhere = repository.worktrees().map((worktree) => worktree.headRef);
  const width = Math.max(...refs.map((ref) => shortRef(ref).length));
  const row = (ref: string): string => {
    const commit = repository.objects.commit(repository.readRef(ref) ?? "");
    const text = call.has("v")
      ? `${shortRef(ref).padEnd(width)} ${abbreviate(commit.id)} ${subjectOf(commit)}`
      : shortRef(ref);
    return `${ref === headRef ? "*" : elsewhere.includes(ref) ? "+" : " "} ${text}`;
  };
  return [...(headRef ? [] : [`* (HEAD detached at ${abbreviate(head ?? "")})`]), ...refs.map(row)];
}

function deleteBranch(call: Call, repository: Repository, name: string): void {
  const id = repository.readRef(BRANCHES + name);
  if (!id) throw new Failure(`branch '${name}' not found.`, 1);
  refuseIfCheckedOut(repository, BRANCHES + name, 1);
  if (!call.has("D", "f") && mergeBase(repository, id, repository.head ?? id) !== id)
    throw new Failure(`The branch '${name}' is not fully merged.`, 1);
  repository.deleteRef(BRANCHES + name);
  announce(call, `Deleted branch ${name} (was ${abbreviate(id)}).\n`);
}

function renameBranch(call: Call, repository: Repository): void {
  const [to = "", from = repository.branch] = call.requireOperands(1, 2).toReversed();
  if (from === to) return;
  const target = vacantRef(repository, BRANCHES, to, call.has("M"));
  const id = repository.readRef(BRANCHES + from);
  if (from === repository.branch) repository.pointHeadAt(target);
  else if (!id) throw new Failure(`No branch named '${from}'.`);
  if (!id) return;
  repository.deleteRef(BRANCHES + from);
  repository.writeRef(target, id);
}

export const branch: GitCommand = {
  options: "show-current l|list a|all r|remotes v|verbose format= d|delete D m|move M f|force q|quiet no-color",
  run(call, repository) {
    if (call.has("show-current")) call.print(repository.branch ? `${repository.branch}\n` : "");
    else if (call.has("d", "D")) for (const name of call.requireOperands(1)) deleteBranch(call, repository, name);
    else if (call.has("m", "M")) renameBranch(call, repository);
    else if (call.operands.length > 0 && !call.has("l")) create(call, repository, BRANCHES);
    else call.print(joinLines(listBranches(call, repository)));
  },
};

export const forEachRef: GitCommand = {
  options: "format=",
  run(call, repository) {
    const wanted = (ref: string): boolean =>
      call.operands.length === 0 ||
      call.operands.some((glob) => wildcard(`${glob.replace(/\/$/, "")}/**`).test(`${ref}/`));
    const format = call.value("format") ?? "%(objectname) commit\t%(refname)";
    call.print(
      joinLines(
        repository
          .refs()
          .filter(wanted)
          .map((ref) => formatRef(repository, ref, format)),
      ),
    );
  },
};

export const tag: GitCommand = {
  options: "l|list f|force",
  run: (call, repository) =>
    call.operands.length > 0 && !call.has("l")
      ? create(call, repository, TAGS)
      : call.print(joinLines(listed(call, repository, TAGS).map(shortRef))),
};

export const describe: GitCommand = {
  options: "tags always dirty exact-match abbrev=",
  run(call, repository) {
    const history = repository.objects.history(revision(repository, call.operands[0] ?? "HEAD"));
    const tags = new Map(
      call.has("tags") ? repository.refs(TAGS).map((ref) => [repository.readRef(ref), shortRef(ref)]) : [],
    );
    const distance = history.slice(0, call.has("exact-match") ? 1 : undefined).findIndex(({ id }) => tags.has(id));
    if (distance < 0 && !call.has("always")) throw new Failure("No names found, cannot describe anything.");
    const [name, short] = [tags.get(history[distance]?.id), history[0]?.id.slice(0, Number(call.value("abbrev") ?? 7))];
    const dirty =
      call.has("dirty") &&
      changedPaths(repository.headFiles, workingFiles(repository, repository.index.keys())).length > 0;
    call.print(
      `${name ? (distance > 0 && short ? `${name}-${distance}-g${short}` : name) : short}${dirty ? "-dirty" : ""}\n`,
    );
  },
};

export const symbolicRef: GitCommand = {
  options: "q|quiet short",
  run(call, repository) {
    const [name = "", target] = call.requireOperands(1, 2);
    if (name === "HEAD" && target) return repository.pointHeadAt(target);
    if (name.startsWith("refs/remotes/")) noteMissingRemote(repository);
    const ref = name === "HEAD" ? repository.headRef : undefined;
    if (!ref && call.has("q")) return 1;
    if (!ref) throw new Failure(`ref ${name} is not a symbolic ref`);
    call.print(`${call.has("short") ? shortRef(ref) : ref}\n`);
  },
};

export const showRef: GitCommand = {
  options: "verify q|quiet heads tags",
  run(call, repository) {
    const wanted = (ref: string): boolean =>
      call.operands.length === 0 ||
      call.operands.some((name) => ref === name || (!call.has("verify") && ref.endsWith(`/${name}`)));
    const refs = repository.refs(call.has("heads") ? BRANCHES : call.has("tags") ? TAGS : undefined).filter(wanted);
    if (refs.length === 0 && call.has("verify") && !call.has("q"))
      throw new Failure(`'${call.operands[0]}' - not a valid ref`);
    announce(call, joinLines(refs.map((ref) => `${repository.readRef(ref)} ${ref}`)));
    return refs.length > 0 ? 0 : 1;
  },
};

export const mergeBaseCommand: GitCommand = {
  options: "is-ancestor",
  run(call, repository) {
    const [a = "", b = ""] = call.requireOperands(2, 2).map((text) => revision(repository, text));
    const base = mergeBase(repository, a, b);
    if (base && !call.has("is-ancestor")) call.print(`${base}\n`);
    return (call.has("is-ancestor") ? base === a : base) ? 0 : 1;
  },
};
