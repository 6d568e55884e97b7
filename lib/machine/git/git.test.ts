import { describe, expect, test } from "vitest";
import { testAgainstRealPrograms } from "../programs/testing/compare";
import { runScript } from "../programs/testing/run-script";

// With the dates fixed, even the commit ids must agree.
const REPOSITORY = `export GIT_AUTHOR_DATE=2024-01-02T03:04:05Z GIT_COMMITTER_DATE=2024-01-02T03:04:05Z
mkdir -p repo/src; cd repo; git init -qb main; git config user.name dev; git config user.email dev@example.com
echo one > a.txt; seq 30 > src/b.ts; echo '*.log' > .gitignore; git add -A; git commit -qm init
`;

describe("against real git", () => testAgainstRealPrograms("git", REPOSITORY));

const FILES = {
  "a.ts": { text: "1\n2\n" },
  ".gitignore": { text: ".env\n" },
  ".env": { text: "x" },
  "~/b": { text: "" },
};
const run = (script: string, changes = {}) => runScript(script, FILES, changes);

describe("the workspace's repository", () => {
  test("starts clean, with everything but ignored files committed", async () => {
    const { stdout, changedFiles } = await run("test -d .git && git status -sb; git log --format=%s; git ls-files");
    expect(stdout).toBe("## main\ninit\n.gitignore\na.ts\n");
    expect(changedFiles).toEqual([]);
  });

  test("sees a change made before git first ran", async () => {
    expect((await run("echo 3 >> a.ts; touch new; git status -s")).stdout).toBe(" M a.ts\n?? new\n");
  });

  test("has the chosen branch and dirty files, made if they are missing", async () => {
    const dirty = [
      { path: "a.ts", state: "modified" },
      { path: "src/s.ts", state: "staged" },
      { path: "u", state: "untracked" },
    ];
    const { stdout } = await run("git status -sb; git diff -U0 | tail -1; git branch", {
      git: { branch: "fix/x", dirty },
    });
    expect(stdout).toBe("## fix/x\n M a.ts\nM  src/s.ts\n?? u\n+2\n* fix/x\n  main\n");
  });

  test("has a second branch, which lacks the files that were added since", async () => {
    const git = { branch: "fix", base: "develop", dirty: [{ path: "new.sql", state: "added" }] };
    const script = "git status -s; git branch; git ls-tree --name-only develop; git diff --name-status develop...HEAD";
    expect((await run(script, { git })).stdout).toBe("  develop\n* fix\n.gitignore\na.ts\nA\tnew.sql\n");
  });

  test("can be a linked worktree", async () => {
    const script = "test -f .git && git rev-parse --git-dir --git-common-dir; git -C ~/main status -sb";
    const git = { branch: "topic", dirty: [{ path: "a.ts", state: "modified" }], mainWorktree: "~/main" };
    const { stdout, changedFiles } = await run(`test -f ~/main/a.ts && ${script}`, { git });
    expect(changedFiles).toEqual([]);
    expect(stdout).toBe("/home/user/main/.git/worktrees/project\n/home/user/main/.git\n## main\n");
  });

  test("says so when real git might see a rename", async () => {
    const { caveats } = await run("git mv a.ts b.ts; echo 3 >> b.ts; git add b.ts; git status -s");
    expect(caveats).toMatchObject([{ message: expect.stringContaining("renamed and edited") }]);
  });

  test("can be absent", async () => {
    expect(await run("test -e .git || git status", { git: null })).toMatchObject({ exitCode: 128, caveats: [] });
  });

  test.each(["git push origin main", "git log --walk-reflogs", "git diff origin/main"])(
    "%s asks for a scripted reply, and takes it",
    async (command) => {
      expect((await run(command)).caveats).toMatchObject([{ program: command.split(" ") }]);
      expect(await run(command, { programs: [{ command, exitCode: 0, stdout: "ok" }] })).toMatchObject({
        stdout: "ok\n",
        caveats: [],
      });
    },
  );
});
