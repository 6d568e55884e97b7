# Written by `npm run record:programs`: the test, a hash of what it asked, and the real answer.
does what the real Python does > Python calls Node, which calls Python:
  6b943737:
    exitCode: 0
    stdout: |
      b'1\n2\n'
    stderr: ""
does what the real Python does > a child that starts in a folder that is a file, or with a path for a name:
  743aa240:
    exitCode: 7
    stdout: |
      b'a\n'
      b'/bin/bash\n'
      é
       True
       0
      NotADirectoryError
    stderr: |
      to stderr
does what the real Python does > a database with a write-ahead log:
  d1bb79d6:
    exitCode: 0
    stdout: |
      [('Stop',)]
    stderr: ""
does what the real Python does > a file with a byte order mark and CRLF:
  d557a4cd:
    exitCode: 1
    stdout: |
      é
    stderr: ""
does what the real Python does > a guard reads its payload, prints JSON and exits 2:
  2140d9ad:
    exitCode: 2
    stdout: |
      {"command": "rm -rf b\u00fcild \u2713"} "rm -rf büild ✓"
    stderr: |
      Blocked: rm -rf büild ✓
does what the real Python does > a key error:
  b658c177:
    exitCode: 1
    stdout: ""
    stderr: "KeyError: 'params'"
does what the real Python does > a reader that stops early:
  d194b38f:
    exitCode: 0
    stdout: |
      a
      ['a\r\n', 'b\n']
    stderr: ""
does what the real Python does > a script on stdin:
  448399ec:
    exitCode: 0
    stdout: |
      ['-', 'one'] '' __main__
    stderr: ""
does what the real Python does > a script that reads its stdin around a child:
  557859df:
    exitCode: 0
    stdout: |
      {'tool_name': 'Bash', 'tool_input': {'command': 'rm -rf büild ✓'}}
    stderr: ""
does what the real Python does > a script's own names:
  "6227e601":
    exitCode: 0
    stdout: |
      /tmp/hookline-folder/.claude/hook.py __main__ ['.claude/hook.py'] /tmp/hookline-folder/.claude /tmp/hookline-folder /tmp/hookline-folder linux posix
      False utf-8 0
    stderr: ""
does what the real Python does > a syntax error:
  60014ec7:
    exitCode: 1
    stdout: ""
    stderr: "SyntaxError: expected ':'"
does what the real Python does > a umask:
  c331b0c5:
    exitCode: 0
    stdout: |
      63 ['0o100600', '0o40700']
      0027
    stderr: ""
does what the real Python does > an unknown option:
  db6f646a:
    exitCode: 2
    stdout: ""
    stderr: ""
does what the real Python does > argparse reads arguments and complains:
  f1565fc0:
    exitCode: 2
    stdout: ""
    stderr: |
      usage: hook.py [-h] [--chat]
      hook.py: error: unrecognized arguments: --unknown
does what the real Python does > asyncio runs tasks:
  a40ecbd0:
    exitCode: 2
    stdout: |
      0.01
      0.1
    stderr: ""
does what the real Python does > dates, hashes and warnings:
  52bcb75a:
    exitCode: 0
    stdout: |
      True 1970-01-02 00:00:00 UTC +0000 1577836800.0
      2020-01-01 00:00:00+00:00 2020-01-01 00:00:00
      ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb 0cc175b9c0f1b6a831c399e269772661 b'YQ==' Linux
      True True
    stderr: ""
does what the real Python does > dotenv inside try:
  319a65f4:
    exitCode: 0
    stdout: ""
    stderr: ""
does what the real Python does > endless recursion:
  cd0c69bb:
    exitCode: 0
    stdout: |
      caught
    stderr: ""
does what the real Python does > errors that scripts make themselves:
  30f9989f:
    exitCode: 1
    stdout: |
      FileNotFoundError(2, 'No such file or directory')
    stderr: "ValueError: last"
does what the real Python does > exit codes wrap, and exit and quit exist:
  e2244053:
    exitCode: 2
    stdout: ""
    stderr: ""
does what the real Python does > exit with text:
  d23f7b63:
    exitCode: 1
    stdout: |
      ['-c', 'a', '-b']
    stderr: |
      no
does what the real Python does > failed system calls:
  361fa009:
    exitCode: 0
    stdout: |
      FileNotFoundError(2, 'No such file or directory') [Errno 2] No such file or directory: 'no' True
      IsADirectoryError(21, 'Is a directory') [Errno 21] Is a directory: '.' False
      FileExistsError(17, 'File exists') [Errno 17] File exists: 'a' False
      NotADirectoryError(20, 'Not a directory') [Errno 20] Not a directory: 'a/b/c' False
      OSError(39, 'Directory not empty') [Errno 39] Directory not empty: 'a' False
      FileExistsError(17, 'File exists') [Errno 17] File exists: 'a/b' False
      FileNotFoundError(2, 'No such file or directory') [Errno 2] No such file or directory: 'no' True
    stderr: ""
does what the real Python does > files left open are flushed:
  90e11f3b:
    exitCode: 0
    stdout: kept
    stderr: ""
does what the real Python does > input, fileinput and raw stdin:
  b9174574:
    exitCode: 0
    stdout: |+
      > a
      ['b\n']
      c

    stderr: ""
