# Written by `npm run record:programs`: the test, a hash of what it asked, and the real answer.
a bash script > fails open on broken input, and blocks when told to fail closed:
  fbe766a0:
    status: 1
    stderr: |
      jq: error (at <stdin>:1): Unfinished JSON term at EOF at line 2, column 0
  7b4a3d71:
    status: 2
    stderr: |
      jq: error (at <stdin>:1): Unfinished JSON term at EOF at line 2, column 0
      Blocked, because the hook that checks this failed. Is jq installed?
  816f56c7:
    status: 1
    stderr: |
      jq: error (at <stdin>:1): break
  992878c4:
    status: 2
    stderr: |
      jq: error (at <stdin>:1): break
      Blocked, because the hook that checks this failed. Is jq installed?
  6f474360:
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
  759bb077:
    status: 2
    stderr: |
      $(touch ran)
  663e1ed0:
    status: 0
    stderr: ""
  8c777be0:
    status: 2
    stderr: |
      """	a
  d3c262a4:
    status: 0
    stderr: ""
  3c4161aa:
    status: 2
    stderr: |
      ${HOME} %sé${HOME}
  549a2b5f:
    status: 0
    stderr: ""
  7610e9e3:
    status: 2
    stderr: |
      é#
  3ebdbf55:
    status: 0
    stderr: ""
  e042719a:
    status: 2
    stderr: |
      -n
  fb949beb:
    status: 0
    stderr: ""
  0fb2867c:
    status: 2
    stderr: "rm\t\r*/\\\n"
  6a4416ec:
    status: 0
    stderr: ""
  ea4a1dce:
    status: 2
    stderr: |
      ""
      """
  e35d47a0:
    status: 0
    stderr: ""
  429ff1ca:
    status: 2
    stderr: |
      é
  1c62dd15:
    status: 0
    stderr: ""
