import { joinLines } from "../../programs/lines";
import { Failure, parseCount, Unreproduced } from "../../programs/options";
import { parseDate } from "../../programs/time/parse";
import type { Call } from "../../programs/utility";
import { compilePosixRegex } from "../../regex";
import { changesBetween, type Change } from "../changes";
import type { GitCommand } from "../command";
import type { Commit } from "../objects";
import { DIFF_OPTIONS, filterChanges, formatChanges } from "../patch";
import { pathFilter, repositoryPath } from "../paths";
import { formatCommit, indentedMessage } from "../pretty";
import type { Repository } from "../repository";
import { mergeBase, revision, revisionsAndPaths, splitRange } from "../revisions";

const SELECTING = "n|max-count= skip= since|after= until|before= author= grep= i all reverse no-merges first-parent";
const FORMATTING = `${DIFF_OPTIONS} oneline format|pretty? date= abbrev-commit decorate no-decorate graph`;

function changesOf(call: Call, repository: Repository, { id, parents }: Commit, paths: string[]): Change[] {
  const { objects } = repository;
  return filterChanges(
    call,
    changesBetween(
      objects.filesOf(parents[0]),
      objects.filesOf(id),
      pathFilter(repository, paths),
      !call.has("no-renames"),
    ),
  );
}

function reachable(repository: Repository, revisions: string[]): Commit[] {
  const wanted: string[] = [];
  const unwanted: (string | undefined)[] = [];
  for (const text of revisions) {
    const { sides, dots } = splitRange(text.replace(/^\^/, ""));
    const [from = "", to = ""] = sides.map((side) => revision(repository, side));
    if (dots === "...") wanted.push(from);
    if (dots || text.startsWith("^")) unwanted.push(dots === "..." ? mergeBase(repository, from, to) : from);
    if (!text.startsWith("^")) wanted.push(to || from);
  }
  const seen = new Set(unwanted.flatMap((id) => repository.objects.history(id)).map(({ id }) => id));
  const commits = wanted.flatMap((id) =>
    repository.objects
      .history(id)
      .filter((commit) => !seen.has(commit.id) && seen.add(commit.id))
      .reverse(),
  );
  return commits.reverse().sort((a, b) => b.committer.seconds - a.committer.seconds);
}

function selectCommits(call: Call, repository: Repository): { commits: Commit[]; paths: string[] } {
  const { revisions, paths } = revisionsAndPaths(call, repository);
  const starts = [...revisions, ...(call.has("all") ? repository.refs() : [])];
  if (starts.length === 0 && !repository.head)
    throw new Failure(`your current branch '${repository.branch}' does not have any commits yet`);
  const moment = (key: string, fallback: number): number => {
    const text = call
      .value(key)
      ?.replace(/\.(?=[a-z])/g, " ")
      .replace("midnight", "00:00")
      .replace(/^\d+ [a-z]+$/, "$& ago");
    return text === undefined ? fallback : Math.floor(parseDate(text, call.process.system.now()) / 1000);
  };
  const [since, until] = [moment("since", 0), moment("until", Infinity)];
  const mentions = (key: string, text: string): boolean =>
    !call.has(key) ||
    call
      .values(key)
      .some((source) => compilePosixRegex(source, { ignoreCase: call.has("i"), multiline: true }).test(text));
  const commits = reachable(repository, starts.length > 0 ? starts : ["HEAD"])
    .filter(
      ({ committer: { seconds }, author, message }) =>
        seconds >= since &&
        seconds <= until &&
        mentions("author", `${author.name} <${author.email}>`) &&
        mentions("grep", message),
    )
    .filter(
      (commit) =>
        (paths.length === 0 && !call.has("diff-filter")) || changesOf(call, repository, commit, paths).length > 0,
    )
    .slice(parseCount(call.value("skip") ?? "0", "count"))
    .slice(0, call.has("n") ? parseCount(call.value("n") ?? "", "count") : undefined);
  return { commits: call.has("reverse") ? commits.reverse() : commits, paths };
}

function printCommits(call: Call, repository: Repository, commits: Commit[], paths: string[]): void {
  const style = call.last("oneline", "format") === "oneline" ? "oneline" : (call.value("format") ?? "medium");
  const hash = (call.has("oneline", "abbrev-commit") ? "%h" : "%H") + (call.has("decorate") ? "%d" : "");
  const custom = /^t?format:|%|^$/.test(style) ? style.replace(/^t?format:/, "") : undefined;
  if (custom === undefined && style !== "oneline" && style !== "medium") throw new Unreproduced(`the format ${style}`);
  if (call.has("graph") && style === "medium") throw new Unreproduced("the option --graph");
  const format =
    (call.has("graph") ? "* " : "") +
    (custom ?? (style === "oneline" ? `${hash} %s` : `commit ${hash}%nAuthor: %an <%ae>%nDate:   %ad%n%n`));
  const separated = style === "medium" || style.startsWith("format:");
  const entries = commits.map((commit) => {
    const header =
      formatCommit(repository, commit, format, call.value("date")) +
      (style === "medium" ? indentedMessage(commit) : separated || !format ? "" : "\n");
    const changes = formatChanges(call, repository, changesOf(call, repository, commit, paths), call.name === "show");
    return header + (changes && format && style !== "oneline" ? "\n" : "") + changes;
  });
  call.print(entries.join(separated ? "\n" : ""));
}

export const log: GitCommand = {
  options: `${SELECTING} ${FORMATTING}`,
  numeric: "n",
  run(call, repository) {
    const { commits, paths } = selectCommits(call, repository);
    printCommits(call, repository, commits, paths);
  },
};

export const revList: GitCommand = {
  options: `${SELECTING} count`,
  numeric: "n",
  run(call, repository) {
    if (call.operands.length === 0 && !call.has("all"))
      throw new Failure("usage: git rev-list [<options>] <commit>...", 129);
    const { commits } = selectCommits(call, repository);
    call.print(call.has("count") ? `${commits.length}\n` : joinLines(commits.map(({ id }) => id)));
  },
};

export const show: GitCommand = {
  options: FORMATTING,
  run(call, repository) {
    const [, source, name] = /^([^:]*):(.*)$/s.exec(call.operands[0] ?? "") ?? [];
    if (name === undefined) {
      const { revisions, paths } = revisionsAndPaths(call, repository);
      const commits = (revisions.length > 0 ? revisions : ["HEAD"]).map((text) =>
        repository.objects.commit(revision(repository, text)),
      );
      return printCommits(call, repository, commits, paths);
    }
    const files = source ? repository.objects.filesOf(revision(repository, source)) : repository.index;
    const entry = files.get(/^\.\.?\//.test(name) ? repositoryPath(repository, name) : name);
    if (!entry) throw new Failure(`path '${name}' does not exist in '${source}'`);
    call.print(repository.objects.blob(entry.id));
  },
};
