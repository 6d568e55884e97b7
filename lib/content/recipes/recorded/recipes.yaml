# Written by `npm run record:programs`: the test, a hash of what it asked, and the real answer.
"'agent-status' > 'Says blocked at a permission prompt', here and under the real interpreter":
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
  048f9535:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files:
      /home/user/.claude/status/00000000-0000-4000-8000-000000000000: |
        working
  2d43a562:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files:
      /home/user/.claude/status/00000000-0000-4000-8000-000000000000: |
        blocked
  9381c2a1:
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
"'agent-status' > 'Says working during a turn', here and under the real interpreter":
  011240a1:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files:
      /home/user/.claude/status/00000000-0000-4000-8000-000000000000: |
        idle
  b4ea1b47:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files:
      /home/user/.claude/status/00000000-0000-4000-8000-000000000000: |
        working
  dfce7e7b:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
  72017e9d:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files:
      /home/user/.claude/status/00000000-0000-4000-8000-000000000000: |
        idle
  06423b3b:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
"'approve-safe-commands' > 'Approves a safe command', here and under the real interpreter":
  210ea3b7:
    exitCode: 0
    stdout: |
      {
        "hookSpecificOutput": {
          "hookEventName": "PermissionRequest",
          "decision": {
            "behavior": "allow"
          }
        }
      }
    stderr: ""
    calls: []
    files: {}
"'approve-safe-commands' > 'Leaves a chained one to you', here and under the real interpreter":
  90bffd13:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
"'audit-config-changes' > 'Records a new allow rule', here and under the real interpreter":
  6eac5446:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files:
      /home/user/.claude/config-audit.jsonl: |
        {"time":"TIME","source":"local_settings","file":"/home/user/project/.claude/settings.local.json","rules":{"permissions":{"allow":["WebSearch"]},"disableAllHooks":null,"hookEvents":[]}}