a bash script > keeps typed text as text in a log's path and in a command:
  69590f33:
    status: 0
    stderr: ""
    written:
      logs/é .jsonl: |
        {"time":"2026-12-29T03:36:33Z","event":"PreToolUse","value":"é "}
  f0387fe4:
    status: 2
    stderr: |
      é 
      é |é .ts.
  5ff6c146:
    status: 0
    stderr: ""
    written:
      "logs/rm  ${HOME}😀\n.jsonl": |
        {"time":"2026-12-29T03:36:33Z","event":"PreToolUse","value":"rm  ${HOME}😀\n"}
  46476d93:
    status: 2
    stderr: |
      rm  ${HOME}😀

      rm  ${HOME}😀
      |rm  ${HOME}😀
      .ts.
  5bea7dfe:
    status: 0
    stderr: ""
    written:
      "logs/😀\"\"\"\"\n\\(1) .jsonl": |
        {"time":"2026-12-29T03:36:33Z","event":"PreToolUse","value":"😀\"\"\"\"\n\\(1) "}
  d98190ad:
    status: 2
    stderr: |
      😀""""
      \(1) 
      😀""""
      \(1) |😀""""
      \(1) .ts.
  fa4fe622:
    status: 0
    stderr: ""
    written:
      logs/%s"""$&*/ .jsonl: |
        {"time":"2026-12-29T03:36:34Z","event":"PreToolUse","value":"%s\"\"\"$&*/ "}
  8b1d7cf6:
    status: 2
    stderr: |
      %s"""$&*/ 
      %s"""$&*/ |%s"""$&*/ .ts.
  18ac6859:
    status: 0
    stderr: ""
    written:
      "logs/\\\n%s #.jsonl": |
        {"time":"2026-12-29T03:36:34Z","event":"PreToolUse","value":"\\\n%s #"}
  ef8d3a4d:
    status: 2
    stderr: |
      \
      %s #
      \
      %s #|\
      %s #.ts.
a bash script > reads missing, false and structured fields as text:
  6e36911c:
    status: 2
    stderr: |
      No.
a bash script > runs a required command in the payload's folder, and lets Claude stop the second time:
  3ef63116:
    status: 2
    stderr: |+
      Not yet.

  b013519a:
    status: 0
    stderr: ""
  792a5ce9:
    status: 0
    stderr: ""
a node script > fails open on broken input, and blocks when told to fail closed:
  1f0df5e4:
    status: 1
    stderr: |
      <anonymous_script>:1
      {

      SyntaxError: Expected property name or '}' in JSON at position 1
          at JSON.parse (<anonymous>)
          at main (file:///tmp/hookline-folder/my%20project/hook.mjs:9:24)
          at file:///tmp/hookline-folder/my%20project/hook.mjs:22:1
          at ModuleJob.run (node:internal/modules/esm/module_job:325:25)
          at async ModuleLoader.import (node:internal/modules/esm/loader:606:24)
          at async asyncRunEntryPointWithESMLoader (node:internal/modules/run_main:117:5)

      Node.js v20.20.2
  e713834c:
    status: 2
    stderr: |
      Blocked, because the hook that checks this failed. SyntaxError: Expected property name or '}' in JSON at position 1
  6dd9458e:
    status: 1
    stderr: |
      <anonymous_script>:1


      SyntaxError: Unexpected end of JSON input
          at JSON.parse (<anonymous>)
          at main (file:///tmp/hookline-folder/my%20project/hook.mjs:9:24)
          at file:///tmp/hookline-folder/my%20project/hook.mjs:22:1
          at ModuleJob.run (node:internal/modules/esm/module_job:325:25)
          at async ModuleLoader.import (node:internal/modules/esm/loader:606:24)
          at async asyncRunEntryPointWithESMLoader (node:internal/modules/run_main:117:5)

      Node.js v20.20.2
  376554ab:
    status: 2
    stderr: |
      Blocked, because the hook that checks this failed. SyntaxError: Unexpected end of JSON input
  67d41383:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PermissionRequest
        decision:
          behavior: deny
          message: "Blocked, because the hook that checks this failed. SyntaxError: Expected property name or '}' in JSON at position 1"
    stderr: ""
a node script > keeps typed text as text in a field's name, its value and the message:
  8e8b1d72:
    status: 2
    stderr: |
      $(touch ran)
  f4957519:
    status: 0
    stderr: ""
  1e95b606:
    status: 2
    stderr: |
      """	a
  62ef2493:
    status: 0
    stderr: ""
  d323eda9:
    status: 2
    stderr: |
      ${HOME} %sé${HOME}
  ce909ec0:
    status: 0
    stderr: ""
  81d3f04c:
    status: 2
    stderr: |
      é#
  0c58123b:
    status: 0
    stderr: ""
  cdfdb50a:
    status: 2
    stderr: |
      -n
  c5b657fd:
    status: 0
    stderr: ""
  2989e04f:
    status: 2
    stderr: "rm\t\r*/\\\n"
  70bb078d:
    status: 0
    stderr: ""
  aa657b46:
    status: 2
    stderr: |
      ""
      """
  31e9f536:
    status: 0
    stderr: ""
  b04826a8:
    status: 2
    stderr: |
      é
  d6d11e10:
    status: 0
    stderr: ""
a node script > keeps typed text as text in a log's path and in a command:
  9b1668e5:
    status: 0
    stderr: ""
    written:
      logs/é .jsonl: |
        {"time":"2026-12-29T03:36:42Z","event":"PreToolUse","value":"é "}
  cc5920fc:
    status: 2
    stderr: |
      é 
      é |é .ts.
  bf1e7388:
    status: 0
    stderr: ""
    written:
      "logs/rm  ${HOME}😀\n.jsonl": |
        {"time":"2026-12-29T03:36:43Z","event":"PreToolUse","value":"rm  ${HOME}😀\n"}
  6045528e:
    status: 2
    stderr: |
      rm  ${HOME}😀

      rm  ${HOME}😀
      |rm  ${HOME}😀
      .ts.
  af3fadc1:
    status: 0
    stderr: ""
    written:
      "logs/😀\"\"\"\"\n\\(1) .jsonl": |
        {"time":"2026-12-29T03:36:43Z","event":"PreToolUse","value":"😀\"\"\"\"\n\\(1) "}
  da3b6e0c:
    status: 2
    stderr: |
      😀""""
      \(1) 
      😀""""
      \(1) |😀""""
      \(1) .ts.
  "7533e080":
    status: 0
    stderr: ""
    written:
      logs/%s"""$&*/ .jsonl: |
        {"time":"2026-12-29T03:36:43Z","event":"PreToolUse","value":"%s\"\"\"$&*/ "}
  561e3d28:
    status: 2
    stderr: |
      %s"""$&*/ 
      %s"""$&*/ |%s"""$&*/ .ts.
  8f0d7734:
    status: 0
    stderr: ""
    written:
      "logs/\\\n%s #.jsonl": |
        {"time":"2026-12-29T03:36:44Z","event":"PreToolUse","value":"\\\n%s #"}
  9733e32b:
    status: 2
    stderr: |
      \
      %s #
      \
      %s #|\
      %s #.ts.
