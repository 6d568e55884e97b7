# Written by `npm run record:programs`: the test, a hash of what it asked, and the real answer.
a rule's own tests pass through the engine > for random rules in bash, with the real interpreter's very answer:
  dbfac6a0:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: "\n\r-n $(touch ran)$&rm -rf build"
    stderr: ""
  4c68bfd2:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: "{0}$(touch ran)   "
    stderr: ""
  41c63322:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: |
            */"""	a
          description: examplex
    stderr: ""
  543d21fb:
    status: 2
    stderr: |
      -n" .
  1d44b9df:
    status: 0
    stderr: ""
  2d04b053:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: x	'
          description: é
    stderr: ""
  be714830:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: "\r{0}"
    stderr: ""
  d0a7b532:
    status: 2
    stderr: |
      a日本 $(touch ran)	.
  0d1ef7e6:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        additionalContext: '".'
    stderr: ""
  c2d1d1b8:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: "\r\t\\"
          description: "*/\"\"\"`touch ran`#rm\r"
    stderr: ""
  09963f94:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        additionalContext: |-
          ${HOME}*/😀
          .
    stderr: ""
  25f93ad2:
    status: 0
    answer:
      terminalSequence: "\e]9;Claude Code:    .\a\a"
    stderr: ""
  83a5c57a:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        additionalContext: $(touch ran).
    stderr: ""
  1d50c158:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: |-
            'a😀
            `touch ran`rm -rf build
    stderr: ""
  0956fab6:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: |-
            

            "#`touch ran`😀
    stderr: ""
  3e73d781:
    status: 2
    stderr: |
      {0}日本.
  77f227f2:
    status: 0
    answer:
      systemMessage: |-
        {0}
        rm a*/.
    stderr: ""
  dd23950d:
    status: 0
    answer:
      terminalSequence: "\e]9;Claude Code: #.\a\a"
    stderr: ""
  6f211413:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: "\"\r"
          description: |-
            {0}`touch ran`
            `touch ran`
    stderr: ""
  f69bac71:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: rm -rf build*/rm-n\(1)
          description: "{0}"
    stderr: ""
  cf638f9c:
    status: 2
    stderr: |
      "😀{0}`touch ran`a${HOME}.
a rule's own tests pass through the engine > for random rules in node, with the real interpreter's very answer:
  "12585e47":
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: "\n\r-n $(touch ran)$&rm -rf build"
    stderr: ""
  e662b308:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: "{0}$(touch ran)   "
    stderr: ""
  b074b95d:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: |
            */"""	a
          description: examplex
    stderr: ""
  98d4e22b:
    status: 2
    stderr: |
      -n" .
  22377aeb:
    status: 0
    stderr: ""
  3a536dcd:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: x	'
          description: é
    stderr: ""
  b815ce83:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: "\r{0}"
    stderr: ""
  2a86be27:
    status: 2
    stderr: |
      a日本 $(touch ran)	.
  506f6a17:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        additionalContext: '".'
    stderr: ""
  25007b91:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: "\r\t\\"
          description: "*/\"\"\"`touch ran`#rm\r"
    stderr: ""
  901d0da1:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        additionalContext: |-
          ${HOME}*/😀
          .
    stderr: ""
  ff2ee0a2:
    status: 0
    answer:
      terminalSequence: "\e]9;Claude Code:    .\a\a"
    stderr: ""
  3586808e:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        additionalContext: $(touch ran).
    stderr: ""
  765ccd21:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: |-
            'a😀
            `touch ran`rm -rf build
    stderr: ""
  67d8c014:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: |-
            

            "#`touch ran`😀
    stderr: ""
  041afec6:
    status: 2
    stderr: |
      {0}日本.
  e5cb3ba7:
    status: 0
    answer:
      systemMessage: |-
        {0}
        rm a*/.
    stderr: ""
  59518ac7:
    status: 0
    answer:
      terminalSequence: "\e]9;Claude Code: #.\a\a"
    stderr: ""
  c97eef2c:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: "\"\r"
          description: |-
            {0}`touch ran`
            `touch ran`
    stderr: ""
  3b1bd7bf:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: rm -rf build*/rm-n\(1)
          description: "{0}"
    stderr: ""
  5d3c6d07:
    status: 2
    stderr: |
      "😀{0}`touch ran`a${HOME}.
a rule's own tests pass through the engine > for random rules in python, with the real interpreter's very answer:
  fcefbefd:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: "\n\r-n $(touch ran)$&rm -rf build"
    stderr: ""
  f54dc5be:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: "{0}$(touch ran)   "
    stderr: ""
  64e222e6:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: |
            */"""	a
          description: examplex
    stderr: ""
  4d74198a:
    status: 2
    stderr: |
      -n" .
