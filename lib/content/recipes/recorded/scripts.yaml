# Written by `npm run record:programs`: the test, a hash of what it asked, and the real answer.
block-destructive-commands > "" is no-objection:
  c0f20da0:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
"block-destructive-commands > \"# don't\\nrm -rf x # it's fine\" is blocked":
  e2aafc12:
    exitCode: 2
    stdout: ""
    stderr: |
      rm -rf is blocked here. Ask the user to run it.
    calls: []
    files: {}
block-destructive-commands > "cat <<EOF > a\nx\nEOF\ngit -C . clean -xfd" is blocked:
  5924437c:
    exitCode: 2
    stdout: ""
    stderr: |
      git clean -f is blocked here. Ask the user to run it.
    calls: []
    files: {}
block-destructive-commands > "echo \"é $(rm -rf x)\"" is blocked:
  699a97ae:
    exitCode: 2
    stdout: ""
    stderr: |
      rm -rf is blocked here. Ask the user to run it.
    calls: []
    files: {}
block-destructive-commands > "find . -name x -exec rm -rf {} +" is blocked:
  edbb0237:
    exitCode: 2
    stdout: ""
    stderr: |
      rm -rf is blocked here. Ask the user to run it.
    calls: []
    files: {}
block-destructive-commands > "git commit -m \"$(cat <<'EOF'\nDrop \"rm -rf\"\nrm -rf x\nEOF\n)\"" is no-objection:
  82d5c2ab:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
block-destructive-commands > "ls | xargs rm --recursive --force" is blocked:
  aa4d81e4:
    exitCode: 2
    stdout: ""
    stderr: |
      rm -rf is blocked here. Ask the user to run it.
    calls: []
    files: {}
block-destructive-commands > "rm -f x; ls -r" is no-objection:
  0e4b77b3:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
block-destructive-commands > "sudo rm -Rfv /srv/x" is blocked:
  f4f1daf4:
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
  ef5fe246:
    exitCode: 0
    stdout: |
      {
        "systemMessage": "Context: about 14076 tokens, 1% of the window."
      }
    stderr: ""
    calls: []
    files: {}
  43a2ef42:
    exitCode: 0
    stdout: |
      {
        "systemMessage": "Context: about 14147 tokens, 1% of the window."
      }
    stderr: ""
    calls: []
    files: {}
  13d85bcc:
    exitCode: 0
    stdout: |
      {
        "systemMessage": "Context: about 14218 tokens, 1% of the window."
      }
    stderr: ""
    calls: []
    files: {}
  eddc6d47:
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
  83d3085a:
    exitCode: 2
    stdout: ""
    stderr: |
      Use rg instead of grep in this project.
    calls: []
    files: {}
prefer-ripgrep > "echo 'unclosed" is no-objection:
  574ddbf7:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
prefer-ripgrep > "false || grep a b" is blocked:
  6bf4bdc1:
    exitCode: 2
    stdout: ""
    stderr: |
      Use rg instead of grep in this project.
    calls: []
    files: {}
prefer-ripgrep > "git grep a" is no-objection:
  "25937056":
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
protect-files > "./manage.py showmigrations" is no-objection:
  d2791130:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
protect-files > "cat .env.example .gitignore" is no-objection:
  "9186e334":
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
protect-files > "cp x ./yarn.lock" is blocked:
  81ffc2ba:
    exitCode: 2
    stdout: ""
    stderr: |
      *.lock is read-only. Ask the user to make this change.
    calls: []
    files: {}
protect-files > "echo .env >> .gitignore" is no-objection:
  64fac1ca:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
protect-files > "git diff package-lock.json" is no-objection:
  7c7a66f8:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
protect-files > "node --env-file=.env x" is blocked:
  9a18827c:
    exitCode: 2
    stdout: ""
    stderr: |
      .env is secret. Ask the user for what you need from it.
    calls: []
    files: {}
protect-files > "rm -rf .git" is blocked:
  79820c7f:
    exitCode: 2
    stdout: ""
    stderr: |
      .git is read-only. Ask the user to make this change.
    calls: []
    files: {}
protect-files > "sed -i s/a/b/ db/migrations/1.sql" is blocked:
  4e8aab58:
    exitCode: 2
    stdout: ""
    stderr: |
      migrations is read-only. Ask the user to make this change.
    calls: []
    files: {}