a node script > reads missing, false and structured fields as text:
  b171db82:
    status: 2
    stderr: |
      No.
a node script > runs a required command in the payload's folder, and lets Claude stop the second time:
  f857d891:
    status: 2
    stderr: |+
      Not yet.

  733a2422:
    status: 0
    stderr: ""
  d603c919:
    status: 0
    stderr: ""
a python script > fails open on broken input, and blocks when told to fail closed:
  476115c0:
    status: 1
    stderr: |
      Traceback (most recent call last):
        File "/tmp/hookline-folder/my project/hook.py", line 26, in <module>
          main()
        File "/tmp/hookline-folder/my project/hook.py", line 11, in main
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
  feeed417:
    status: 2
    stderr: |
      Blocked, because the hook that checks this failed. JSONDecodeError('Expecting property name enclosed in double quotes: line 1 column 2 (char 1)')
  d208a9ca:
    status: 1
    stderr: |
      Traceback (most recent call last):
        File "/tmp/hookline-folder/my project/hook.py", line 26, in <module>
          main()
        File "/tmp/hookline-folder/my project/hook.py", line 11, in main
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
  340bdd28:
    status: 2
    stderr: |
      Blocked, because the hook that checks this failed. JSONDecodeError('Expecting value: line 1 column 1 (char 0)')
  39c2a82b:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PermissionRequest
        decision:
          behavior: deny
          message: "Blocked, because the hook that checks this failed. JSONDecodeError('Expecting property name enclosed in double quotes: line 1 column 2 (char 1)')"
    stderr: ""
a python script > keeps typed text as text in a field's name, its value and the message:
  b5389d7f:
    status: 2
    stderr: |
      $(touch ran)
  f19212f5:
    status: 0
    stderr: ""
  791b231a:
    status: 2
    stderr: |
      """	a
  e37756a9:
    status: 0
    stderr: ""
  623aea03:
    status: 2
    stderr: |
      ${HOME} %sé${HOME}
  7ba9ba80:
    status: 0
    stderr: ""
  d3fe7c4b:
    status: 2
    stderr: |
      é#
  ff61f94d:
    status: 0
    stderr: ""
  3f760d19:
    status: 2
    stderr: |
      -n
  b501a19e:
    status: 0
    stderr: ""
  00471f75:
    status: 2
    stderr: "rm\t\r*/\\\n"
  4947ff34:
    status: 0
    stderr: ""
  1afe1e20:
    status: 2
    stderr: |
      ""
      """
  268af786:
    status: 0
    stderr: ""
  8f98abf1:
    status: 2
    stderr: |
      é
  fc7ee718:
    status: 0
    stderr: ""