does what the real Python does > less common modules of the standard library load and work:
  970a2a66:
    exitCode: 0
    stdout: |
      1 UTF-8 8 ~nobody-at-all True
      5.0 True
      True
      b'zip' ['stamp']
      0o40700 0o100600 True False
      1
      True \d
    stderr: ""
does what the real Python does > logging, dataclasses, atexit and sqlite:
  cd60a70d:
    exitCode: 0
    stdout: |
      [(1,)] {'a': 1}
      bye
    stderr: |
      INFO:root:Rule(name='a')
does what the real Python does > modules as programs:
  f249de85:
    exitCode: 0
    stdout: |
      {
          "tool_name": "Bash",
          "tool_input": {
              "command": "rm -rf b\u00fcild \u2713"
          }
      }
      1
    stderr: ""
does what the real Python does > os._exit flushes nothing:
  54ffb591:
    exitCode: 3
    stdout: ""
    stderr: ""
does what the real Python does > randomness holds across a subprocess:
  ae758a49:
    exitCode: 0
    stdout: |
      True
    stderr: ""
does what the real Python does > reading, writing and listing files:
  69d72594:
    exitCode: 0
    stdout: |
      ['one\n', 'two\n']
      ['logs/', 'logs/a', 'logs/a/x.log', 'logs/link', 'logs/z.log'] oNe
      tw /tmp/hookline-folder/logs/z.log
      0o100750 0o100644 6 False
      [('logs', ['link', 'z.log']), ('logs/a', ['x.log'])]
      b'bc' []
      ['hook.py'] 1
    stderr: ""
does what the real Python does > redirected streams:
  105839f8:
    exitCode: 0
    stdout: |
      hidden
      child
    stderr: ""
does what the real Python does > sibling imports, one of which shadows the library:
  51e048c9:
    exitCode: 0
    stdout: |
      RULES True
    stderr: ""
does what the real Python does > stdin is consumed:
  263407d1:
    exitCode: 1
    stdout: ""
    stderr: "json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)"
does what the real Python does > subprocess failures:
  12958ed7:
    exitCode: 0
    stdout: |
      FileNotFoundError [Errno 2] No such file or directory: './missing.sh'
      PermissionError [Errno 13] Permission denied: './hook.py'
      FileNotFoundError [Errno 2] No such file or directory: 'echo with spaces'
      ['sleep', '5']
    stderr: ""
does what the real Python does > subprocess starts children and captures their output:
  526ab541:
    exitCode: 1
    stdout: |
      inherited
      {"tool_name":"Bash","tool_input":{"command":"rm -rf büild ✓"}}
      CompletedProcess(args='echo out; echo err >&2; exit 3', returncode=3, stdout='out\n', stderr='err\n')
      b'ABC' (1, 'a')
      b'1\n/\ne\n'
      512 once  0
      ['2\n']
      b'42\n'
    stderr: "subprocess.CalledProcessError: Command '['false']' returned non-zero exit status 1."
does what the real Python does > the settings that choose an encoding:
  06d50b51:
    exitCode: 1
    stdout: |2
         a   s   c   i   i       s   t   r   i   c   t  \n   U   n   i
         c   o   d   e   D   e   c   o   d   e   E   r   r   o   r  \n
         1  \n   1  \n
      1
         a   s   c   i   i       r   e   p   l   a   c   e  \n   3  \n
         1  \n   1  \n   ?       ?  \n
      0
         c   p   1   2   5   2       s   t   r   i   c   t  \n   3  \n
         1  \n   1  \n
      1
         i   s   o   8   8   5   9   -   1       b   a   c   k   s   l
         a   s   h   r   e   p   l   a   c   e  \n   3  \n   1  \n   1
        \n 351       \   u   2   7   0   5  \n
      0
         u   t   f   -   8       s   t   r   i   c   t  \n   2  \n   1
        \n   1  \n 303 251     342 234 205  \n
      0
         u   t   f   -   8       s   t   r   i   c   t  \n   2  \n   1
        \n   1  \n 303 251     342 234 205  \n
      0
      1
         u   t   f   -   8       s   u   r   r   o   g   a   t   e   e
         s   c   a   p   e  \n   2  \n   1  \n   1  \n 303 251     342
       234 205  \n
      0
         a   s   c   i   i       s   u   r   r   o   g   a   t   e   e
         s   c   a   p   e  \n   3  \n   U   n   i   c   o   d   e   E
         n   c   o   d   e   E   r   r   o   r  \n   U   n   i   c   o
         d   e   E   n   c   o   d   e   E   r   r   o   r  \n
      1
         u   t   f   -   8       s   u   r   r   o   g   a   t   e   e
         s   c   a   p   e  \n   2  \n   1  \n   1  \n 303 251     342
       234 205  \n
      0
         a   s   c   i   i       s   u   r   r   o   g   a   t   e   e
         s   c   a   p   e  \n   3  \n   U   n   i   c   o   d   e   E
         n   c   o   d   e   E   r   r   o   r  \n   U   n   i   c   o
         d   e   E   n   c   o   d   e   E   r   r   o   r  \n
      1
      utf-8 surrogateescape
      63
      1
      1
      é ✅
      ascii surrogateescape
      0
      UnicodeEncodeError
      UnicodeEncodeError
    stderr: |
      ✅