protect-files > "tee a < certs/k.pem" is blocked:
  3201bdab:
    exitCode: 2
    stdout: ""
    stderr: |
      *.pem is secret. Ask the user for what you need from it.
    calls: []
    files: {}
protect-main > "git -c a=b commit" is blocked:
  b62f25d4:
    exitCode: 2
    stdout: ""
    stderr: |
      main is protected. Work on another branch and open a pull request.
    calls: []
    files: {}
protect-main > "git checkout README.md && git commit" is blocked:
  0403bddb:
    exitCode: 2
    stdout: ""
    stderr: |
      main is protected. Work on another branch and open a pull request.
    calls: []
    files: {}
protect-main > "git push -u origin HEAD" is blocked:
  e36f7bcf:
    exitCode: 2
    stdout: ""
    stderr: |
      main is protected. Work on another branch and open a pull request.
    calls: []
    files: {}
protect-main > "git push origin +x" is blocked:
  081ba41a:
    exitCode: 2
    stdout: ""
    stderr: |
      Force pushes are blocked. Push a new commit instead.
    calls: []
    files: {}
protect-main > "git push origin maintenance" is no-objection:
  c719e9fb:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
protect-main > "git push origin x:refs/heads/main 2>&1" is blocked:
  b81f866b:
    exitCode: 2
    stdout: ""
    stderr: |
      main is protected. Work on another branch and open a pull request.
    calls: []
    files: {}
protect-main > "git push" is blocked:
  77dc7b43:
    exitCode: 2
    stdout: ""
    stderr: |
      main is protected. Work on another branch and open a pull request.
    calls: []
    files: {}
protect-main > "git switch -q -c x && git commit -m main && git push -u origin HEAD" is no-objection:
  0e94e86a:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
protect-main > "git" is no-objection:
  953446f1:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
read-only-sql > "echo 'DROP TABLE t' | docker exec -i db mysql" is blocked:
  7d71e9e8:
    exitCode: 2
    stdout: ""
    stderr: |
      The database is read-only for you. Use SELECT, or give the user the statement to run.
    calls: []
    files: {}
read-only-sql > "grep -r 'DELETE FROM' src" is no-objection:
  a58a5d52:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
read-only-sql > "psql -c \"select created from log where action = 'delete'\"" is no-objection:
  1823e5ab:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
read-only-sql > "psql -f seed.sql" is blocked:
  8078ca11:
    exitCode: 2
    stdout: ""
    stderr: |
      SQL in a file cannot be checked. Pass the query inline.
    calls: []
    files: {}
read-only-sql > "psql <<SQL\nupdate users u\nset a = 1;\nSQL" is blocked:
  0c12e9f7:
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
  e38b17ae:
    exitCode: 2
    stdout: ""
    stderr: |
      /home/user is outside this worktree. Work in /home/user/project.
    calls: []
    files: {}
stay-in-worktree > "cp a ~/b" is blocked:
  "25044022":
    exitCode: 2
    stdout: ""
    stderr: |
      /home/user/b is outside this worktree. Work in /home/user/project.
    calls: []
    files: {}
stay-in-worktree > "cp ~/b a 2>/dev/null" is no-objection:
  46a3d2a7:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
stay-in-worktree > "echo x > ~/.claude/a" is no-objection:
  3811c949:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
stay-in-worktree > "echo x >> ../a" is blocked:
  88d02f10:
    exitCode: 2
    stdout: ""
    stderr: |
      /home/user/a is outside this worktree. Work in /home/user/project.
    calls: []
    files: {}
stay-in-worktree > "mkdir -p a/b && cd a && touch ../c" is no-objection:
  b7542635:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
stay-in-worktree > "touch new/../../a" is blocked:
  1ff09dac:
    exitCode: 2
    stdout: ""
    stderr: |
      /home/user/a is outside this worktree. Work in /home/user/project.
    calls: []
    files: {}
translates npm's verbs, and nothing in quotes:
  "64304502":
    exitCode: 0
    stdout: |
      {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"pnpm add -D zod && CI=1 pnpm run test; pnpm install 2>&1; pnpm install --frozen-lockfile; echo \"; npm ci\"; npm view x"}}}
    stderr: ""
    calls: []
    files: {}