a python script > keeps typed text as text in a log's path and in a command:
  01b072b8:
    status: 0
    stderr: ""
    written:
      logs/é .jsonl: |
        {"time": "2026-12-29T03:36:38Z", "event": "PreToolUse", "value": "é "}
  261f2070:
    status: 2
    stderr: |
      é 
      é |é .ts.
  0e14d0d5:
    status: 0
    stderr: ""
    written:
      "logs/rm  ${HOME}😀\n.jsonl": |
        {"time": "2026-12-29T03:36:38Z", "event": "PreToolUse", "value": "rm  ${HOME}😀\n"}
  d2a65408:
    status: 2
    stderr: |
      rm  ${HOME}😀

      rm  ${HOME}😀
      |rm  ${HOME}😀
      .ts.
  123f538e:
    status: 0
    stderr: ""
    written:
      "logs/😀\"\"\"\"\n\\(1) .jsonl": |
        {"time": "2026-12-29T03:36:38Z", "event": "PreToolUse", "value": "😀\"\"\"\"\n\\(1) "}
  963bdaf6:
    status: 2
    stderr: |
      😀""""
      \(1) 
      😀""""
      \(1) |😀""""
      \(1) .ts.
  089455fc:
    status: 0
    stderr: ""
    written:
      logs/%s"""$&*/ .jsonl: |
        {"time": "2026-12-29T03:36:38Z", "event": "PreToolUse", "value": "%s\"\"\"$&*/ "}
  95acbfdb:
    status: 2
    stderr: |
      %s"""$&*/ 
      %s"""$&*/ |%s"""$&*/ .ts.
  119a0c60:
    status: 0
    stderr: ""
    written:
      "logs/\\\n%s #.jsonl": |
        {"time": "2026-12-29T03:36:39Z", "event": "PreToolUse", "value": "\\\n%s #"}
  222ce2aa:
    status: 2
    stderr: |
      \
      %s #
      \
      %s #|\
      %s #.ts.
a python script > reads missing, false and structured fields as text:
  bea06531:
    status: 2
    stderr: |
      No.
a python script > runs a required command in the payload's folder, and lets Claude stop the second time:
  c673867a:
    status: 2
    stderr: |+
      Not yet.

  2535647e:
    status: 0
    stderr: ""
  8a3b6ebb:
    status: 0
    stderr: ""
the languages answer alike, and as the conditions say:
  "14184418":
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        permissionDecision: allow
        permissionDecisionReason: \(1)😀a😀.
    stderr: ""
  "45877033":
    status: 0
    stderr: ""
  "65670409":
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: -n
    stderr: ""
  "74716388":
    status: 0
    answer:
      systemMessage: ${HOME}.
    stderr: ""
  8e993d60:
    status: 0
    stderr: ""
  bb677f44:
    status: 0
    stderr: ""
  b92c236a:
    status: 0
    stderr: ""
  045dfdb2:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: a
    stderr: ""
  40c95db7:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: a
    stderr: ""
  0eacaaad:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: a
    stderr: ""
  bb870602:
    status: 0
    stderr: ""
  c43731e7:
    status: 0
    stderr: ""
  707a92c3:
    status: 0
    stderr: ""
  393dd8ee:
    status: 0
    stderr: ""
  24b40492:
    status: 0
    stderr: ""
  e01aaf04:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        permissionDecision: allow
        permissionDecisionReason: " rm{0}😀."
    stderr: ""
  b287ae58:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        permissionDecision: allow
        permissionDecisionReason: " rm{0}😀."
    stderr: ""
  9493124d:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        permissionDecision: allow
        permissionDecisionReason: " rm{0}😀."
    stderr: ""
  8eac066b:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: -n
    stderr: ""
  ce4f579e:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: -n
    stderr: ""
  428b8403:
    status: 0
    stderr: ""
  694396b6:
    status: 0
    stderr: ""
  8cd0bf4e:
    status: 0
    stderr: ""
  b0f69b83:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: "arm\t\r"
    stderr: ""
  135e059a:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: "arm\t\r"
    stderr: ""
  2667af8a:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: "arm\t\r"
    stderr: ""
  13b75560:
    status: 0
    stderr: ""
  aba1599f:
    status: 0
    stderr: ""
  a29e0adf:
    status: 0
    stderr: ""
  e9d68c8a:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        permissionDecision: ask
        permissionDecisionReason: |-
          "
          .
    stderr: ""
  968316b4:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        permissionDecision: ask
        permissionDecisionReason: |-
          "
          .
    stderr: ""
  0aa0863a:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        permissionDecision: ask
        permissionDecisionReason: |-
          "
          .
    stderr: ""
  9bb9deb9:
    status: 0
    stderr: ""
  426cbcfb:
    status: 0
    stderr: ""
  4ce68645:
    status: 0
    stderr: ""
  2b9ec7f6:
    status: 0
    stderr: ""
  5b9f770a:
    status: 0
    stderr: ""
  dfb76276:
    status: 0
    stderr: ""
  ef866685:
    status: 0
    answer:
      systemMessage: rmrm.
    stderr: ""
  d0146690:
    status: 0
    answer:
      systemMessage: rmrm.
    stderr: ""
  ebe2c345:
    status: 0
    answer:
      systemMessage: rmrm.
    stderr: ""
  e9e04506:
    status: 0
    stderr: ""
  d1419633:
    status: 0
    stderr: ""
  2b0cfa99:
    status: 0
    stderr: ""
  e0e939fe:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        permissionDecision: ask
        permissionDecisionReason: "\r."
    stderr: ""
  28dec99d:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        permissionDecision: ask
        permissionDecisionReason: "\r."
    stderr: ""
  b5fa57f5:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        permissionDecision: ask
        permissionDecisionReason: "\r."
    stderr: ""
  aedd597a:
    status: 0
    stderr: ""
  6290289b:
    status: 0
    stderr: ""
  e59f6790:
    status: 0
    stderr: ""
  de995a96:
    status: 0
    answer:
      systemMessage: ${HOME}.
    stderr: ""
  9404d2e9:
    status: 0
    answer:
      systemMessage: ${HOME}.
    stderr: ""
  03fbc393:
    status: 0
    stderr: ""
  973fdc27:
    status: 0
    stderr: ""
  b7d2eaa1:
    status: 0
    stderr: ""
  14c6f53f:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        permissionDecision: allow
        permissionDecisionReason: \(1)😀a😀.
    stderr: ""
  1daaa4ab:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        permissionDecision: allow
        permissionDecisionReason: \(1)😀a😀.
    stderr: ""
  d408ec2d:
    status: 0
    stderr: ""
  e3b94c08:
    status: 0
    stderr: ""
  3361da5c:
    status: 0
    stderr: ""
  a6316b90:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: |
            */😀
    stderr: ""
  97829fa8:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: |
            */😀
    stderr: ""
  eb7e7ebf:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: |
            */😀
    stderr: ""
  2ae060cb:
    status: 0
    stderr: ""
  d4a2a501:
    status: 0
    stderr: ""
  "442201e1":
    status: 0
    stderr: ""
the uv form takes uv's temporary environment off the command's PATH:
  b72734af:
    status: 2
    stderr: |
      
      /usr/bin:/bin unset
without jq, bash fails open or closed as chosen, and never traps Claude:
  3b9863e1:
    status: 1
    stderr: |
      /tmp/hookline-folder/my project/hook.sh: line 8: jq: command not found
  2c3de1e9:
    status: 2
    stderr: |
      /tmp/hookline-folder/my project/hook.sh: line 14: jq: command not found
      Blocked, because the hook that checks this failed. Is jq installed?
  f7c68451:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PermissionRequest
        decision:
          behavior: deny
          message: Blocked, because the hook that checks this failed.
    stderr: |
      /tmp/hookline-folder/my project/hook.sh: line 14: jq: command not found
  aa406df4:
    status: 2
    stderr: |
      /tmp/hookline-folder/my project/hook.sh: line 14: jq: command not found
      Blocked, because the hook that checks this failed. Is jq installed?
  786283ec:
    status: 0
    stderr: ""
