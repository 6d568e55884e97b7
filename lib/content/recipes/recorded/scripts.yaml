# Written by `npm run record:programs`: the test, a hash of what it asked, and the real answer.
block-destructive-commands > "" is no-objection:
  9f75dc26:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
"block-destructive-commands > \"# don't\\nrm -rf x # it's fine\" is blocked":
  1b46b3da:
    exitCode: 2
    stdout: ""
    stderr: |
      rm -rf is blocked here. Ask the user to run it.
    calls: []
    files: {}
block-destructive-commands > "cat <<EOF > a\nx\nEOF\ngit -C . clean -xfd" is blocked:
  0d489066:
    exitCode: 2
    stdout: ""
    stderr: |
      git clean -f is blocked here. Ask the user to run it.
    calls: []
    files: {}
block-destructive-commands > "echo \"é $(rm -rf x)\"" is blocked:
  cdbb9479:
    exitCode: 2
    stdout: ""
    stderr: |
      rm -rf is blocked here. Ask the user to run it.
    calls: []
    files: {}
block-destructive-commands > "find . -name x -exec rm -rf {} +" is blocked:
  8cda8e78:
    exitCode: 2
    stdout: ""
    stderr: |
      rm -rf is blocked here. Ask the user to run it.
    calls: []
    files: {}
block-destructive-commands > "git commit -m \"$(cat <<'EOF'\nDrop \"rm -rf\"\nrm -rf x\nEOF\n)\"" is no-objection:
  c4040ede:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
block-destructive-commands > "ls | xargs rm --recursive --force" is blocked:
  7e2a1c0d:
    exitCode: 2
    stdout: ""
    stderr: |
      rm -rf is blocked here. Ask the user to run it.
    calls: []
    files: {}
block-destructive-commands > "rm -f x; ls -r" is no-objection:
  dc52be44:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
block-destructive-commands > "sudo rm -Rfv /srv/x" is blocked:
  c152a6e6:
    exitCode: 2
    stdout: ""
    stderr: |
      rm -rf is blocked here. Ask the user to run it.
    calls: []
    files: {}
does not approve "npm test > x":
  5351983e:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
does not approve "npm test `rm x`":
  41dd4a2f:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
does not approve "npm test\nrm x":
  d17b7599:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
does not approve "npm testing":
  aad990ed:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
estimates more tokens after each turn, and fewer after compaction:
  9fd2890b:
    exitCode: 0
    stdout: |
      {
        "systemMessage": "Context: about 14076 tokens, 1% of the window."
      }
    stderr: ""
    calls: []
    files: {}
  810b816f:
    exitCode: 0
    stdout: |
      {
        "systemMessage": "Context: about 14147 tokens, 1% of the window."
      }
    stderr: ""
    calls: []
    files: {}
  884d8b13:
    exitCode: 0
    stdout: |
      {
        "systemMessage": "Context: about 14218 tokens, 1% of the window."
      }
    stderr: ""
    calls: []
    files: {}
  9b7f1781:
    exitCode: 0
    stdout: |
      {
        "systemMessage": "Context: about 14208 tokens, 1% of the window."
      }
    stderr: ""
    calls: []
    files: {}
hands the formatter a file's name as one word, whatever it holds:
  4e666ce5:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls:
      - npx
      - prettier
      - --write
      - /home/user/project/it's $(a b).ts
    files: {}
keeps a notification's message out of the escape sequence:
  "44758831":
    exitCode: 0
    stdout: |
      {
        "terminalSequence": "\u001b]9;a b \u0007"
      }
    stderr: ""
    calls: []
    files: {}
moves the status through idle, working and blocked, and removes it at the end:
  "39025055":
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
  011240a1:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files:
      /home/user/.claude/status/00000000-0000-4000-8000-000000000000: |
        idle
  c55029f1:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files:
      /home/user/.claude/status/00000000-0000-4000-8000-000000000000: |
        working
  719ee3e4:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files:
      /home/user/.claude/status/00000000-0000-4000-8000-000000000000: |
        blocked
  184d00c7:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files:
      /home/user/.claude/status/00000000-0000-4000-8000-000000000000: |
        working
  90d700fa:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files:
      /home/user/.claude/status/00000000-0000-4000-8000-000000000000: |
        idle
plays each type's own sound:
  1404886a:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls:
      - afplay
      - /System/Library/Sounds/Glass.aiff
    files: {}
prefer-ripgrep > "cd src\ngrep a b" is blocked:
  125aa337:
    exitCode: 2
    stdout: ""
    stderr: |
      Use rg instead of grep in this project.
    calls: []
    files: {}
prefer-ripgrep > "echo 'unclosed" is no-objection:
  5ba0ad9f:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
prefer-ripgrep > "false || grep a b" is blocked:
  c96d9e2b:
    exitCode: 2
    stdout: ""
    stderr: |
      Use rg instead of grep in this project.
    calls: []
    files: {}
prefer-ripgrep > "git grep a" is no-objection:
  d8633fa4:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
protect-files > "./manage.py showmigrations" is no-objection:
  bc6bedcc:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
protect-files > "cat .env.example .gitignore" is no-objection:
  773f1956:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
protect-files > "cp x ./yarn.lock" is blocked:
  ea0ab5dc:
    exitCode: 2
    stdout: ""
    stderr: |
      *.lock is read-only. Ask the user to make this change.
    calls: []
    files: {}
protect-files > "echo .env >> .gitignore" is no-objection:
  36cf624f:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
protect-files > "git diff package-lock.json" is no-objection:
  a78e67dd:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
protect-files > "node --env-file=.env x" is blocked:
  e156eb91:
    exitCode: 2
    stdout: ""
    stderr: |
      .env is secret. Ask the user for what you need from it.
    calls: []
    files: {}
