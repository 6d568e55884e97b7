import { shellQuote } from "@/lib/shell/quote";
import { defineRecipe } from "../recipe";
import { firstItem, items } from "../values";
import {
  FAIL_CLOSED,
  HIDDEN_COMMANDS,
  LANGUAGE,
  PLAIN_WORD,
  runGuard,
  runScript,
  SHELL_TOOLS,
  switchParameter,
} from "./parts";
import { blockingIf, expecting, firstUnlike, running } from "./samples";

const destructiveCommands = defineRecipe({
  name: "block-destructive-commands",
  title: "Block destructive commands",
  category: "guard",
  summary: "Stops `rm -rf`, `git reset --hard` and any other command you list, however its flags are spelt.",
  guarantees:
    "A listed command never runs: not with its flags reordered or written out, by its full path, behind `sudo`, `xargs` or `ssh`, inside `$()`, fed to a shell by `-c`, `eval`, a heredoc or a pipe, or as PowerShell's `Remove-Item`. A quoted mention and a dry run go through.",
  misses: [
    HIDDEN_COMMANDS,
    "The same damage done by a command that is not on the list, such as `rm -r` without `-f`.",
    "Another spelling of a flag, in a program that the helper's table does not list. Give each spelling an entry.",
    "A link in a temporary folder that leads out of it.",
  ],
  why: "PreToolUse fires before every command, in every permission mode, and is the last moment at which it can be stopped.",
  needs: ["jq"],
  scripts: ["block-destructive-commands.sh"],
  nodeScript: "block-destructive-commands.mjs",
  parameters: {
    BLOCKED: {
      label: "Blocked commands",
      hint: "A program, then the words that must all appear with it.",
      shape: "list",
      default: ["rm -rf", "git reset --hard", "git clean -f", "find -delete", "terraform destroy"].join("\n"),
      format: {
        pattern:
          /^(?!(sudo .*|(env|command|time|timeout|nohup|xargs|eval|(ba|z)?sh)( .*)?)$)[\w./][^\s;&|()<>`'"\\#=]*( +[^\s;&|()<>`'"\\#]+)*$/,
        message: "name the program itself and plain words, without quotes, pipes or a wrapper such as bash.",
      },
      fill: { from: "command" },
    },
    ALLOW_TEMPORARY: switchParameter(
      "Allow deleting under a temporary folder",
      "Such as /tmp/build, but never the project or all of /tmp.",
    ),
    LANGUAGE,
  },
  search: {
    topic: "destructive dangerous rm delete wipe destroy nuke reset sudo risky harmful @command",
    hints: "@forbid run command shell bash recursive folder",
  },
  hooks: ({ LANGUAGE }) => [
    { event: "PreToolUse", matcher: SHELL_TOOLS, handler: runGuard("block-destructive-commands", LANGUAGE) },
  ],
  tests: ({ BLOCKED }) => {
    const command = `${firstItem(BLOCKED)} build`;
    const printer = firstUnlike(["echo", "printf"], (name) => BLOCKED.toLowerCase().includes(name));
    return [
      expecting("blocked", "Blocks the command", running(command)),
      expecting("no-objection", "Lets a mention through", running(`${printer} ${shellQuote(command)}`)),
    ];
  },
});

const protectMain = defineRecipe({
  name: "protect-main",
  title: "No force pushes, no commits to main",
  category: "guard",
  summary: "Blocks every force push, and commits and pushes to the branches you name.",
  guarantees:
    "`git push` with `-f`, `--force`, `--force-with-lease` or a `+refspec` never runs, and nor does a commit on a protected branch or a push to one. `cd`, `git -C` and a switch of branch in the same command are followed. Tags, other branches and dry runs go through.",
  misses: [
    "Other ways to move a branch, such as `git merge`, `git rebase` or `gh pr merge`.",
    "A push that git's own configuration sends to another branch, and a repository named by `--git-dir`.",
    HIDDEN_COMMANDS,
  ],
  why: "There is no commit or push event. Git runs through the Bash tool, so PreToolUse is where to catch it.",
  needs: ["jq", "git"],
  scripts: ["protect-main.sh"],
  nodeScript: "protect-main.mjs",
  speaksOf: "git commit, git push --force, git push -f, git push --force-with-lease",
  parameters: {
    BRANCHES: {
      label: "Protected branches",
      shape: "list",
      default: "main\nmaster",
      format: {
        pattern: /^(?!HEAD$)[\p{L}\d_][\p{L}\d_./-]*$/u,
        message: "write a whole branch name, as in release/2.",
      },
      fill: { from: "branch" },
    },
    BLOCK_COMMITS: switchParameter("Block commits on them"),
    BLOCK_PUSHES: switchParameter("Block pushes to them"),
    BLOCK_FORCE: switchParameter("Block force pushes, to any branch"),
    BLOCK_FORCE_WITH_LEASE: switchParameter("Block --force-with-lease too"),
    LANGUAGE,
  },
  search: {
    topic: "push remote force main master develop staging branch trunk precommit prepush",
    hints: "@forbid git commit directly straight feature rewrite history",
  },
  hooks: ({ LANGUAGE }) => [{ event: "PreToolUse", matcher: SHELL_TOOLS, handler: runGuard("protect-main", LANGUAGE) }],
  tests: ({ BRANCHES, BLOCK_COMMITS, BLOCK_PUSHES, BLOCK_FORCE, BLOCK_FORCE_WITH_LEASE }) => {
    const other = firstUnlike(["add-login", "fix-typo"], (name) => items(BRANCHES).includes(name));
    const commit = running("git commit -m 'Add login'");
    const onProtected = { environment: { git: { branch: firstItem(BRANCHES), dirty: [] } } };
    const switched = [
      blockingIf(BLOCK_FORCE, "a force push", running(`git push --force origin ${other}`), { says: "Force pushes" }),
      blockingIf(BLOCK_COMMITS, "a commit on a protected branch", commit, onProtected),
      blockingIf(BLOCK_PUSHES, "a push to a protected branch", running(`git push origin ${firstItem(BRANCHES)}`)),
      blockingIf(BLOCK_FORCE_WITH_LEASE, "a push with a lease", running(`git push --force-with-lease origin ${other}`)),
    ];
    return [
      ...switched.filter(({ expected }) => expected === "blocked"),
      ...switched.filter(({ expected }) => expected !== "blocked"),
      expecting("no-objection", "Allows a commit on another branch", commit, {
        environment: { git: { branch: other, dirty: [] } },
      }),
      expecting("no-objection", "Allows an ordinary push", running(`git push origin ${other}`)),
    ];
  },
});

const readOnlySql = defineRecipe({
  name: "read-only-sql",
  title: "Keep SQL read-only",
  category: "guard",
  summary: "Claude may query your database from the shell, but not change it.",
  guarantees:
    "A command that starts one of these clients is blocked if it holds `INSERT`, `UPDATE`, `DELETE`, `DROP`, `ALTER` or the like, or names a `.sql` file. That holds through a pipe, a heredoc and `docker exec`.",
  misses: [
    "A write hidden in a function, a stored procedure, `COPY` or an ORM script. A read-only database user is the real lock; this gives Claude a clear reason early.",
    "It errs towards blocking: a `SELECT` whose text includes `drop table` is refused too.",
  ],
  why: "PreToolUse sees the statement before the client starts. After it, the rows are already gone.",
  needs: ["jq"],
  scripts: ["read-only-sql.sh"],
  speaksOf: "psql, mysql, sqlite3",
  parameters: {
    CLIENTS: {
      label: "Database clients",
      shape: "list",
      default: ["psql", "mysql", "mariadb", "sqlite3", "duckdb"].join("\n"),
      format: PLAIN_WORD,
    },
    BLOCK_SQL_FILES: switchParameter("Block .sql files", "What a file holds is not checked."),
  },
  search: {
    topic: "sql database db psql postgres postgresql mysql sqlite table select query",
    hints: "@forbid @change readonly read only drop insert delete truncate production",
  },
  hooks: () => [{ event: "PreToolUse", matcher: SHELL_TOOLS, handler: runScript("read-only-sql.sh", FAIL_CLOSED) }],
  tests: ({ CLIENTS, BLOCK_SQL_FILES }) => [
    expecting("blocked", "Blocks a DELETE", running(`${firstItem(CLIENTS)} -c "DELETE FROM users"`), {
      says: "read-only",
    }),
    blockingIf(BLOCK_SQL_FILES, "a file of SQL", running(`${firstItem(CLIENTS)} -f report.sql`)),
    expecting("no-objection", "Allows a SELECT", running(`${firstItem(CLIENTS)} -c "SELECT updated_at FROM users"`)),
  ],
});

const preferRipgrep = defineRecipe({
  name: "prefer-ripgrep",
  title: "Steer grep to rg",
  category: "guard",
  summary: "A Python validator that turns down `grep` and tells Claude to use `rg`.",
  guarantees:
    "A command that starts `grep` is refused with a reason that names `rg`, so Claude tries again with it. Filtering a pipe with `grep`, and `git grep`, are left alone.",
  misses: [HIDDEN_COMMANDS],
  why: "A block on PreToolUse sends its reason to Claude, which makes it a way to teach as well as to stop.",
  needs: ["python3"],
  scripts: ["prefer-ripgrep.py"],
  speaksOf: "grep, rg",
  parameters: {
    AVOID: { label: "Program to avoid", shape: "line", default: "grep", format: PLAIN_WORD },
    PREFER: { label: "What to use instead", shape: "line", default: "rg" },
    ALLOW_PIPES: switchParameter("Allow it to filter a pipe"),
  },
  search: { topic: "grep rg ripgrep validator", hints: "@forbid instead prefer use python search steer validate" },
  hooks: () => [{ event: "PreToolUse", matcher: SHELL_TOOLS, handler: runScript("prefer-ripgrep.py") }],
  tests: ({ AVOID, PREFER, ALLOW_PIPES }) => [
    expecting("blocked", "Turns the program down", running(`${AVOID} -rn TODO src`), { says: `Use ${PREFER} instead` }),
    blockingIf(String(ALLOW_PIPES !== "true"), "it in a pipe", running(`./report.sh | ${AVOID} TODO`)),
  ],
});

export const COMMAND_GUARDS = [destructiveCommands, protectMain, readOnlySql, preferRipgrep];
