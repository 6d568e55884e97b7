import { baseName } from "@/lib/machine/paths";
import { joinLines } from "../../programs/lines";
import { Failure } from "../../programs/options";
import { changedPaths, unstagedChanges } from "../changes";
import { announce, type GitCommand } from "../command";
import { pathFilter, repositoryPath } from "../paths";
import { subjectOf } from "../pretty";
import type { Repository } from "../repository";
import { abbreviate, revision, revisionsAndPaths } from "../revisions";
import { checkOut, otherFiles, overlay, removeFile, withStaged, workingFiles } from "../worktree";

/** Those of `known` that the pathspecs select. Each pathspec must select something. */
export function matchingPaths(
  repository: Repository,
  specs: string[],
  known: Iterable<string>,
  status?: number,
): string[] {
  const paths = [...new Set(known)];
  const unmatched = specs.find((spec) => !paths.some(pathFilter(repository, [spec])));
  if (unmatched !== undefined)
    throw new Failure(`pathspec '${unmatched}' did not match any file(s) known to git`, status);
  return paths.filter(pathFilter(repository, specs)).sort();
}

export const add: GitCommand = {
  options: "A|all u|update f|force n|dry-run v|verbose",
  run(call, repository) {
    const { operands } = call;
    if (operands.length === 0 && !call.has("A", "u"))
      return call.process.stderr.write("Nothing specified, nothing added.\n");
    const { index } = repository;
    const { untracked, ignored } = otherFiles(repository);
    const known = [...index.keys(), ...(call.has("u") ? [] : untracked), ...(call.has("f") ? ignored : [])];
    const empty = operands.filter((spec) => !known.some(pathFilter(repository, [spec])));
    const missing = empty.find((spec) => !call.stat(spec, false) && !spec.startsWith(":"));
    if (missing !== undefined) throw new Failure(`pathspec '${missing}' did not match any files`);
    const staged = withStaged(repository, known.filter(pathFilter(repository, operands)));
    if (call.has("n", "v"))
      call.print(
        joinLines(changedPaths(index, staged).map((path) => `${staged.has(path) ? "add" : "remove"} '${path}'`)),
      );
    if (!call.has("n")) repository.index = staged;
    const refused = empty.filter((spec) => spec !== "." && ignored.some(pathFilter(repository, [spec])));
    if (refused.length === 0) return 0;
    call.process.stderr.write(
      `The following paths are ignored by one of your .gitignore files:\n${joinLines(refused)}hint: Use -f if you really want to add them.\n`,
    );
    return 1;
  },
};

export const rm: GitCommand = {
  options: "cached r f|force q|quiet",
  run(call, repository) {
    const { index, headFiles } = repository;
    const paths = matchingPaths(repository, call.requireOperands(1), index.keys());
    const folder = call.operands.find((spec) => call.stat(spec)?.kind === "directory");
    if (folder && !call.has("r")) throw new Failure(`not removing '${folder}' recursively without -r`);
    const edited = [
      ...changedPaths(headFiles, index),
      ...unstagedChanges(repository).flatMap(({ status, path }) => (status === "D" ? [] : path)),
    ];
    const risky = paths.find((path) => edited.includes(path));
    if (risky && !call.has("f", "cached"))
      throw new Failure(`the following file has local modifications:\n    ${risky}`, 1);
    repository.index = overlay(index, new Map(), paths);
    if (!call.has("cached")) for (const path of paths) removeFile(repository, path);
    announce(call, joinLines(paths.map((path) => `rm '${path}'`)));
  },
};

export const mv: GitCommand = {
  run(call, repository) {
    const [from = "", to = ""] = call.requireOperands(2, 2);
    const paths = matchingPaths(repository, [from], repository.index.keys());
    const source = repositoryPath(repository, from);
    const target = repositoryPath(repository, call.stat(to)?.kind === "directory" ? `${to}/${baseName(source)}` : to);
    if (repository.fs.stat(`${repository.root}/${target}`))
      throw new Failure(`destination exists, source=${source}, destination=${target}`);
    repository.fs.rename(`${repository.root}/${source}`, `${repository.root}/${target}`);
    repository.index = new Map(
      [...repository.index].map(([path, entry]) => [
        paths.includes(path) ? target + path.slice(source.length) : path,
        entry,
      ]),
    );
  },
};

export const reset: GitCommand = {
  options: "soft mixed hard q|quiet",
  run(call, repository) {
    const { revisions, paths } = revisionsAndPaths(call, repository);
    const id = revisions[0] ? revision(repository, revisions[0]) : repository.head;
    const { index, objects } = repository;
    const files = objects.filesOf(id);
    if (id && paths.length === 0) repository.advanceHead(id);
    if (call.has("soft")) return;
    if (id && call.has("hard")) {
      checkOut(repository, files, [
        ...changedPaths(index, files),
        ...changedPaths(workingFiles(repository, files.keys()), files),
      ]);
      return announce(call, `HEAD is now at ${abbreviate(id)} ${subjectOf(objects.commit(id))}\n`);
    }
    repository.index = overlay(index, files, changedPaths(index, files).filter(pathFilter(repository, paths)));
    const left = unstagedChanges(repository).map(({ status, path }) => `${status}\t${path}`);
    if (left.length > 0) announce(call, joinLines(["Unstaged changes after reset:", ...left]));
  },
};