"'back-up-transcript' > 'Copies it on /compact', here and under the real interpreter":
  f66bc52c:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files:
      /home/user/.claude/transcript-backups/TIME-00000000-0000-4000-8000-000000000000.jsonl: |
        {"type":"mode","mode":"normal","sessionId":"00000000-0000-4000-8000-000000000000"}
        {"type":"permission-mode","permissionMode":"default","sessionId":"00000000-0000-4000-8000-000000000000"}
        {"type":"api-request-route","provider":"customEndpoint","credential":"key","sessionId":"00000000-0000-4000-8000-000000000000"}
        {"type":"file-history-snapshot","messageId":"00000000-0000-4000-8000-000000001001","snapshot":{"messageId":"00000000-0000-4000-8000-000000001001","trackedFileBackups":{},"timestamp":"2026-01-05T09:00:00.000Z"},"isSnapshotUpdate":false}
        {"parentUuid":null,"isSidechain":false,"type":"user","message":{"role":"user","content":"Plan the login form"},"permissionMode":"default","origin":{"kind":"human"},"promptSource":"typed","uuid":"00000000-0000-4000-8000-000000001001","timestamp":"2026-01-05T09:00:02.000Z","userType":"external","entrypoint":"cli","sessionId":"00000000-0000-4000-8000-000000000000","cwd":"/home/user/project","gitBranch":"main","version":"2.1.358"}
        {"parentUuid":"00000000-0000-4000-8000-000000001001","isSidechain":false,"type":"attachment","attachment":{"type":"environment"},"uuid":"00000000-0000-4000-8000-000000001002","timestamp":"2026-01-05T09:00:04.000Z","userType":"external","entrypoint":"cli","sessionId":"00000000-0000-4000-8000-000000000000","cwd":"/home/user/project","gitBranch":"main","version":"2.1.358"}
        {"parentUuid":"00000000-0000-4000-8000-000000001002","isSidechain":false,"type":"attachment","attachment":{"type":"model"},"uuid":"00000000-0000-4000-8000-000000001003","timestamp":"2026-01-05T09:00:06.000Z","userType":"external","entrypoint":"cli","sessionId":"00000000-0000-4000-8000-000000000000","cwd":"/home/user/project","gitBranch":"main","version":"2.1.358"}
        {"parentUuid":"00000000-0000-4000-8000-000000001003","isSidechain":false,"type":"attachment","attachment":{"type":"agent_listing_delta"},"uuid":"00000000-0000-4000-8000-000000001004","timestamp":"2026-01-05T09:00:08.000Z","userType":"external","entrypoint":"cli","sessionId":"00000000-0000-4000-8000-000000000000","cwd":"/home/user/project","gitBranch":"main","version":"2.1.358"}
        {"parentUuid":"00000000-0000-4000-8000-000000001004","isSidechain":false,"type":"attachment","attachment":{"type":"skill_listing"},"uuid":"00000000-0000-4000-8000-000000001005","timestamp":"2026-01-05T09:00:10.000Z","userType":"external","entrypoint":"cli","sessionId":"00000000-0000-4000-8000-000000000000","cwd":"/home/user/project","gitBranch":"main","version":"2.1.358"}
        {"parentUuid":"00000000-0000-4000-8000-000000001005","isSidechain":false,"type":"attachment","attachment":{"type":"session_context"},"uuid":"00000000-0000-4000-8000-000000001006","timestamp":"2026-01-05T09:00:12.000Z","userType":"external","entrypoint":"cli","sessionId":"00000000-0000-4000-8000-000000000000","cwd":"/home/user/project","gitBranch":"main","version":"2.1.358"}
        {"parentUuid":"00000000-0000-4000-8000-000000001006","isSidechain":false,"type":"attachment","attachment":{"type":"date"},"uuid":"00000000-0000-4000-8000-000000001007","timestamp":"2026-01-05T09:00:14.000Z","userType":"external","entrypoint":"cli","sessionId":"00000000-0000-4000-8000-000000000000","cwd":"/home/user/project","gitBranch":"main","version":"2.1.358"}
        {"type":"api-request-shape","shape":{"tools":[{"name":"Agent"},{"name":"Bash"},{"name":"Edit"},{"name":"NotebookEdit"},{"name":"Read"},{"name":"Skill"},{"name":"WebFetch"},{"name":"WebSearch"},{"name":"Write"}]},"sessionId":"00000000-0000-4000-8000-000000000000"}
        {"type":"api-request-blob","message":{"role":"user","content":[{"type":"text","text":"<system-reminder>\nContext for this session.\n</system-reminder>"},{"type":"text","text":"Plan the login form"}]},"sessionId":"00000000-0000-4000-8000-000000000000"}
        {"type":"api-request-blob","message":{"role":"system","content":[{"type":"text","text":"# Environment\nPrimary working directory: /home/user/project"}]},"sessionId":"00000000-0000-4000-8000-000000000000"}
        {"type":"api-request","timestamp":"2026-01-05T09:00:14.000Z","querySource":"repl_main_thread","params":{"model":"claude-sonnet-5-6"},"sessionId":"00000000-0000-4000-8000-000000000000"}
        {"parentUuid":"00000000-0000-4000-8000-000000001007","isSidechain":false,"type":"assistant","message":{"id":"msg_0007","type":"message","role":"assistant","model":"claude-sonnet-5-6","content":[{"type":"text","text":"Done."}],"stop_reason":"end_turn","usage":{"input_tokens":3,"cache_creation_input_tokens":14006,"cache_read_input_tokens":0,"output_tokens":8,"service_tier":"standard"}},"uuid":"00000000-0000-4000-8000-000000001008","timestamp":"2026-01-05T09:00:16.000Z","userType":"external","entrypoint":"cli","sessionId":"00000000-0000-4000-8000-000000000000","cwd":"/home/user/project","gitBranch":"main","version":"2.1.358"}
        {"parentUuid":"00000000-0000-4000-8000-000000001008","isSidechain":false,"type":"system","subtype":"turn_duration","durationMs":2000,"messageCount":8,"uuid":"00000000-0000-4000-8000-000000001009","timestamp":"2026-01-05T09:00:18.000Z","userType":"external","entrypoint":"cli","sessionId":"00000000-0000-4000-8000-000000000000","cwd":"/home/user/project","gitBranch":"main","version":"2.1.358"}
"'background-tests' > 'Stays quiet when they pass', here and under the real interpreter":
  cc0f91e6:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls:
      - npm
      - test
    files: {}
"'background-tests' > 'Wakes Claude on a failure', here and under the real interpreter":
  6e24c71f:
    exitCode: 2
    stdout: ""
    stderr: |
      npm test fails after the change to /home/user/project/src/app.ts:
      1 test failed
    calls:
      - npm
      - test
    files: {}