protect-files > "rm -rf .git" is blocked:
  f7d3da5a:
    exitCode: 2
    stdout: ""
    stderr: |
      .git is read-only. Ask the user to make this change.
    calls: []
    files: {}
protect-files > "sed -i s/a/b/ db/migrations/1.sql" is blocked:
  0bed595f:
    exitCode: 2
    stdout: ""
    stderr: |
      migrations is read-only. Ask the user to make this change.
    calls: []
    files: {}
protect-files > "tee a < certs/k.pem" is blocked:
  1e3e80c3:
    exitCode: 2
    stdout: ""
    stderr: |
      *.pem is secret. Ask the user for what you need from it.
    calls: []
    files: {}
protect-main > "git -c a=b commit" is blocked:
  32478e7d:
    exitCode: 2
    stdout: ""
    stderr: |
      main is protected. Work on another branch and open a pull request.
    calls: []
    files: {}
protect-main > "git checkout README.md && git commit" is blocked:
  ffee841d:
    exitCode: 2
    stdout: ""
    stderr: |
      main is protected. Work on another branch and open a pull request.
    calls: []
    files: {}
protect-main > "git push -u origin HEAD" is blocked:
  "68203112":
    exitCode: 2
    stdout: ""
    stderr: |
      main is protected. Work on another branch and open a pull request.
    calls: []
    files: {}
protect-main > "git push origin +x" is blocked:
  8f397bf2:
    exitCode: 2
    stdout: ""
    stderr: |
      Force pushes are blocked. Push a new commit instead.
    calls: []
    files: {}
protect-main > "git push origin maintenance" is no-objection:
  935c78f9:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
protect-main > "git push origin x:refs/heads/main 2>&1" is blocked:
  d2d7ded2:
    exitCode: 2
    stdout: ""
    stderr: |
      main is protected. Work on another branch and open a pull request.
    calls: []
    files: {}
protect-main > "git push" is blocked:
  b07577a1:
    exitCode: 2
    stdout: ""
    stderr: |
      main is protected. Work on another branch and open a pull request.
    calls: []
    files: {}
protect-main > "git switch -q -c x && git commit -m main && git push -u origin HEAD" is no-objection:
  637ee771:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
protect-main > "git" is no-objection:
  dca7e5d4:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
read-only-sql > "echo 'DROP TABLE t' | docker exec -i db mysql" is blocked:
  c668438a:
    exitCode: 2
    stdout: ""
    stderr: |
      The database is read-only for you. Use SELECT, or give the user the statement to run.
    calls: []
    files: {}
read-only-sql > "grep -r 'DELETE FROM' src" is no-objection:
  0a4ba3a6:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
read-only-sql > "psql -c \"select created from log where action = 'delete'\"" is no-objection:
  33b9cab1:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
read-only-sql > "psql -f seed.sql" is blocked:
  9d4fc3b0:
    exitCode: 2
    stdout: ""
    stderr: |
      SQL in a file cannot be checked. Pass the query inline.
    calls: []
    files: {}
read-only-sql > "psql <<SQL\nupdate users u\nset a = 1;\nSQL" is blocked:
  9d6defa2:
    exitCode: 2
    stdout: ""
    stderr: |
      The database is read-only for you. Use SELECT, or give the user the statement to run.
    calls: []
    files: {}
redacts each kind of secret and keeps the result's shape:
  cc2dc325:
    exitCode: 0
    stdout: |
      {"hookSpecificOutput":{"hookEventName":"PostToolUse","updatedToolOutput":{"stdout":"a [REDACTED] DB_PASSWORD=\"[REDACTED]\" [REDACTED] task-xxxxxxxxxxxxxxxxxxxx","stderr":"","interrupted":false}}}
    stderr: ""
    calls: []
    files: {}
runs the tests in the worktree that Claude is working in:
  b56d9bd0:
    exitCode: 2
    stdout: ""
    stderr: |
      pwd; false fails. Fix the cause before you finish:
      /home/user/project/.claude/worktrees/login
    calls: []
    files:
      /tmp/claude-test-retries-00000000-0000-4000-8000-000000000000: |
        1
stay-in-worktree > "cd .. && git checkout x" is blocked:
  f6f7fcf8:
    exitCode: 2
    stdout: ""
    stderr: |
      /home/user is outside this worktree. Work in /home/user/project.
    calls: []
    files: {}
stay-in-worktree > "cp a ~/b" is blocked:
  5e4a2bd3:
    exitCode: 2
    stdout: ""
    stderr: |
      /home/user/b is outside this worktree. Work in /home/user/project.
    calls: []
    files: {}
stay-in-worktree > "cp ~/b a 2>/dev/null" is no-objection:
  db922891:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
stay-in-worktree > "echo x > ~/.claude/a" is no-objection:
  5953de3b:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
stay-in-worktree > "echo x >> ../a" is blocked:
  c494c9c7:
    exitCode: 2
    stdout: ""
    stderr: |
      /home/user/a is outside this worktree. Work in /home/user/project.
    calls: []
    files: {}
stay-in-worktree > "mkdir -p a/b && cd a && touch ../c" is no-objection:
  a665bc04:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
stay-in-worktree > "touch new/../../a" is blocked:
  000bef82:
    exitCode: 2
    stdout: ""
    stderr: |
      /home/user/a is outside this worktree. Work in /home/user/project.
    calls: []
    files: {}
translates npm's verbs, and nothing in quotes:
  0ea54545:
    exitCode: 0
    stdout: |
      {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"pnpm add -D zod && CI=1 pnpm run test; pnpm install 2>&1; pnpm install --frozen-lockfile; echo \"; npm ci\"; npm view x"}}}
    stderr: ""
    calls: []
    files: {}
