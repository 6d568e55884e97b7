# Written by `npm run record:programs`: the test, a hash of what it asked, and the real answer.
a rule's own tests pass through the engine > for random rules in bash, with the real interpreter's very answer:
  95d270af:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: "\n\r-n $(touch ran)$&rm -rf build"
    stderr: ""
  8985939f:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: "{0}$(touch ran)   "
    stderr: ""
  7b4ffd62:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: |
            */"""	a
          description: examplex
    stderr: ""
  e480ff43:
    status: 2
    stderr: |
      -n" .
  77e41c5e:
    status: 0
    stderr: ""
  97fcbf59:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: x	'
          description: é
    stderr: ""
  2f556674:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: "\r{0}"
    stderr: ""
  b0079fc9:
    status: 2
    stderr: |
      a日本 $(touch ran)	.
  51f45502:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        additionalContext: '".'
    stderr: ""
  f6fc3d28:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: "\r\t\\"
          description: "*/\"\"\"`touch ran`#rm\r"
    stderr: ""
  d683c753:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        additionalContext: |-
          ${HOME}*/😀
          .
    stderr: ""
  1d15601f:
    status: 0
    answer:
      terminalSequence: "\e]9;Claude Code:    .\a\a"
    stderr: ""
  cabfac89:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        additionalContext: $(touch ran).
    stderr: ""
  73093a95:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: |-
            'a😀
            `touch ran`rm -rf build
    stderr: ""
  7b2f1462:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: |-
            

            "#`touch ran`😀
    stderr: ""
  1f457926:
    status: 2
    stderr: |
      {0}日本.
  5c540e6d:
    status: 0
    answer:
      systemMessage: |-
        {0}
        rm a*/.
    stderr: ""
  641259dd:
    status: 0
    answer:
      terminalSequence: "\e]9;Claude Code: #.\a\a"
    stderr: ""
  85a35c4d:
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
  0aa080e5:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: rm -rf build*/rm-n\(1)
          description: "{0}"
    stderr: ""
  843ff66c:
    status: 2
    stderr: |
      "😀{0}`touch ran`a${HOME}.
a rule's own tests pass through the engine > for random rules in node, with the real interpreter's very answer:
  6ad50be6:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: "\n\r-n $(touch ran)$&rm -rf build"
    stderr: ""
  77e37a08:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: "{0}$(touch ran)   "
    stderr: ""
  86437bd0:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: |
            */"""	a
          description: examplex
    stderr: ""
  5b4c0517:
    status: 2
    stderr: |
      -n" .
  5285686a:
    status: 0
    stderr: ""
  937b9ec5:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: x	'
          description: é
    stderr: ""
  7ba7094b:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: "\r{0}"
    stderr: ""
  428a2d2b:
    status: 2
    stderr: |
      a日本 $(touch ran)	.
  2af66447:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        additionalContext: '".'
    stderr: ""
  c185baa6:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: "\r\t\\"
          description: "*/\"\"\"`touch ran`#rm\r"
    stderr: ""
  efa0cb3d:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        additionalContext: |-
          ${HOME}*/😀
          .
    stderr: ""
  9dfc1b19:
    status: 0
    answer:
      terminalSequence: "\e]9;Claude Code:    .\a\a"
    stderr: ""
  1f62fe64:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        additionalContext: $(touch ran).
    stderr: ""
  ac481d0a:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: |-
            'a😀
            `touch ran`rm -rf build
    stderr: ""
  e319585f:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: |-
            

            "#`touch ran`😀
    stderr: ""
  e1e89c1d:
    status: 2
    stderr: |
      {0}日本.
  9099a6d4:
    status: 0
    answer:
      systemMessage: |-
        {0}
        rm a*/.
    stderr: ""
  f058df9d:
    status: 0
    answer:
      terminalSequence: "\e]9;Claude Code: #.\a\a"
    stderr: ""
  788a9fab:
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
  3769e20a:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: rm -rf build*/rm-n\(1)
          description: "{0}"
    stderr: ""
  9fc3b7fd:
    status: 2
    stderr: |
      "😀{0}`touch ran`a${HOME}.
a rule's own tests pass through the engine > for random rules in python, with the real interpreter's very answer:
  85289d4a:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: "\n\r-n $(touch ran)$&rm -rf build"
    stderr: ""
  84c96934:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: "{0}$(touch ran)   "
    stderr: ""
  36347d66:
    status: 0
    answer:
      hookSpecificOutput:
        hookEventName: PreToolUse
        updatedInput:
          command: |
            */"""	a
          description: examplex
    stderr: ""
  4e06e764:
    status: 2
    stderr: |
      -n" .