"'block-destructive-commands' > 'Blocks the command', here and under the real interpreter":
  456c77ef:
    exitCode: 2
    stdout: ""
    stderr: |
      rm -rf is blocked here. Ask the user to run it.
    calls: []
    files: {}
"'block-destructive-commands' > 'Lets a mention through', here and under the real interpreter":
  cebae80f:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
"'block-secrets-in-prompt' > 'Holds back a token', here and under the real interpreter":
  00285f69:
    exitCode: 0
    stdout: |
      {
        "decision": "block",
        "reason": "Not sent: the prompt seems to hold a token that starts with sk-. Put it in an environment variable and name that instead.",
        "hookSpecificOutput": {
          "hookEventName": "UserPromptSubmit",
          "suppressOriginalPrompt": true
        }
      }
    stderr: ""
    calls: []
    files: {}
"'block-secrets-in-prompt' > 'Sends talk about tokens', here and under the real interpreter":
  f6144f47:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
"'brief-subagents' > 'Briefs a listed agent', here and under the real interpreter":
  25476eb8:
    exitCode: 0
    stdout: |
      {
        "hookSpecificOutput": {
          "hookEventName": "SubagentStart",
          "additionalContext": "Reports in this project cite a file and line for every claim, and say what was not checked."
        }
      }
    stderr: ""
    calls: []
    files: {}
"'commit-before-task-done' > 'Keeps the task open', here and under the real interpreter":
  f70acf97:
    exitCode: 2
    stdout: ""
    stderr: |
      Commit these changes before you mark the task as completed:
      ?? login.ts
    calls: []
    files: {}
"'commit-before-task-done' > 'Lets it complete on a clean tree', here and under the real interpreter":
  5bf922ff:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
"'context-usage' > 'Reports after a reply', here and under the real interpreter":
  f0567bbe:
    exitCode: 0
    stdout: |
      {
        "systemMessage": "Context: about 14057 tokens, 1% of the window."
      }
    stderr: ""
    calls: []
    files: {}
"'format-after-edit' > 'Formats the file quietly', here and under the real interpreter":
  f6b4bdde:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls:
      - npx
      - prettier
      - --write
      - /home/user/project/src/app.ts
    files: {}
"'format-after-edit' > 'Never runs it on other files', here and under the real interpreter":
  dd3323d8:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
"'format-after-edit' > 'Tells you when the formatter fails', here and under the real interpreter":
  8065fad8:
    exitCode: 0
    stdout: |
      {
        "systemMessage": "Could not format /home/user/project/src/app.ts:\nUnexpected token\n"
      }
    stderr: ""
    calls:
      - npx
      - prettier
      - --write
      - /home/user/project/src/app.ts
    files: {}
"'git-state-at-start' > 'Reports the branch', here and under the real interpreter":
  0697c1e6:
    exitCode: 0
    stdout: |
      Branch: add-login

      Uncommitted changes:
      ?? login.ts

      Recent commits:
      - init
    stderr: ""
    calls: []
    files: {}
"'git-state-at-start' > 'Says nothing outside a repository', here and under the real interpreter":
  7fe22572:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
"'guard-mcp-writes' > 'Leaves a read alone', here and under the real interpreter":
  b7a44475:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
"'guard-mcp-writes' > 'Steps in on a write', here and under the real interpreter":
  7217c8d1:
    exitCode: 0
    stdout: |
      {
        "hookSpecificOutput": {
          "hookEventName": "PreToolUse",
          "permissionDecision": "ask",
          "permissionDecisionReason": "mcp__github__create changes data outside this project."
        }
      }
    stderr: ""
    calls: []
    files: {}
"'lint-feedback' > 'Hands Claude the problems', here and under the real interpreter":
  4737d9e2:
    exitCode: 0
    stdout: |
      {
        "hookSpecificOutput": {
          "hookEventName": "PostToolUse",
          "additionalContext": "The linter found problems in /home/user/project/src/app.ts:\n1:7 'x' is never used\n"
        }
      }
    stderr: ""
    calls:
      - npx
      - eslint
      - /home/user/project/src/app.ts
    files: {}
"'lint-feedback' > 'Never runs it on other files', here and under the real interpreter":
  310a20c9:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
"'lint-feedback' > 'Says nothing about a clean file', here and under the real interpreter":
  b02e650f:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls:
      - npx
      - eslint
      - /home/user/project/src/app.ts
    files: {}
