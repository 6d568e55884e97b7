import { relativePath } from "../../programs/files/names";
import { Failure, Unreproduced } from "../../programs/options";
import type { GitCommand } from "../command";
import { shortRef } from "../names";
import type { Repository } from "../repository";
import { findRevision, fullRef, unknownRevision } from "../revisions";

function places(
  { root, gitDir, commonDir, prefix, process, insideGitDir }: Repository,
  absolute: boolean,
): Map<string, string> {
  const { cwd } = process;
  const isMain = gitDir === `${root}/.git`;

  return new Map(
    Object.entries({
      "--show-toplevel": root,
      "--git-dir": !absolute && isMain && (cwd === root || cwd === gitDir) ? relativePath(cwd, gitDir) : gitDir,
      "--absolute-git-dir": gitDir,
      "--git-common-dir": !absolute && isMain ? relativePath(cwd, commonDir) : commonDir,
      "--is-inside-work-tree": String(!insideGitDir),
      "--is-inside-git-dir": String(insideGitDir),
      "--is-bare-repository": "false",
      "--is-shallow-repository": "false",
      "--show-prefix": prefix,
      "--show-cdup": prefix.replace(/[^/]+/g, ".."),
    }),
  );
}

/** Its arguments are answered one by one, each under the options before it. */
export const revParse: GitCommand = {
  raw: true,
  run(call, repository) {
    const words = [...call.operands];
    const quiet = words.includes("-q") || words.includes("--quiet");
    const verify = words.some((word) => /^--(verify|short(=.*)?)$/.test(word));
    if (verify && words.every((word) => word.startsWith("-"))) throw new Failure("Needed a single revision");
    let absolute = false;
    let style = "";
    for (let word = words.shift(); word !== undefined; word = words.shift()) {
      if (word === "--show-toplevel") repository.requireWorkTree();
      const answers = places(repository, absolute);
      const answer = answers.get(word);
      if (answer !== undefined) call.print(`${answer}\n`);
      else if (word === "--path-format=absolute") absolute = true;
      else if (word === "--git-path") {
        const path = words.shift() ?? "";
        const shared = repository.gitDir === repository.commonDir || /^(hooks|refs|objects|info|config)\b/.test(path);
        call.print(`${shared ? answers.get("--git-common-dir") : repository.gitDir}/${path}\n`);
      } else if (/^--(short(=\d+)?|abbrev-ref|symbolic-full-name)$/.test(word))
        style = style === "--abbrev-ref" ? style : word;
      else if (word.startsWith("-")) {
        if (!/^(-q|--(quiet|verify|show-superproject-working-tree))$/.test(word))
          throw new Unreproduced(`the option ${word}`);
      } else {
        if (/:|\.\./.test(word)) throw new Unreproduced(`the revision ${word}`);
        const id = findRevision(repository, word);
        if (!id && verify && quiet) return 1;
        if (!id && verify) throw new Failure("Needed a single revision");
        if (!id && word.includes("@{")) throw new Failure(`no upstream configured for branch '${repository.branch}'`);
        const ref = fullRef(repository, word) ?? "HEAD";
        const length = style.startsWith("--short") ? Math.max(4, Number(style.slice(8) || 7)) : undefined;
        call.print(
          `${!id ? word : style === "--abbrev-ref" ? shortRef(ref) : style === "--symbolic-full-name" ? ref : id.slice(0, length)}\n`,
        );
        if (!id && !call.stat(word)) throw unknownRevision(word);
      }
    }
  },
};
