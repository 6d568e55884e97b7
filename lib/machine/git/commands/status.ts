import { joinLines } from "../../programs/lines";
import { Unreproduced } from "../../programs/options";
import type { Call } from "../../programs/utility";
import { changesBetween, noteLikelyRenames, unstagedChanges, type Change } from "../changes";
import type { GitCommand } from "../command";
import { fromWorkingFolder, pathFilter, quotePath } from "../paths";
import type { Repository } from "../repository";
import { abbreviate } from "../revisions";
import { collapseFolders, otherFiles } from "../worktree";

interface Status {
  staged: Change[];
  unstaged: Change[];
  untracked: string[];
  ignored: string[];
}

const LABELS = { A: "new file:", D: "deleted:", M: "modified:", R: "renamed:" };

export function readStatus(repository: Repository, specs: string[] = [], untrackedMode = "normal"): Status {
  const selected = pathFilter(repository, specs);
  const { index } = repository;
  const others = otherFiles(repository);
  const listed = (paths: string[], kept: string[]): string[] =>
    untrackedMode === "no"
      ? []
      : collapseFolders(paths.filter(selected), kept, (folder) => untrackedMode === "normal" && selected(folder));
  return {
    staged: changesBetween(repository.headFiles, index, selected),
    unstaged: unstagedChanges(repository, selected),
    untracked: listed(others.untracked, [...index.keys()]),
    ignored: listed(others.ignored, [...index.keys(), ...others.untracked]),
  };
}

export function longStatus(repository: Repository, { staged, unstaged, untracked }: Status): string {
  const { branch, head } = repository;
  const name = (path: string): string => quotePath(repository, fromWorkingFolder(repository, path));
  const row = ({ status, path, oldPath }: Change): string =>
    LABELS[status].padEnd(12) + (status === "R" ? `${name(oldPath)} -> ` : "") + name(path);
  const section = (title: string, hints: string[], rows: string[]): string[] =>
    rows.length === 0
      ? []
      : [`${title}:`, ...hints.map((hint) => `  (use ${hint})`), ...rows.map((text) => `\t${text}`), ""];
  const add = unstaged.some(({ status }) => status === "D") ? "add/rm" : "add";
  const lines = [
    branch ? `On branch ${branch}` : `HEAD detached at ${abbreviate(head ?? "")}`,
    ...(head ? [] : ["", "No commits yet", ""]),
    ...section(
      "Changes to be committed",
      [`"git ${head ? "restore --staged" : "rm --cached"} <file>..." to unstage`],
      staged.map(row),
    ),
    ...section(
      "Changes not staged for commit",
      [
        `"git ${add} <file>..." to update what will be committed`,
        '"git restore <file>..." to discard changes in working directory',
      ],
      unstaged.map(row),
    ),
    ...section("Untracked files", ['"git add <file>..." to include in what will be committed'], untracked.map(name)),
  ];
  if (staged.length > 0) return joinLines(lines);
  if (unstaged.length > 0) lines.push('no changes added to commit (use "git add" and/or "git commit -a")');
  else if (untracked.length > 0)
    lines.push('nothing added to commit but untracked files present (use "git add" to track)');
  else
    lines.push(
      head
        ? "nothing to commit, working tree clean"
        : 'nothing to commit (create/copy files and use "git add" to track)',
    );
  return joinLines(lines);
}

function shortStatus(call: Call, repository: Repository, { staged, unstaged, untracked, ignored }: Status): string {
  const { branch, head } = repository;
  const name = (path: string): string =>
    call.has("z")
      ? path
      : quotePath(repository, call.has("porcelain") ? path : fromWorkingFolder(repository, path), true);
  const [inIndex, onDisk] = [staged, unstaged].map(
    (changes) => new Map(changes.map((change) => [change.path, change])),
  );
  const row = (path: string): string => {
    const { status = " ", oldPath = path } = inIndex?.get(path) ?? {};
    const names =
      oldPath === path ? name(path) : call.has("z") ? `${path}\0${oldPath}` : `${name(oldPath)} -> ${name(path)}`;
    return `${status}${onDisk?.get(path)?.status ?? " "} ${names}`;
  };
  const lines = [
    ...(call.has("b") ? [`## ${head ? "" : "No commits yet on "}${branch ?? "HEAD (no branch)"}`] : []),
    ...[...new Set([...staged, ...unstaged].map(({ path }) => path))].sort().map(row),
    ...untracked.map((path) => `?? ${name(path)}`),
    ...(call.has("ignored") ? ignored.map((path) => `!! ${name(path)}`) : []),
  ];
  return joinLines(lines, call.has("z") ? "\0" : "\n");
}

export const status: GitCommand = {
  options: "s|short porcelain? b|branch u|untracked-files? z ignored ignore-submodules? no-ahead-behind",
  run(call, repository) {
    repository.requireWorkTree();
    if (call.value("porcelain")?.endsWith("2")) throw new Unreproduced("--porcelain=v2");
    const found = readStatus(
      repository,
      call.operands,
      call.value("u") ?? repository.setting("status.showuntrackedfiles"),
    );
    noteLikelyRenames(repository, found.staged);
    call.print(call.has("s", "porcelain", "z") ? shortStatus(call, repository, found) : longStatus(repository, found));
  },
};
