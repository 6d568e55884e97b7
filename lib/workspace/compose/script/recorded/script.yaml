# Written by `npm run record:programs`: the test, a hash of what it asked, and the real answer.
a bash script > fails open on broken input, and blocks when told to fail closed:
  62f9f76a:
    status: 1
    stderr: |
      jq: error (at <stdin>:1): Unfinished JSON term at EOF at line 2, column 0
  b69fd4c1:
    status: 2
    stderr: |
      jq: error (at <stdin>:1): Unfinished JSON term at EOF at line 2, column 0
      Blocked, because the hook that checks this failed.
  b822ac9a:
    status: 1
    stderr: |
      jq: error (at <stdin>:1): break
  2efefe9f:
    status: 2
    stderr: |
      jq: error (at <stdin>:1): break
      Blocked, because the hook that checks this failed.
  aba74697:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PermissionRequest
        decision:
          behavior: deny
          message: Blocked, because the hook that checks this failed.
    stderr: |
      jq: error (at <stdin>:1): Unfinished JSON term at EOF at line 2, column 0
a bash script > keeps typed text as text in a field's name, its value and the message:
  1ed4bbac:
    status: 2
    stderr: |
      $(touch ran)
  3941e4a2:
    status: 0
    stderr: ""
  a7f9ad55:
    status: 2
    stderr: |
      """	a
  93078d6d:
    status: 0
    stderr: ""
  99278a5a:
    status: 2
    stderr: |
      ${HOME} %sé${HOME}
  0d1cbf84:
    status: 0
    stderr: ""
  2e20a6c0:
    status: 2
    stderr: |
      é#
  d4a02714:
    status: 0
    stderr: ""
  4b729a6b:
    status: 2
    stderr: |
      -n
  39d4b28d:
    status: 0
    stderr: ""
  c8aadfb3:
    status: 2
    stderr: "rm\t\r*/\\\n"
  3367683a:
    status: 0
    stderr: ""
  635e212a:
    status: 2
    stderr: |
      ""
      """
  682344f9:
    status: 0
    stderr: ""
  57da65ce:
    status: 2
    stderr: |
      é
  0d3fb10e:
    status: 0
    stderr: ""