"'log-commands' > 'A command lands in the log', here and under the real interpreter":
  7da10e88:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files:
      /home/user/.claude/commands.jsonl: |
        {"time":"TIME","session":"00000000-0000-4000-8000-000000000000","cwd":"/home/user/project","command":"ls"}
  8cc9fd2f:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files:
      /home/user/.claude/commands.jsonl: |
        {"time":"TIME","session":"00000000-0000-4000-8000-000000000000","cwd":"/home/user/project","command":"ls"}
        {"time":"TIME","session":"00000000-0000-4000-8000-000000000000","cwd":"/home/user/project","command":"cat '/home/user/.claude/commands.jsonl'"}
"'log-commands' > 'It never gets in the way', here and under the real interpreter":
  7da10e88:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files:
      /home/user/.claude/commands.jsonl: |
        {"time":"TIME","session":"00000000-0000-4000-8000-000000000000","cwd":"/home/user/project","command":"ls"}
"'notification-sounds' > 'Never starts the player for other typ…', here and under the real interpreter":
  b1de793c:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
"'notification-sounds' > 'Plays a listed type\\'s sound', here and under the real interpreter":
  02591bb7:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls:
      - afplay
      - /System/Library/Sounds/Funk.aiff
    files: {}
"'notification-sounds' > 'Rings the bell when the player fails', here and under the real interpreter":
  95da256a:
    exitCode: 0
    stdout: |
      {
        "terminalSequence": "\u0007"
      }
    stderr: ""
    calls:
      - afplay
      - /System/Library/Sounds/Funk.aiff
    files: {}
"'notify-linux' > 'Notifies you of a permission prompt', here and under the real interpreter":
  "64973622":
    exitCode: 0
    stdout: ""
    stderr: ""
    calls:
      - notify-send
      - --
      - Claude Code
      - "project: Claude needs your permission"
    files: {}
"'notify-macos' > 'Notifies you of a permission prompt', here and under the real interpreter":
  3077683e:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls:
      - osascript
      - -e
      - on run argv
      - -e
      - display notification (item 1 of argv) with title (item 2 of argv)
      - -e
      - end run
      - "project: Claude needs your permission"
      - Claude Code
    files: {}
"'notify-terminal' > 'Notifies you of a permission prompt', here and under the real interpreter":
  e3ff6062:
    exitCode: 0
    stdout: |
      {
        "terminalSequence": "\u001b]9;Claude needs your permission\u0007"
      }
    stderr: ""
    calls: []
    files: {}
"'npm-to-pnpm' > 'Leaves a mention alone', here and under the real interpreter":
  d20d15aa:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
