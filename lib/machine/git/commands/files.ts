import { joinLines } from "../../programs/lines";
import { Failure, Unreproduced } from "../../programs/options";
import { unstagedChanges } from "../changes";
import type { GitCommand } from "../command";
import { IgnoreRules } from "../ignore";
import { emptyPathspec, fromWorkingFolder, pathFilter, quotePath, repositoryPath } from "../paths";
import { findRevision } from "../revisions";
import { collapseFolders, otherFiles } from "../worktree";

export const lsFiles: GitCommand = {
  options:
    "c|cached o|others m|modified d|deleted i|ignored s|stage u|unmerged exclude-standard error-unmatch full-name directory z",
  run(call, repository) {
    const { index } = repository;
    const selected = pathFilter(repository, call.operands.length > 0 ? call.operands : ["."]);
    const rules = new IgnoreRules(repository);
    const others = (): string[] => {
      const { untracked, ignored } = otherFiles(repository);
      const paths = call.has("i")
        ? ignored
        : call.has("exclude-standard")
          ? untracked
          : [...untracked, ...ignored].sort();
      return collapseFolders(paths, [...index.keys()], () => call.has("directory"));
    };
    const changed = call.has("m", "d")
      ? unstagedChanges(repository).filter(({ status }) => call.has("m") || status === "D")
      : [];
    const cached =
      call.has("c", "s") || !call.has("o", "m", "d", "u")
        ? [...index.keys()].filter((path) => !call.has("i") || rules.has(path))
        : [];
    const paths = [
      ...(call.has("o") ? others() : []),
      ...[...cached, ...changed.map(({ path }) => path)].sort(),
    ].filter(selected);
    const row = (path: string): string => {
      const name = call.has("full-name") ? path : fromWorkingFolder(repository, path);
      return (
        (call.has("s") ? `${index.get(path)?.mode} ${index.get(path)?.id} 0\t` : "") +
        (call.has("z") ? name : quotePath(repository, name))
      );
    };
    call.print(joinLines(paths.map(row), call.has("z") ? "\0" : "\n"));
    const unmatched = call.has("error-unmatch")
      ? call.operands.find((spec) => !paths.some(pathFilter(repository, [spec])))
      : undefined;
    if (unmatched !== undefined) throw new Failure(`pathspec '${unmatched}' did not match any file(s) known to git`, 1);
  },
};

export const checkIgnore: GitCommand = {
  options: "q|quiet v|verbose no-index stdin",
  run(call, repository) {
    if (call.operands.length === 0 && !call.has("stdin")) throw new Failure("no path specified");
    const rules = new IgnoreRules(repository);
    const { index } = repository;
    const rows = (call.has("stdin") ? call.inputLines() : call.operands).flatMap((name) => {
      if (name === "") throw emptyPathspec();
      const path = repositoryPath(repository, name);
      const isFolder = name.endsWith("/") || call.stat(name)?.kind === "directory";
      const rule =
        index.has(path) && !call.has("no-index") ? undefined : rules.decidingRule(isFolder ? `${path}/` : path);
      if (rule && call.has("v")) return `${rule.source}:${rule.line}:${rule.text}\t${name}`;
      return rule && !rule.text.startsWith("!") ? name : [];
    });
    if (!call.has("q")) call.print(joinLines(rows));
    return rows.length > 0 ? 0 : 1;
  },
};

/** The index keeps no timestamps, so there is nothing to refresh: it only reports. */
export const updateIndex: GitCommand = {
  options: "q refresh|really-refresh",
  run(call, repository) {
    if (call.operands.length > 0) throw new Unreproduced("update-index with paths");
    const stale = call.has("q") || !call.has("refresh") ? [] : unstagedChanges(repository);
    call.print(joinLines(stale.map(({ path }) => `${path}: needs update`)));
    return stale.length > 0 ? 1 : 0;
  },
};

export const hashObject: GitCommand = {
  options: "stdin",
  run(call, { objects }) {
    const names = [...(call.has("stdin") ? ["-"] : []), ...call.operands];
    call.print(joinLines(names.map((name) => objects.see(call.read(name)))));
  },
};

export const grep: GitCommand = {
  options:
    "n|line-number l|files-with-matches i|ignore-case E|extended-regexp F|fixed-strings P|perl-regexp w|word-regexp q|quiet I e=",
  run(call, repository) {
    const patterns = call.has("e") ? [] : ["-e", call.requireOperands(1).shift() ?? ""];
    if (call.operands.length > 0 && findRevision(repository, call.operands[0] ?? ""))
      throw new Unreproduced("searching a commit");
    const selected = pathFilter(repository, call.operands.length > 0 ? call.operands : ["."]);
    const names = [...repository.index.keys()]
      .filter(selected)
      .sort()
      .map((path) => fromWorkingFolder(repository, path));
    const options = call.given.flatMap(({ key, value }) => (key === "e" ? ["-e", value] : `-${key}`));
    return call.run([
      "grep",
      "-H",
      ...options,
      ...patterns,
      "--",
      "/dev/null",
      ...names.filter((name) => call.stat(name)),
    ]);
  },
};