a bash script > keeps typed text as text in a log's path and in a command:
  50bac710:
    status: 0
    stderr: ""
    written:
      logs/é .jsonl: |
        {"time":"2026-12-29T02:52:20Z","event":"PreToolUse","value":"é "}
  1d339d80:
    status: 2
    stderr: |
      é 
      é |é .ts.
  e0f32f67:
    status: 0
    stderr: ""
    written:
      "logs/rm  ${HOME}😀\n.jsonl": |
        {"time":"2026-12-29T02:52:20Z","event":"PreToolUse","value":"rm  ${HOME}😀\n"}
  9fe30fd6:
    status: 2
    stderr: |
      rm  ${HOME}😀

      rm  ${HOME}😀
      |rm  ${HOME}😀
      .ts.
  c1fa8987:
    status: 0
    stderr: ""
    written:
      "logs/😀\"\"\"\"\n\\(1) .jsonl": |
        {"time":"2026-12-29T02:52:20Z","event":"PreToolUse","value":"😀\"\"\"\"\n\\(1) "}
  1127e80f:
    status: 2
    stderr: |
      😀""""
      \(1) 
      😀""""
      \(1) |😀""""
      \(1) .ts.
  7fb92b9a:
    status: 0
    stderr: ""
    written:
      logs/%s"""$&*/ .jsonl: |
        {"time":"2026-12-29T02:52:20Z","event":"PreToolUse","value":"%s\"\"\"$&*/ "}
  8c94c9f7:
    status: 2
    stderr: |
      %s"""$&*/ 
      %s"""$&*/ |%s"""$&*/ .ts.
  c13dc1b4:
    status: 0
    stderr: ""
    written:
      "logs/\\\n%s #.jsonl": |
        {"time":"2026-12-29T02:52:21Z","event":"PreToolUse","value":"\\\n%s #"}
  6dddd329:
    status: 2
    stderr: |
      \
      %s #
      \
      %s #|\
      %s #.ts.
a bash script > reads missing, false and structured fields as text:
  373bd6ba:
    status: 2
    stderr: |
      No.
a bash script > runs a required command in the payload's folder, and lets Claude stop the second time:
  3b737b26:
    status: 2
    stderr: |+
      Not yet.

  0e41a8f9:
    status: 0
    stderr: ""
  c508e771:
    status: 0
    stderr: ""
a node script > fails open on broken input, and blocks when told to fail closed:
  68546db6:
    status: 1
    stderr: |
      <anonymous_script>:1
      {

      SyntaxError: Expected property name or '}' in JSON at position 1
          at JSON.parse (<anonymous>)
          at main (file:///tmp/hookline-folder/my%20project/hook.mjs:10:24)
          at file:///tmp/hookline-folder/my%20project/hook.mjs:24:1
          at ModuleJob.run (node:internal/modules/esm/module_job:325:25)
          at async ModuleLoader.import (node:internal/modules/esm/loader:606:24)
          at async asyncRunEntryPointWithESMLoader (node:internal/modules/run_main:117:5)

      Node.js v20.20.2
  eb317596:
    status: 2
    stderr: |
      Blocked, because the hook that checks this failed. SyntaxError: Expected property name or '}' in JSON at position 1
  ae8814e3:
    status: 1
    stderr: |
      <anonymous_script>:1


      SyntaxError: Unexpected end of JSON input
          at JSON.parse (<anonymous>)
          at main (file:///tmp/hookline-folder/my%20project/hook.mjs:10:24)
          at file:///tmp/hookline-folder/my%20project/hook.mjs:24:1
          at ModuleJob.run (node:internal/modules/esm/module_job:325:25)
          at async ModuleLoader.import (node:internal/modules/esm/loader:606:24)
          at async asyncRunEntryPointWithESMLoader (node:internal/modules/run_main:117:5)

      Node.js v20.20.2
  6ae1bd64:
    status: 2
    stderr: |
      Blocked, because the hook that checks this failed. SyntaxError: Unexpected end of JSON input
  7efca5e3:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PermissionRequest
        decision:
          behavior: deny
          message: "Blocked, because the hook that checks this failed. SyntaxError: Expected property name or '}' in JSON at position 1"
    stderr: ""
a node script > keeps typed text as text in a field's name, its value and the message:
  ed22710f:
    status: 2
    stderr: |
      $(touch ran)
  fc07903c:
    status: 0
    stderr: ""
  9c98cfe2:
    status: 2
    stderr: |
      """	a
  005cabc5:
    status: 0
    stderr: ""
  d9a8bd38:
    status: 2
    stderr: |
      ${HOME} %sé${HOME}
  877a32f7:
    status: 0
    stderr: ""
  bb87012a:
    status: 2
    stderr: |
      é#
  6b5b5b37:
    status: 0
    stderr: ""
  f1a34f3e:
    status: 2
    stderr: |
      -n
  ff05a2e1:
    status: 0
    stderr: ""
  e7dde768:
    status: 2
    stderr: "rm\t\r*/\\\n"
  fa1f498a:
    status: 0
    stderr: ""
  7b8a70ff:
    status: 2
    stderr: |
      ""
      """
  5ecde94d:
    status: 0
    stderr: ""
  81d6a281:
    status: 2
    stderr: |
      é
  34127a34:
    status: 0
    stderr: ""
a node script > keeps typed text as text in a log's path and in a command:
  f5e4a66c:
    status: 0
    stderr: ""
    written:
      logs/é .jsonl: |
        {"time":"2026-12-29T02:52:25Z","event":"PreToolUse","value":"é "}
  c49af8dd:
    status: 2
    stderr: |
      é 
      é |é .ts.
  575d81a8:
    status: 0
    stderr: ""
    written:
      "logs/rm  ${HOME}😀\n.jsonl": |
        {"time":"2026-12-29T02:52:25Z","event":"PreToolUse","value":"rm  ${HOME}😀\n"}
  54abbe9b:
    status: 2
    stderr: |
      rm  ${HOME}😀

      rm  ${HOME}😀
      |rm  ${HOME}😀
      .ts.
  6c25a916:
    status: 0
    stderr: ""
    written:
      "logs/😀\"\"\"\"\n\\(1) .jsonl": |
        {"time":"2026-12-29T02:52:26Z","event":"PreToolUse","value":"😀\"\"\"\"\n\\(1) "}
  7d4a38dc:
    status: 2
    stderr: |
      😀""""
      \(1) 
      😀""""
      \(1) |😀""""
      \(1) .ts.
  57db0088:
    status: 0
    stderr: ""
    written:
      logs/%s"""$&*/ .jsonl: |
        {"time":"2026-12-29T02:52:26Z","event":"PreToolUse","value":"%s\"\"\"$&*/ "}
  36a34815:
    status: 2
    stderr: |
      %s"""$&*/ 
      %s"""$&*/ |%s"""$&*/ .ts.
  3e36af0f:
    status: 0
    stderr: ""
    written:
      "logs/\\\n%s #.jsonl": |
        {"time":"2026-12-29T02:52:26Z","event":"PreToolUse","value":"\\\n%s #"}
  51fef83f:
    status: 2
    stderr: |
      \
      %s #
      \
      %s #|\
      %s #.ts.
