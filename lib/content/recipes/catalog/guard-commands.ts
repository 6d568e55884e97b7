import { shellQuote } from "@/lib/shell/quote";
import { defineRecipe } from "../recipe";
import { firstItem, items } from "../values";
import { FAIL_CLOSED, HIDDEN_COMMANDS, PLAIN_WORD, runScript } from "./parts";
import { expecting, firstUnlike, running } from "./samples";

const destructiveCommands = defineRecipe({
  name: "block-destructive-commands",
  title: "Block destructive commands",
  category: "guard",
  summary: "Stops `rm -rf`, `git reset --hard` and any other command you list, however its flags are spelt.",
  guarantees:
    "A listed command never runs: not with its flags reordered or written out, by its full path, behind `sudo` or `xargs`, after `&&`, or inside `$()` or `bash -c`. A quoted mention goes through.",
  misses: [
    HIDDEN_COMMANDS,
    "The same damage done by a command that is not on the list, such as `rm -r` without `-f`.",
    "Long flags other than `--force` and `--recursive`, which need an entry of their own, and a wrapper whose option takes a name, as in `sudo -u root`.",
  ],
  why: "PreToolUse fires before every command, in every permission mode, and is the last moment at which it can be stopped.",
  needs: ["jq"],
  scripts: ["block-destructive-commands.sh", "shell-words.sh"],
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
  },
  search: {
    topic: "destructive dangerous rm delete wipe destroy nuke reset sudo risky harmful @command",
    hints: "@forbid run command shell bash recursive folder",
  },
  hooks: () => [
    { event: "PreToolUse", matcher: "Bash", handler: runScript("block-destructive-commands.sh", FAIL_CLOSED) },
  ],
  tests: ({ BLOCKED }) => {
    const command = `${firstItem(BLOCKED)} build`;
    const printer = firstUnlike(["echo", "printf"], (name) => items(BLOCKED).includes(name));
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
    "`git push` with `-f`, `--force`, `--force-with-lease` or a `+refspec` never runs, and nor does a commit on a protected branch or a push to one. Creating a branch and committing in one command is allowed.",
  misses: [
    "Other ways to move a branch, such as `git merge`, `git rebase` or `git push --all`.",
    "A commit in another repository, reached by `cd` or `git -C` in the same command: the branch is read from Claude's working folder.",
    HIDDEN_COMMANDS,
  ],
  why: "There is no commit or push event. Git runs through the Bash tool, so PreToolUse is where to catch it.",
  needs: ["jq", "git"],
  scripts: ["protect-main.sh", "shell-words.sh"],
  parameters: {
    BRANCHES: {
      label: "Protected branches",
      shape: "list",
      default: "main\nmaster",
      format: { pattern: /^[\p{L}\d_][\p{L}\d_./-]*$/u, message: "write a whole branch name, as in release/2." },
      fill: { from: "branch" },
    },
  },
  search: {
    topic: "push remote force main master develop staging branch trunk precommit prepush",
    hints: "@forbid git commit directly straight feature rewrite history",
  },
  hooks: () => [{ event: "PreToolUse", matcher: "Bash", handler: runScript("protect-main.sh", FAIL_CLOSED) }],
  tests: ({ BRANCHES }) => {
    const other = firstUnlike(["add-login", "fix-typo"], (name) => items(BRANCHES).includes(name));
    const commit = running("git commit -m 'Add login'");
    return [
      expecting("blocked", "Blocks a force push", running(`git push --force origin ${other}`), {
        says: "Force pushes",
      }),
      expecting("blocked", "Blocks a commit on a protected branch", commit, {
        environment: { git: { branch: firstItem(BRANCHES), dirty: [] } },
      }),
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
  scripts: ["read-only-sql.sh", "shell-words.sh"],
  parameters: {
    CLIENTS: {
      label: "Database clients",
      shape: "list",
      default: ["psql", "mysql", "mariadb", "sqlite3", "duckdb"].join("\n"),
      format: PLAIN_WORD,
    },
  },
  search: {
    topic: "sql database db psql postgres postgresql mysql sqlite table select query",
    hints: "@forbid @change readonly read only drop insert delete truncate production",
  },
  hooks: () => [{ event: "PreToolUse", matcher: "Bash", handler: runScript("read-only-sql.sh", FAIL_CLOSED) }],
  tests: ({ CLIENTS }) => [
    expecting("blocked", "Blocks a DELETE", running(`${firstItem(CLIENTS)} -c "DELETE FROM users"`), {
      says: "read-only",
    }),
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
  misses: ["A heredoc is read as commands, so a line in it that starts with `grep` is refused too."],
  why: "A block on PreToolUse sends its reason to Claude, which makes it a way to teach as well as to stop.",
  needs: ["python3"],
  scripts: ["prefer-ripgrep.py"],
  parameters: {
    AVOID: { label: "Program to avoid", shape: "line", default: "grep", format: PLAIN_WORD },
    PREFER: { label: "What to use instead", shape: "line", default: "rg" },
  },
  search: { topic: "grep rg ripgrep validator", hints: "@forbid instead prefer use python search steer validate" },
  stressGaps: { "nested-shell": "Inside `bash -c` the program is not seen. This is advice, not a lock." },
  hooks: () => [{ event: "PreToolUse", matcher: "Bash", handler: runScript("prefer-ripgrep.py") }],
  tests: ({ AVOID, PREFER }) => [
    expecting("blocked", "Turns the program down", running(`${AVOID} -rn TODO src`), { says: `Use ${PREFER} instead` }),
    expecting("no-objection", "Leaves a pipe alone", running(`./report.sh | ${AVOID} TODO`)),
  ],
});

export const COMMAND_GUARDS = [destructiveCommands, protectMain, readOnlySql, preferRipgrep];