"'npm-to-pnpm' > 'Rewrites an install', here and under the real interpreter":
  1d76e998:
    exitCode: 0
    stdout: |
      {"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"pnpm add zod"}}}
    stderr: ""
    calls: []
    files: {}
"'prefer-ripgrep' > 'Allows it in a pipe', here and under the real interpreter":
  4fc54603:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
"'prefer-ripgrep' > 'Turns the program down', here and under the real interpreter":
  8a1ed19f:
    exitCode: 2
    stdout: ""
    stderr: |
      Use rg instead of grep in this project.
    calls: []
    files: {}
"'protect-files' > 'Allows a write elsewhere', here and under the real interpreter":
  0b08469a:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
"'protect-files' > 'Allows reading it', here and under the real interpreter":
  d51e17f8:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
"'protect-files' > 'Blocks a write to a read-only path', here and under the real interpreter":
  9fc6ab56:
    exitCode: 2
    stdout: ""
    stderr: |
      migrations is read-only. Ask the user to make this change.
    calls: []
    files: {}
"'protect-files' > 'Blocks reading a secret', here and under the real interpreter":
  88d1ce8e:
    exitCode: 2
    stdout: ""
    stderr: |
      .env is secret. Ask the user for what you need from it.
    calls: []
    files: {}
"'protect-files' > 'Blocks reading it from the shell', here and under the real interpreter":
  1445b9c1:
    exitCode: 2
    stdout: ""
    stderr: |
      .env is secret. Ask the user for what you need from it.
    calls: []
    files: {}
"'protect-files' > 'Blocks the same write from the shell', here and under the real interpreter":
  ebf6ace9:
    exitCode: 2
    stdout: ""
    stderr: |
      migrations is read-only. Ask the user to make this change.
    calls: []
    files: {}
"'protect-main' > 'Allows a commit on another branch', here and under the real interpreter":
  cde04a8a:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
"'protect-main' > 'Allows an ordinary push', here and under the real interpreter":
  "936060e1":
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
"'protect-main' > 'Blocks a commit on a protected branch', here and under the real interpreter":
  3029239b:
    exitCode: 2
    stdout: ""
    stderr: |
      main is protected. Work on another branch and open a pull request.
    calls: []
    files: {}
"'protect-main' > 'Blocks a force push', here and under the real interpreter":
  "01139661":
    exitCode: 2
    stdout: ""
    stderr: |
      Force pushes are blocked. Push a new commit instead.
    calls: []
    files: {}
"'protect-main' > 'Blocks a push to a protected branch', here and under the real interpreter":
  77508bb9:
    exitCode: 2
    stdout: ""
    stderr: |
      main is protected. Work on another branch and open a pull request.
    calls: []
    files: {}
"'protect-main' > 'Blocks a push with a lease', here and under the real interpreter":
  ff4453f8:
    exitCode: 2
    stdout: ""
    stderr: |
      Force pushes are blocked, even with a lease. Push a new commit instead.
    calls: []
    files: {}
"'read-only-sql' > 'Allows a SELECT', here and under the real interpreter":
  6df13c75:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
"'read-only-sql' > 'Blocks a DELETE', here and under the real interpreter":
  6adb52f4:
    exitCode: 2
    stdout: ""
    stderr: |
      The database is read-only for you. Use SELECT, or give the user the statement to run.
    calls: []
    files: {}
"'read-only-sql' > 'Blocks a file of SQL', here and under the real interpreter":
  6175ac8b:
    exitCode: 2
    stdout: ""
    stderr: |
      SQL in a file cannot be checked. Pass the query inline.
    calls: []
    files: {}
"'redact-secrets' > 'Hides a password', here and under the real interpreter":
  8d6d0cd6:
    exitCode: 0
    stdout: |
      {"hookSpecificOutput":{"hookEventName":"PostToolUse","updatedToolOutput":{"stdout":"DB_PASSWORD=[REDACTED]","stderr":"","interrupted":false,"isImage":false}}}
    stderr: ""
    calls: []
    files: {}
"'redact-secrets' > 'Hides a token', here and under the real interpreter":
  38a0e769:
    exitCode: 0
    stdout: |
      {"hookSpecificOutput":{"hookEventName":"PostToolUse","updatedToolOutput":{"stdout":"Signed in with [REDACTED]","stderr":"","interrupted":false,"isImage":false}}}
    stderr: ""
    calls: []
    files: {}
"'redact-secrets' > 'Leaves other output alone', here and under the real interpreter":
  8547cf6d:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
"'remind-after-compaction' > 'Reminds Claude after compaction', here and under the real interpreter":
  b89386e6:
    exitCode: 0
    stdout: |
      Still true after compaction: This project uses pnpm, and its tests are run before every commit.
    stderr: ""
    calls: []
    files: {}
"'session-variables' > 'A command sees the variable', here and under the real interpreter":
  a7ef5376:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files:
      /home/user/.claude/session-env/00000000-0000-4000-8000-000000000000/sessionstart-hook-0.sh: |
        export NODE_ENV=development
        export NO_COLOR=1
"'session-variables' > 'Others stay unset', here and under the real interpreter":
  a7ef5376:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files:
      /home/user/.claude/session-env/00000000-0000-4000-8000-000000000000/sessionstart-hook-0.sh: |
        export NODE_ENV=development
        export NO_COLOR=1
"'stay-in-worktree' > 'Allows a look outside', here and under the real interpreter":
  2df9f2fe:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
"'stay-in-worktree' > 'Allows a write inside', here and under the real interpreter":
  37e35bbf:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls: []
    files: {}
"'stay-in-worktree' > 'Blocks a commit outside', here and under the real interpreter":
  1cd5fae9:
    exitCode: 2
    stdout: ""
    stderr: |
      /srv/other is outside this worktree. Work in /home/user/project.
    calls: []
    files: {}
"'stay-in-worktree' > 'Blocks a write outside', here and under the real interpreter":
  4fa8dd25:
    exitCode: 2
    stdout: ""
    stderr: |
      /srv/other/app.ts is outside this worktree. Work in /home/user/project.
    calls: []
    files: {}
"'teammate-quality-gate' > 'Keeps the teammate working', here and under the real interpreter":
  96feb7a1:
    exitCode: 2
    stdout: ""
    stderr: |
      npm run lint fails. Fix the cause before you go idle:
      2 problems
    calls:
      - npm
      - run
      - lint
    files:
      /tmp/claude-gate-00000000-0000-4000-8000-000000000000-researcher: |
        1
"'teammate-quality-gate' > 'Lets it rest when the check passes', here and under the real interpreter":
  81c1d119:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls:
      - npm
      - run
      - lint
    files: {}
"'tests-must-pass' > 'Gives up in the end, and tells you', here and under the real interpreter":
  a4789653:
    exitCode: 2
    stdout: ""
    stderr: |
      npm test fails. Fix the cause before you finish:
      1 test failed
    calls:
      - npm
      - test
    files:
      /tmp/claude-test-retries-00000000-0000-4000-8000-000000000000: |
        1
  d8452ba5:
    exitCode: 2
    stdout: ""
    stderr: |
      npm test fails. Fix the cause before you finish:
      1 test failed
    calls:
      - npm
      - test
    files:
      /tmp/claude-test-retries-00000000-0000-4000-8000-000000000000: |
        2
  e277daad:
    exitCode: 2
    stdout: ""
    stderr: |
      npm test fails. Fix the cause before you finish:
      1 test failed
    calls:
      - npm
      - test
    files:
      /tmp/claude-test-retries-00000000-0000-4000-8000-000000000000: |
        3
  b739e146:
    exitCode: 0
    stdout: |
      {
        "systemMessage": "npm test still fails. Claude was allowed to stop."
      }
    stderr: ""
    calls:
      - npm
      - test
    files: {}
"'tests-must-pass' > 'Keeps Claude working while the tests …', here and under the real interpreter":
  b27d7877:
    exitCode: 2
    stdout: ""
    stderr: |
      npm test fails. Fix the cause before you finish:
      1 test failed
    calls:
      - npm
      - test
    files:
      /tmp/claude-test-retries-00000000-0000-4000-8000-000000000000: |
        1
"'tests-must-pass' > 'Lets Claude stop when they pass', here and under the real interpreter":
  3c57e70a:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls:
      - npm
      - test
    files: {}
"'tests-must-pass-uv' > 'Gives up in the end, and tells you', here and under the real interpreter":
  bae0ef74:
    exitCode: 2
    stdout: ""
    stderr: |
      pytest -q fails. Fix the cause before you finish:
      1 test failed
    calls:
      - pytest
      - -q
    files:
      /tmp/claude-uv-test-retries-00000000-0000-4000-8000-000000000000: "1"
  10c5581f:
    exitCode: 2
    stdout: ""
    stderr: |
      pytest -q fails. Fix the cause before you finish:
      1 test failed
    calls:
      - pytest
      - -q
    files:
      /tmp/claude-uv-test-retries-00000000-0000-4000-8000-000000000000: "2"
  b4487cb5:
    exitCode: 2
    stdout: ""
    stderr: |
      pytest -q fails. Fix the cause before you finish:
      1 test failed
    calls:
      - pytest
      - -q
    files:
      /tmp/claude-uv-test-retries-00000000-0000-4000-8000-000000000000: "3"
  5d2c61b7:
    exitCode: 0
    stdout: |
      {"systemMessage": "pytest -q still fails. Claude was allowed to stop."}
    stderr: ""
    calls:
      - pytest
      - -q
    files: {}
"'tests-must-pass-uv' > 'Keeps Claude working while the tests …', here and under the real interpreter":
  b2a71466:
    exitCode: 2
    stdout: ""
    stderr: |
      pytest -q fails. Fix the cause before you finish:
      1 test failed
    calls:
      - pytest
      - -q
    files:
      /tmp/claude-uv-test-retries-00000000-0000-4000-8000-000000000000: "1"
"'tests-must-pass-uv' > 'Lets Claude stop when they pass', here and under the real interpreter":
  746f90d5:
    exitCode: 0
    stdout: ""
    stderr: ""
    calls:
      - pytest
      - -q
    files: {}