a node script > reads missing, false and structured fields as text:
  ca799d3d:
    status: 2
    stderr: |
      No.
a node script > runs a required command in the payload's folder, and lets Claude stop the second time:
  ed27f6b4:
    status: 2
    stderr: |+
      Not yet.

  0d1e3200:
    status: 0
    stderr: ""
  6a11acd1:
    status: 0
    stderr: ""
a python script > fails open on broken input, and blocks when told to fail closed:
  1fd7eb90:
    status: 1
    stderr: |
      Traceback (most recent call last):
        File "/tmp/hookline-folder/my project/hook.py", line 30, in <module>
          main()
        File "/tmp/hookline-folder/my project/hook.py", line 12, in main
          payload = json.load(sys.stdin.buffer)
                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3.11/json/__init__.py", line 293, in load
          return loads(fp.read(),
                 ^^^^^^^^^^^^^^^^
        File "/usr/lib/python3.11/json/__init__.py", line 346, in loads
          return _default_decoder.decode(s)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3.11/json/decoder.py", line 337, in decode
          obj, end = self.raw_decode(s, idx=_w(s, 0).end())
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3.11/json/decoder.py", line 353, in raw_decode
          obj, end = self.scan_once(s, idx)
                     ^^^^^^^^^^^^^^^^^^^^^^
      json.decoder.JSONDecodeError: Expecting property name enclosed in double quotes: line 1 column 2 (char 1)
  479e96b7:
    status: 2
    stderr: |
      Blocked, because the hook that checks this failed. JSONDecodeError('Expecting property name enclosed in double quotes: line 1 column 2 (char 1)')
  f47e9a92:
    status: 1
    stderr: |
      Traceback (most recent call last):
        File "/tmp/hookline-folder/my project/hook.py", line 30, in <module>
          main()
        File "/tmp/hookline-folder/my project/hook.py", line 12, in main
          payload = json.load(sys.stdin.buffer)
                    ^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3.11/json/__init__.py", line 293, in load
          return loads(fp.read(),
                 ^^^^^^^^^^^^^^^^
        File "/usr/lib/python3.11/json/__init__.py", line 346, in loads
          return _default_decoder.decode(s)
                 ^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3.11/json/decoder.py", line 337, in decode
          obj, end = self.raw_decode(s, idx=_w(s, 0).end())
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
        File "/usr/lib/python3.11/json/decoder.py", line 355, in raw_decode
          raise JSONDecodeError("Expecting value", s, err.value) from None
      json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)
  cfce81de:
    status: 2
    stderr: |
      Blocked, because the hook that checks this failed. JSONDecodeError('Expecting value: line 1 column 1 (char 0)')
  4e39604f:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PermissionRequest
        decision:
          behavior: deny
          message: "Blocked, because the hook that checks this failed. JSONDecodeError('Expecting property name enclosed in double quotes: line 1 column 2 (char 1)')"
    stderr: ""
a python script > keeps typed text as text in a field's name, its value and the message:
  da39d57a:
    status: 2
    stderr: |
      $(touch ran)
  1a41e3a1:
    status: 0
    stderr: ""
  95d73a63:
    status: 2
    stderr: |
      """	a
  05b77078:
    status: 0
    stderr: ""
  a5ea5d9e:
    status: 2
    stderr: |
      ${HOME} %sé${HOME}
  8c618589:
    status: 0
    stderr: ""
  3d192fd1:
    status: 2
    stderr: |
      é#
  3cdd26a7:
    status: 0
    stderr: ""
  8a0079d6:
    status: 2
    stderr: |
      -n
  e5134708:
    status: 0
    stderr: ""
  74a01955:
    status: 2
    stderr: "rm\t\r*/\\\n"
  0d2cb416:
    status: 0
    stderr: ""
  b976052e:
    status: 2
    stderr: |
      ""
      """
  3a3a8cd4:
    status: 0
    stderr: ""
  4b225de6:
    status: 2
    stderr: |
      é
  9375e8eb:
    status: 0
    stderr: ""
a python script > keeps typed text as text in a log's path and in a command:
  9a1ab292:
    status: 0
    stderr: ""
    written:
      logs/é .jsonl: |
        {"time": "2026-12-29T02:52:23Z", "event": "PreToolUse", "value": "é "}
  f75a98d8:
    status: 2
    stderr: |
      é 
      é |é .ts.
  aebaea86:
    status: 0
    stderr: ""
    written:
      "logs/rm  ${HOME}😀\n.jsonl": |
        {"time": "2026-12-29T02:52:23Z", "event": "PreToolUse", "value": "rm  ${HOME}😀\n"}
  60a606df:
    status: 2
    stderr: |
      rm  ${HOME}😀

      rm  ${HOME}😀
      |rm  ${HOME}😀
      .ts.
  6fb9ff8d:
    status: 0
    stderr: ""
    written:
      "logs/😀\"\"\"\"\n\\(1) .jsonl": |
        {"time": "2026-12-29T02:52:23Z", "event": "PreToolUse", "value": "😀\"\"\"\"\n\\(1) "}
  c4c4a66a:
    status: 2
    stderr: |
      😀""""
      \(1) 
      😀""""
      \(1) |😀""""
      \(1) .ts.
  0cf7619b:
    status: 0
    stderr: ""
    written:
      logs/%s"""$&*/ .jsonl: |
        {"time": "2026-12-29T02:52:23Z", "event": "PreToolUse", "value": "%s\"\"\"$&*/ "}
  21e20b29:
    status: 2
    stderr: |
      %s"""$&*/ 
      %s"""$&*/ |%s"""$&*/ .ts.
  085fd34c:
    status: 0
    stderr: ""
    written:
      "logs/\\\n%s #.jsonl": |
        {"time": "2026-12-29T02:52:23Z", "event": "PreToolUse", "value": "\\\n%s #"}
  b685e13f:
    status: 2
    stderr: |
      \
      %s #
      \
      %s #|\
      %s #.ts.
a python script > reads missing, false and structured fields as text:
  9ce135c7:
    status: 2
    stderr: |
      No.
a python script > runs a required command in the payload's folder, and lets Claude stop the second time:
  be93c7ac:
    status: 2
    stderr: |+
      Not yet.

  5afb1757:
    status: 0
    stderr: ""
  640a0940:
    status: 0
    stderr: ""
the languages answer alike, and as the conditions say:
  18cf1823:
    status: 0
    stderr: ""
  b4475251:
    status: 0
    stderr: ""
  "264933e6":
    status: 0
    stderr: ""
  405d77a2:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: a
    stderr: ""
  bfc60ed3:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: a
    stderr: ""
  b73fa290:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: a
    stderr: ""
  94c632d1:
    status: 0
    stderr: ""
  1b18da07:
    status: 0
    stderr: ""
  112e5e1a:
    status: 0
    stderr: ""
  1fe62037:
    status: 0
    stderr: ""
  ff5aa3c2:
    status: 0
    stderr: ""
  30aad97b:
    status: 0
    stderr: ""
  dcfcd75c:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        permissionDecision: allow
        permissionDecisionReason: " rm{0}😀."
    stderr: ""
  9c7bdb90:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        permissionDecision: allow
        permissionDecisionReason: " rm{0}😀."
    stderr: ""
  a9473711:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        permissionDecision: allow
        permissionDecisionReason: " rm{0}😀."
    stderr: ""
  19d155b3:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: -n
    stderr: ""
  5dc44edc:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: -n
    stderr: ""
  dd85437b:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: -n
    stderr: ""
  517784dc:
    status: 0
    stderr: ""
  d1516215:
    status: 0
    stderr: ""
  e85f365e:
    status: 0
    stderr: ""
  95655c45:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: "arm\t\r"
    stderr: ""
  a38f310c:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: "arm\t\r"
    stderr: ""
  c68c435b:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: "arm\t\r"
    stderr: ""
  "650087e2":
    status: 0
    stderr: ""
  ae046206:
    status: 0
    stderr: ""
  45acf39d:
    status: 0
    stderr: ""
  "16550e85":
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        permissionDecision: ask
        permissionDecisionReason: |-
          "
          .
    stderr: ""
  74b91ffc:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        permissionDecision: ask
        permissionDecisionReason: |-
          "
          .
    stderr: ""
  eb354809:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        permissionDecision: ask
        permissionDecisionReason: |-
          "
          .
    stderr: ""
  8e57e309:
    status: 0
    stderr: ""
  3ee7c569:
    status: 0
    stderr: ""
  708ff4e0:
    status: 0
    stderr: ""
  9f626928:
    status: 0
    stderr: ""
  69905bd3:
    status: 0
    stderr: ""
  3181329f:
    status: 0
    stderr: ""
  a6244a78:
    status: 0
    answer:
      systemMessage: rmrm.
    stderr: ""
  e17af0a4:
    status: 0
    answer:
      systemMessage: rmrm.
    stderr: ""
  53fd5956:
    status: 0
    answer:
      systemMessage: rmrm.
    stderr: ""
  82fbfd69:
    status: 0
    stderr: ""
  dc66aca9:
    status: 0
    stderr: ""
  7bb329a8:
    status: 0
    stderr: ""
  bd7e0aaa:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        permissionDecision: ask
        permissionDecisionReason: "\r."
    stderr: ""
  40d4ba59:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        permissionDecision: ask
        permissionDecisionReason: "\r."
    stderr: ""
  c77c84a4:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        permissionDecision: ask
        permissionDecisionReason: "\r."
    stderr: ""
  b0afcc06:
    status: 0
    stderr: ""
  40c5ed48:
    status: 0
    stderr: ""
  ba2d2bdc:
    status: 0
    stderr: ""
  4773a32e:
    status: 0
    answer:
      systemMessage: ${HOME}.
    stderr: ""
  b7b98bc5:
    status: 0
    answer:
      systemMessage: ${HOME}.
    stderr: ""
  405e9e04:
    status: 0
    answer:
      systemMessage: ${HOME}.
    stderr: ""
  4d49e75d:
    status: 0
    stderr: ""
  9bc29414:
    status: 0
    stderr: ""
  8371941a:
    status: 0
    stderr: ""
  9f0f3ea5:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        permissionDecision: allow
        permissionDecisionReason: \(1)😀a😀.
    stderr: ""
  6f9fc9f4:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        permissionDecision: allow
        permissionDecisionReason: \(1)😀a😀.
    stderr: ""
  07bd597b:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        permissionDecision: allow
        permissionDecisionReason: \(1)😀a😀.
    stderr: ""
  29dec8e0:
    status: 0
    stderr: ""
  bcdb7747:
    status: 0
    stderr: ""
  bbe9f505:
    status: 0
    stderr: ""
  b2636970:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: |
            */😀
    stderr: ""
  282e47cd:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: |
            */😀
    stderr: ""
  4e7859c8:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: |
            */😀
    stderr: ""
  dc730b5e:
    status: 0
    stderr: ""
  b6449497:
    status: 0
    stderr: ""
  4519aa24:
    status: 0
    stderr: ""
the uv form takes uv's temporary environment off the command's PATH:
  69c3cd0c:
    status: 2
    stderr: |
      
      /usr/bin:/bin unset
without jq, bash fails open or closed as chosen, and never traps Claude:
  21cdbc57:
    status: 1
    stderr: |
      /tmp/hookline-folder/my project/hook.sh: line 12: jq: command not found
  cf021459:
    status: 2
    stderr: |
      /tmp/hookline-folder/my project/hook.sh: line 18: jq: command not found
      Blocked, because the hook that checks this failed.
  84f3c14d:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PermissionRequest
        decision:
          behavior: deny
          message: Blocked, because the hook that checks this failed.
    stderr: |
      /tmp/hookline-folder/my project/hook.sh: line 18: jq: command not found
  1265ba1a:
    status: 2
    stderr: |
      /tmp/hookline-folder/my project/hook.sh: line 22: jq: command not found
      Blocked, because the hook that checks this failed.
  7185d8a8:
    status: 0
    stderr: ""
