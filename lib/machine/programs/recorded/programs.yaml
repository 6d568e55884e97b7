# Written by `npm run record:programs`: the test, a hash of what it asked, and the real answer.
awk > a program over several lines:
  "76713310":
    stdout: |
      a b
      1.5 1 1
      [exit 0]
    stderr: ""
awk > arrays and membership:
  "81994833":
    stdout: |
      a 4
      b 2
      y
      0
      n
      [exit 0]
    stderr: ""
awk > escaping text with gsub:
  3fcdd014:
    stdout: |
      a\"b\c
      a\\c
      a\nb\n[a]
      -a-b-c-
      [exit 0]
    stderr: ""
awk > fields and separators:
  a0bf5153:
    stdout: |
      3 a c b
      a x c
      5:a x c  y
      a x
      a-b--c
      b c
      bc
      b.c
      v
      [exit 0]
    stderr: ""
awk > files, commands and variables from outside:
  af22b6b7:
    stdout: |
      b 1 2 3
      1
      -1
      hi
      o
      2
      1 a	b
      2
      [exit 0]
    stderr: |
      e
      awk: cannot open nope (No such file or directory)
awk > functions and loops:
  b2193104:
    stdout: |
      120
      2 
      2
      4
      3
      [exit 0]
    stderr: ""
awk > operators, numbers and comparisons:
  3ec6088c:
    stdout: |
      0.333333 1024 1000000 2.14748e+09 1 -4 12 3 3 1 2.5 -3 4 1 1 0 1
      6 8 8
      y 0 [] 0
      [exit 0]
    stderr: ""
awk > printf's formats:
  3def92e3:
    stdout: |2
          a|b    |00042|ff|10|Ah|3.14|1.234500e+03|1e-05| 99.5%|ab|   7|+3|2147483647|2 4
        5
      [exit 0]
    stderr: ""
awk > ranges, next, exit and getline:
  c99d34ca:
    stdout: |
      2
      3
      4
      3
      4
      3 3
      1
      end
      3
      a
      b
      1 2 2
      3 4 4
      [exit 0]
    stderr: ""
awk > record separators, syntax errors and gawk's extensions:
  b17638c8:
    stdout: |
      1 b
      2 c
      a,b,1a
      2b
      2
      2
      2
      0
      [exit 0]
    stderr: |
      awk: line 2: missing } near end of file
      awk: line 2: function gensub never defined
      awk: line 1: syntax error at or near ,
awk > string functions:
  e1ff1827:
    stdout: |
      11 world he ell 7 HELLO WORLD 5 5 3
      3  w 3
      2 hell[o] w[o]rld
      he&o world
      2
      [exit 0]
    stderr: ""
awk > the order of an array's keys:
  31a83cdc:
    stdout: |
      x c q1 Read b q2 foo.ts 12 alpha a Edit zed y 7 q3 Bash 35214[exit 0]
    stderr: ""
awk > which regex syntax mawk knows:
  0aba3675:
    stdout: |
      4
      7
      9
      [exit 0]
    stderr: ""
files > an empty path, given to each program:
  71c466f2:
    stdout: |
      1
      mkdir -p 1
      touch 1
      rm -rf 0
      rm 1
      cat 1
      ls 2
      grep a 2
      jq . 2
      realpath 1
      stat 1
      chmod +x 1
      wc -l 1
      sed p 2
      find 1
      head 1
      tail 1
      [exit 0]
    stderr: |
      mv: cannot move 'f' to 'g/': Not a directory
      mkdir: cannot create directory ‘’: No such file or directory
      touch: cannot touch '': No such file or directory
      rm: cannot remove '': No such file or directory
      cat: '': No such file or directory
      ls: cannot access '': No such file or directory
      grep: : No such file or directory
      jq: error: Could not open file : No such file or directory
      realpath: '': No such file or directory
      stat: cannot statx '': No such file or directory
      chmod: cannot access '': No such file or directory
      wc: invalid zero-length file name
      sed: can't read : No such file or directory
      find: ‘’: No such file or directory
      head: cannot open '' for reading: No such file or directory
      tail: cannot open '' for reading: No such file or directory
files > basename and dirname:
  f1c8cb97:
    stdout: |
      b.ts
      a
      a
      /
      /
      /

      .
      a
      .
      .
      .
      b
      a
      a
      /
      a
      .ts
      a
      b
      -x
      a
      c
      1
      1
      1
      [exit 0]
    stderr: |
      basename: missing operand
      Try 'basename --help' for more information.
      basename: extra operand ‘c’
      Try 'basename --help' for more information.
      dirname: missing operand
      Try 'dirname --help' for more information.
files > chmod, ln, truncate and stat:
  c15dee21:
    stdout: |
      755 -rwxr-xr-x
      644 -rw-r--r--
      700 -rwx------
      444 -r--r--r--
      644 -rw-r--r--
      644 -rw-r--r--
      644 -rw-r--r--
      604 -rw----r--
      1
      1
      d
      f
      1
      ../f
      5 f regular file
      symbolic link
      directory
      5
      [exit 0]
    stderr: |
      chmod: invalid mode: ‘q’
      Try 'chmod --help' for more information.
      chmod: cannot access 'nope': No such file or directory
      ln: failed to create symbolic link 'l': File exists
files > cp, mv and install:
  060d501b:
    stdout: |
      1
      1
      1
      1
      renamed 'b' -> 'z'
      1
      1
      1
      ./a 755
      ./d/a 755
      ./d/b 755
      ./d/c 644
      ./e/a 755
      ./e/b 755
      ./g/a 755
      ./g/b 755
      ./h/a 755
      ./h/b 755
      ./hook.sh 644
      ./i/j 600
      ./z 755
      [exit 0]
    stderr: |
      cp: -r not specified; omitting directory 'd'
      cp: cannot stat 'nope': No such file or directory
      cp: 'a' and 'a' are the same file
      mv: cannot stat 'nope': No such file or directory
      mv: target 'no': No such file or directory
      cp: cannot create regular file 'no/': Not a directory
files > find's tests and actions:
  2c279481:
    stdout: |
      s s/B.md s/a.ts s/e s/n s/n/c.ts s/n/x 
      s/B.md s/a.ts 
      s/a.ts 
      s/B.md s/n/c.ts 
      s/B.md s/a.ts 
      s/B.md s/a.ts 
      s/B.md s/e s/n/c.ts s/n/x 
      s/B.md 
      s/a.ts s/n/c.ts 
      s/n/c.ts s/n/x 
      s/a.ts s/n/c.ts 
      s/a.ts s/n/c.ts 
      a.ts c.ts 
      1 s/a.ts 
      a.ts s a.ts 2 
      s/a.ts 

      s/B.md 
      1
      1
      1
      [exit 0]
    stderr: |
      find: ‘nope’: No such file or directory
      find: missing argument to `-name'
      find: paths must precede expression: `b'
files > ls, file times and fallbacks for BSD stat:
  321698ac:
    at: 2026-12-29T02:55:37.728Z
    stdout: |
      B
      a
      d
      hook.sh
      .
      ..
      .h
      B
      a
      d
      hook.sh
      e
      f
      a
      d
      a

      d:
      e
      f
      B
      a
      a
      B
      B
      a
      d/
      hook.sh
      d:
      e
      f

      d/e:
      a
      2
      0
      1577836800 2020-01-01 00:00:00.000000000 +0000
      2021-01-01
      -rw-r--r-- 1 0 Jan  1  2020 a
      2	.h
      2
      1577836800
      [exit 0]
    stderr: |
      ls: cannot access 'nope': No such file or directory
files > mkdir, rmdir and rm:
  bdc9fdbb:
    stdout: |
      1
      1
      1
      700
      1
      1
      1
      0
      removed directory 'm'
      1
      1
      1
      f
      hook.sh
      [exit 0]
    stderr: |
      mkdir: cannot create directory ‘a’: File exists
      mkdir: cannot create directory ‘x/y’: No such file or directory
      mkdir: cannot create directory ‘f’: Not a directory
      rmdir: failed to remove 'a': Directory not empty
      rm: cannot remove 'm': Is a directory
      rm: cannot remove 'nope': No such file or directory
      rm: refusing to remove '.' or '..' directory: skipping '.'
      rm: missing operand
      Try 'rm --help' for more information.
      touch: cannot touch 'no/f': No such file or directory
files > mktemp:
  3d0b92b0:
    stdout: |
      8
      600
      11
      1
      41
      1
      /tmp/ho
      [exit 0]
    stderr: |
      mktemp: too few X's in template ‘a’
      mktemp: failed to create file via template ‘no/XXX’: No such file or directory
files > realpath and readlink on links and missing paths:
  92258f8e:
    stdout: |
      /tmp/hookline-folder/project/a/b
      0
      /tmp/hookline-folder/project/a
      0
      /tmp/hookline-folder/project/new
      0
      1
      /tmp/hookline-folder/project/nope
      0
      1
      1
      /tmp/hookline-folder/project/a/b
      0
      /tmp/hookline-folder/project/a
      0
      1
      1
      1
      1
      1
      /tmp/hookline-folder/project/a/b
      0
      /tmp/hookline-folder/project/a
      0
      /tmp/hookline-folder/project/new
      0
      /tmp/hookline-folder/project/no/new
      0
      /tmp/hookline-folder/project/nope
      0
      /tmp/hookline-folder/project/a/f/x
      0
      1
      /tmp/hookline-folder/project/l
      0
      /tmp/hookline-folder/project
      0
      /tmp/hookline-folder/project/new
      0
      /tmp/hookline-folder/project/no/new
      0
      /tmp/hookline-folder/project/dead
      0
      1
      1
      /tmp/hookline-folder/project/a/b
      0
      /tmp/hookline-folder/project/a
      0
      /tmp/hookline-folder/project/new
      0
      1
      /tmp/hookline-folder/project/nope
      0
      1
      1
      /tmp/hookline-folder/project/a/b
      0
      /tmp/hookline-folder/project/a
      0
      1
      1
      1
      1
      1
      /tmp/hookline-folder/project/a/b
      0
      /tmp/hookline-folder/project/a
      0
      /tmp/hookline-folder/project/new
      0
      /tmp/hookline-folder/project/no/new
      0
      /tmp/hookline-folder/project/nope
      0
      /tmp/hookline-folder/project/a/f/x
      0
      1
      a/b
      0
      1
      1
      1
      nope
      0
      1
      1
      ../f
      ../..
      f
      /tmp/hookline-folder/project
      [exit 0]
    stderr: ""
grep > Perl groups in an extended pattern:
  52ed4b33:
    stdout: |
      1
      :rm
      [exit 0]
    stderr: |
      grep: warning: ? at start of expression
      grep: warning: ? at start of expression
grep > Perl syntax, valid and not:
  0fea1ef3:
    stdout: |
      a/B.ts
      "file_path"\s*:\s*"\K[^"]+ 0
      12
      (?<="n":)\d+ 0
      B.ts
      (?i)b\.TS 0
      (?<=\s*)x 2
      12
      \d++ 0
      file_path"
      ts"
      n"
      (?>\w+)" 0
      .ts
      \Q.ts\E 0
      B
      [[:upper:]] 0
      {
      \A. 0
      }
      .\z 0
      "file_path"
      "a/B.ts"
      "n"
      ".*?" 0
      (?P<q>").\1?x 1
      ( 2
      ) 2
      [a 2
      * 2
      B
      \x42 0
      file_path
      a
      B.ts
      n
      12
      [\w.-]+ 0
      [\w-.] 2
       
       
      \h 0
      {"f
      {"f 0
      /
      \/ 0
      :
      :
      \: 0
      a
      a
      (a|a/B) 0
      n
      \bn\b 0
      "n"
      (")n\1 0
      :12}
      [^\s"]+$ 0
      [exit 0]
    stderr: ""
grep > Unicode, carriage returns and tabs:
  1d175b82:
    stdout: |
      É
      é
      🎉
      1
      1:é
      0
      0
      1
      [exit 0]
    stderr: ""
grep > a missing pattern file:
  566f2a07:
    stdout: |
      grep: missing.txt: No such file or directory
      2
      [exit 0]
    stderr: ""
grep > basic syntax, valid and not:
  8dcc6288:
    stdout: |
      a+
      a+ 0
      aa
      a\+ 0
      b|c
      b|c 0
      b
      c
      b\|c 0
      (d)
      (d) 0
      aa
      \(a\)\1 0
      *e
      *e 0
      ^*a 1
      *e
      \(*e\) 0
       ^f$ 
       ^f$  0
      aa
      a\{2\} 0
      {2}
      {2} 0
      a\{ 2
      \(a 2
      a\) 2
      a+
      a\?+ 0
      a
      \(^a\) 0
      }
      }$\|zz 0
      aa
      a** 0
      [exit 0]
    stderr: ""
grep > binary input and NUL separators:
  af3621c7:
    stdout: |
      1
      0000000   a  \n   b  \0
      0000004
      0000000   a  \n   b  \0
      0000004
      1
      [exit 0]
    stderr: |
      grep: (standard input): binary file matches
grep > context, line numbers and a limit:
  e97bea73:
    stdout: |
      4-4
      5:5
      6-6
      7:7
      8-8
      --
      14-14
      15:15
      16-16
      1
      2
      --
      10
      11
      7
      8
      9
      4
      5
      6
      1:1
      3:3
      1
      --
      3
      [exit 0]
    stderr: ""
grep > extended syntax, valid and not:
  ddeb2280:
    stdout: |
      d
      \d+ 0
      d
      [\d] 0
      a|b
      a|ab|a\|b 0
      x{ 1
      (y 2
      y)
      y) 0
      r
      r
      *r 0
      r
      r
      +r 0
      (?i)rm 1
      (?:rm) 1
      r(?=m) 1
      a
      (|a) 0
      a
      a||z 0
      12
      [0-9]{,2} 0
      1{2,1} 2
      12
      [[:digit:]]+ 0
      [:digit:] 2
      [z-a] 2
      [a-z-9] 2
      [ 2
      [] 2
      x
      []x] 0
      rm -rf a|b {
      } (y) 12 d+
      [^]x]+ 0
      \ 2
      -rf
      \-rf 0
      \/ 1
      ^* 0
      () 0
      f$ 1
      rm -
      rf a
      b {
      12 d
      \w+\s\S 0
      -
      [\w-]+ 0
      [\w-.] 2
      [[:foo:]] 2
      rm -rf
      .*?f 0
      rm
      rf
      \<r. 0
      m
      f
      a
      b
      x
      y
      2
      d
      .\> 0
      \Br 1
      (r)\2 2
      [exit 0]
    stderr: ""
grep > nested repeats on a long line:
  34025b11:
    stdout: |
      0
      [exit 1]
    stderr: ""
grep > patterns from a file, and empty ones:
  8f472a9c:
    stdout: |
      a
      c
      x
      1
      b
      0
      a
      [exit 0]
    stderr: ""
grep > patterns from real guards:
  58d2f25d:
    stdout: |
      1
      ^\s*(sudo\s+)?rm\s+(-[a-zA-Z]*[rf][a-zA-Z]*\s+)+ 0
      0
      (^|[;&|]\s*)rm\b 1
      1
      rm\s+-rf\s+(/|~|\$HOME)(\s|$) 0
      1
      [\"'] 0
      0
      :\(\)\{.*\};: 1
      0
      :(){ :|:& };: 1
      0
      >\s*/dev/sd[a-z] 1
      1
      a{1 0
      0
      a{x} 1
      1
      \$\{ 0
      0
      ${HOME} 1
      $( 2
      0
      \$\( 1
      0
      curl.*|.*sh 1
      0
      [A-Za-z0-9+/=_-]{20,} 1
      1
      [a-zA-Z0-9_\-]{2} 0
      1
      [a-z\-_] 0
      1
      [\.-\/] 0
      1
      [+--] 0
      1
      [%-] 0
      0
      \x27 1
      0
      \n 1
      1
      (*a) 0
      1
      a|*b 0
      1
      ^+ 0
      1
      [[:space:]-] 0
      [[:alnum:]_-.] 2
      [[:alpha:]-z] 2
      1
      [--] 0
      \1 2
      1
      a{,} 0
      a{} 2
      1
      [[a] 0
      1
      [[.-.]] 0
      [exit 0]
    stderr: ""
grep > patterns taken for options, and other misuse:
  bebbca1f:
    stdout: |
      2
      2
      2
      2
      x
      x
      [exit 1]
    stderr: |
      grep: option requires an argument -- 'f'
      Usage: grep [OPTION]... PATTERNS [FILE]...
      Try 'grep --help' for more information.
      grep: unrecognized option '--no-verify'
      Usage: grep [OPTION]... PATTERNS [FILE]...
      Try 'grep --help' for more information.
      Usage: grep [OPTION]... PATTERNS [FILE]...
      Try 'grep --help' for more information.
      grep: conflicting matchers specified
grep > recursion with includes and excludes:
  026a4a10:
    stdout: |
      s/c.md:T
      s/d/a.ts:T
      s/c.md
      s/d/a.ts
      c.md:T
      d/a.ts:T
      n/b.ts:T
      ./c.md:1
      ./d/a.ts:1
      ./n/b.ts:1
      2
      T
      [exit 0]
    stderr: |
      grep: d: Is a directory
grep > several files, and missing ones:
  905c046b:
    stdout: |
      x:a
      a
      x:a
      x:1
      y:0
      x
      y
      0
      0
      x:a
      2
      [exit 0]
    stderr: |
      grep: nope: No such file or directory
      grep: nope: No such file or directory
grep > stopping early under pipefail:
  d6f5b598:
    stdout: |
      141
      1
      141
      0
      y
      y
      [exit 141]
    stderr: ""
grep > the longest alternative wins:
  d78a8469:
    stdout: |
      abc
      abcd
      .tsx
      aX
      [exit 0]
    stderr: ""
grep > whole words and whole lines:
  58fd6a65:
    stdout: |
      1:foo bar
      4:-foo-
      rm -rf
      a
      1
      [exit 0]
    stderr: ""
jq > arguments, variables and null input:
  d734eec5:
    stdout: |
      1
      {"too["1",{"c":2},{"a":"1","b":{"c":2}}]
      [1,"a"]
      2
      2
      2
      2
      [1,2,3]
      [1]
      [exit 0]
    stderr: |
      jq: invalid JSON text passed to --argjson
      Use jq --help for help with command-line options,
      or see the jq manpage, or online docs  at https://stedolan.github.io/jq
      jq: --arg takes two parameters (e.g. --arg varname value)
      Use jq --help for help with command-line options,
      or see the jq manpage, or online docs  at https://stedolan.github.io/jq
      jq: Unknown option --nope
      Use jq --help for help with command-line options,
      or see the jq manpage, or online docs  at https://stedolan.github.io/jq
      jq: Bad JSON in --rawfile a nope: Could not open nope: No such file or directory
jq > builtins that changed after jq 1.6:
  378de2b7:
    stdout: |
      null
      null
      "bc"
      "ab"
      "abc"
      [["a","b"]]
      1
      [1]
      5
      0
      [exit 0]
    stderr: |
      jq: error (at <unknown>): a
jq > dates and the environment:
  40c6eed2:
    stdout: |
      1709288430
      [2024,2,1,10,20,30,5,60]
      1709288430
      2023-11-14T22:13:20Z
      Tue Nov 14 22:13 UTC
      22:13:20
      5
      10
      é b
      é b
      [exit 0]
    stderr: |
      jq: error (at <unknown>): date "2024-03-01T10:20:30.123Z" does not match format "%Y-%m-%dT%H:%M:%SZ"
jq > invalid JSON and errors:
  a6001ddd:
    stdout: |
      4
      {"a":1}
      4
      4
      4
      4
      2
      0
      5
      4
      [exit 0]
    stderr: |
      parse error: Invalid literal at line 1, column 4
      parse error: Unfinished JSON term at EOF at line 2, column 0
      parse error: Invalid string: control characters from U+0000 through U+001F must be escaped at line 2, column 2
      parse error: Invalid numeric literal at line 2, column 0
      parse error: Invalid numeric literal at line 2, column 0
      jq: error (at <stdin>:1): x
      jq: error (at <stdin>:1): Invalid numeric literal at line 2, column 0
      parse error: Invalid numeric literal at line 2, column 0
jq > modules, NUL, a byte order mark and long input:
  473d3df9:
    stdout: |
      7
      0000000   a  \0   b  \n
      0000004
      "x"
      1
      200010000
      1
      [exit 0]
    stderr: |
      ["DEBUG:","x"]
jq > output options and input files:
  05c6c4b0:
    stdout: " x\ 

      12{

      \t\"a\": \" x \",

      \t\"b\": [

      \t\t1,

      \t\t2

      \t]

      }

      {

      \ \"a\": \" x \",

      \ \"b\": [

      \  1,

      \  2

      \ ]

      }

      2

      [1,2]

      2

      null

      1

      f

      [[\"a\"],\" x \"]

      [[\"b\",0],1]

      [[\"b\",1],2]

      [[\"b\",1]]

      [[\"b\"]]

      2

      \e[0;32m\" x \"\e[0m

      [exit 0]\n"
    stderr: |
      jq: error: Could not open file nope: No such file or directory
perl > arguments, input and time:
  53842ca5:
    stdout: |
      bé
      3
      a
      b

      14
      10
      [exit 0]
    stderr: ""
perl > expressions:
  7ce56234:
    stdout: |
      6
      3
      2.5
      0.333333333333333
      2

      0.3
      2
      y
      1

      3
      002.2 a 3%
      b
      9

      [exit 0]
    stderr: ""
perl > filters:
  81e57ee0:
    stdout: |
      b 3 4
       0
      12
      3
       0
      1,2
      3,4

       0
       2
      4
      5
      1
       0
      3.75
       0
      A 0
      201 0
      b 3 4
       0
       255
      c3
      [exit 0]
    stderr: |
      a 12
      b 3 4
      no
perl > in place of timeout:
  8f63e2ab:
    stdout: |
      a
      3
      142
      [exit 0]
    stderr: ""
perl > substitutions:
  fcd55d72:
    stdout: "rm -rf a/b \"c\" é \e[1mabcabc rm -rf  a/b \"c\" é\e[1mabcabc> rm -rf  a/b \"c\" é\ 

      > \e[1mabcabc

      rm -rf  a/b \"c\" é ;

      \e[1mabcabc;

      rm -rf  a/b \"c\" é\ 

      \e[1mabcabc

      rm -rf  a\\b \"c\" é\ 

      \e[1mabcabc

      rm -rf  a/b \\\"c\\\" é \\n\e[1mabcabc\\nrm -rf  a/b \"c\" é\ 

      abcabc

      -r-m- ---r-f- - -a-/-b- -\"-c-\"- -�-�- -

      --\e-[-1-m-a-b-c-a-b-c-

      -ls -rf  a/b \"c\" é\ 

      \e[1mabcabc

      rm -rf  <a/b \"c>\" é\ 

      \e[1m<abc>abc

      rm -rf  a/b \"c\" ??\ 

      \e[1mabcabc

      rm   a/b \"c\" é\ 

      \e[1mabcabc

      rm -rf  a/b \"c\" é\ 

      \e[1mazcabc

      rm -rf  a|b \"c\" é\ 

      \e[1mabcabc

      RM -RF  A/B \"C\" é\ 

      \e[1MABCABC

      rm -rf  a/b \"c\" é\ 

      2: \e[1mabcabc

      [exit 0]\n"
    stderr: ""
perl > whole files and in place:
  bb3f730c:
    stdout: |
      a

      d

      > a
      > 
      > /* b
      > c */d

      a;
      ;
      /* b;
      c */d;
      ;
      a

      /* b
      c */d
      a\n\n/* b\nc */d\n
      b

      /* b
      c */d
      a

      /* b
      c */d
      b
      /* b
      c */d
      0
      [exit 0]
    stderr: |
      Can't open missing: No such file or directory.
processes > a job while it runs, and after:
  6368280f:
    stdout: |
      0
      1
      [exit 0]
    stderr: ""
processes > pgrep -f finds the shell that runs it:
  36e4b1b5:
    stdout: |
      0
      [exit 0]
    stderr: ""
processes > the script's own processes:
  e890c784:
    stdout: |
      inner.sh
      /bin/bash ./inner.sh
      dash
      parent
      PID TTY TIME CMD
      [exit 0]
    stderr: ""
sed > addresses, branches and the hold space:
  810d3b7d:
    stdout: |
      1|3|4|5| 0 2d
      1|2|3|4| 0 $d
      2|3|4| 0 2,4!d
      1|5| 0 /2/,/4/d
      1|4|5| 0 /2/,+1d
      1|3|5| 0 0~2d
      1|3|4| 0 2~3d
      2|3|4|5| 0 0,/1/d
       0 1,/1/d
      1|2|3|5| 0 4,2d
      1|2| 0 2q
      1| 0 2Q
      1|2|3| 5 3q5
      1|3|5| 0 n;d
      1+2|3+4|5| 0 N;s/\n/+/
      1|2|3|4|5| 0 $!N;P;D
      5|4|3|2|1| 0 1!G;h;$!d
      ,1,2,3,4,5| 0 H;$!d;x;s/\n/,/g
      1|2|x|3|4|5| 0 2a x
      1|  y|2|3|4|5| 0 2i\  y
      1|z|4|5| 0 2,3c z
      1|2|3|4|5| 0 $a\
      1|x|3|4|5| 0 1{n;s/./x/}
         1|   2|   3|   4|   5| 0 :a;s/^.\{1,3\}$/ &/;ta
      y|2|3|4|5| 0 s/1/x/;T;s/x/y/
      1|5| 0 2,~4d
      |1|2|3|4| 0 x
      1||3|4|5| 0 2z
      2|4|5| 0 1d;3d
      1|2| 0 /3/,$d
      1|2|3|4|5| 0 # c
      [exit 0]
    stderr: ""
sed > basic patterns and addresses with -n:
  dafb9631:
    stdout: |
      rm -rf
      0 s/.*"command": *"\([^"]*\)".*/\1/p
      rm -rf", "a": "b
      0 s/.*"command"[[:space:]]*:[[:space:]]*"\(.*\)".*/\1/p
      {"command": "rm -rf", "a": "b"}
      0 /rm/p
      {"command": "rm -rf", "a": "b"}
      0 /RM/Ip
      {"command": "rm -rf", "a": "b"}
      0 \,rm,p
      {"command": "X -rf", "a": "b"}
      0 /rm/s//X/p
      {"command": "rm -rf", "a": "b"}
      0 /x/!p
      {"co_and": "r_ -rf", "a": "b"}
      0 s/m\+/_/gp
      0 s/[][\.*^$/]/\\&/gp
      {"co__and": "__ -_f", "a": "b"}
      0 s/r\|m/_/gp
      1
      0 =
      {"command": "rm -rf", "a": "b"}
      {"command": "rm -rf", "a": "b"}
      0 /a/{p;p}
      1 /a/{p
      1 p}
      4 bx
      [exit 0]
    stderr: ""
sed > byte escapes, the version and alternatives:
  f0f71982:
    stdout: |
      0000000 303 251  \n
      0000003
      1
      [a|bcd|]
      X|b
      [exit 0]
    stderr: ""
sed > editing in place, and several files:
  732e1d5d:
    stdout: |
      x1
      x2
      1
      x2
      x1
      x2
      x1
      x1
      2
      2
      x1
      x1
      x2
      x1
      0 a
      [exit 0]
    stderr: |
      sed: can't read nope: No such file or directory
      sed: can't read s/x/y/: No such file or directory
sed > extended substitutions, valid and not:
  c2938a12:
    stdout: |
      [a]/b.c [ab] "q" \x 12
      0 s/(a|ab)/[\1]/g
      a/b.c ab "q" \x 12
      0 s/\d/X/
      a_b.c ab "q" \x 12
      0 s/[/]/_/
      a|b.c ab "q" \x 12
      0 s|/|\||
      #/b.c ab "q" \x 12
      0 s#a#\##
      a/
      .c ab "q" \x 12
      0 s/b/\n/
      a/b.c ab "q" \x 12
      0 s/./\U&/2
      a/b.Ab C! "q" \x 12
      0 s/(\w+) (\w+)/\u\2 \U\1\E!/
      &a/b.c ab "q" \x 12
      0 s/a/\&&/
      -a-/-b-.-c- -a-b- -"-q-"- -\- -1-2-
      0 s/x*/-/g
      a/b.c ab "q" \\x 12
      0 s/\\/\\\\/g
      x/b.c xb "q" \x 12
      0 s/A/x/Ig
      a/b.c bb "q" \x 12
      0 s/a/b/2g
      1 s/a/\2/
      1 s/(a/b/
      1 s/a/b
      1 s/a/b/x
      1 s/a/b/c/
      a/b.c ab 'q' \x 12
      0 s/\x22/\x27/g
      a/b.c	ab	"q"	\x	12
      0 s/[\t ]+/\t/g
      x "q" \x 12
      0 s/.*?b/x/
      1 s/(?:a)/x/
      1 s/a{2/x/
      1 s/{/x/
      x/y.z xy "q" \x 12
      0 y/abc/xyz/
      1 y/a/xy/
      1 k
      > a/b.c ab "q" \x 12 <
      0 s/^/> /;s/$/ </
      a/b.c W "q" \x 12
      0 s/\bab\b/W/
      q
      0 s/[^"]*"([^"]*)".*/\1/
      <a>/b.c ab "q" \x 12
      0 s/(x)|(a)/<\1\2>/
      a/b.c ab \"q\" \\x 12
      0 s/[\\"]/\\&/g
      _/b.c _b "q" \x 12
      0 s/[]a]/_/g
      a/b.c ab "q" \x 12
      0 s/[\]]/_/
      1 s/a)/x/
      [exit 0]
    stderr: ""
sed > one-liners for frontmatter, blank lines and colours:
  f10c4fba:
    stdout: |
      a: 1
      a


      b
      >a
      >b
      r
      <é><🎉>
      [exit 0]
    stderr: ""
sed > unfinished lines, NUL separators and inserted text:
  4734a29e:
    stdout: |
      a
      a
      b
      ba
      x
      a,b,0000000   a  \n
      0000002
      a
      two
      one
      two
      a
      [exit 0]
    stderr: ""
text > cat, tac, rev, nl and fold:
  ad23a908:
    stdout: "     1\ta

      \     2\t

      \     3\t

      \     4\t\tb é\r

      \     1\ta


      \     2\t\tb é\r

      a$

      $

      $

      ^Ib M-CM-)^M$

      a



      \tb é\r

      x

      a



      \tb é\r

      1

      \tb é\r



      a

      🎉éa

      \     1\ta

      \      \ 

      \      \ 

      \     2\t\tb é\r

      \ 1:a

      \ 2:

      \ 3:

      \ 4:\tb é\r

      aaa\ 

      bbb\ 

      ccc

      abcd

      ef

      [exit 0]\n"
    stderr: |
      cat: nope: No such file or directory
      cat: .: Is a directory
text > checksums, base64 and od:
  401b8976:
    stdout: |
      da89770dab7dcab843f2ce109bb879ca  -
      31db9994df40cb599f6436beb46ff4d9c2249e24  -
      4becb4afc4bbb0706eb8df24e32b8924925961ef48a2ac0e4a95cd7da10e97a5  -
      bd257597a6e59f5ffa3be1ef76ba1d288ddf45d6573986ff6ea97076311cc4120af8919e42effdda331e877ef5d6ce58b34c930114edc383d65e2e5168263f25  -
      31db9994df40cb599f6436beb46ff4d9c2249e24  -
      4becb4afc4bbb0706eb8df24e32b8924925961ef48a2ac0e4a95cd7da10e97a5  -
      2398169153 81
      MQoyCjMKNAo1CjYKNwo4CjkKMTAKMTEKMTIKMTMKMTQKMTUKMTYKMTcKMTgKMTkKMjAKMjEKMjIK
      MjMKMjQKMjUKMjYKMjcKMjgKMjkKMzAK
      MQoyCjMKNAo1CjYKNwo4CjkKMTAKMTEKMTIKMTMKMTQKMTUKMTYKMTcKMTgKMTkKMjAKMjEKMjIKMjMKMjQKMjUKMjYKMjcKMjgKMjkKMzAK0000000   1  \n   2  \n   3  \n   4  \n   5  \n   6  \n   7  \n   8  \n
      0000020   9  \n   1   0  \n   1   1  \n   1   2  \n   1   3  \n   1   4
      0000040  \n   1   5  \n   1   6  \n   1   7  \n   1   8  \n   1   9  \n
      0000060   2   0  \n   2   1  \n   2   2  \n   2   3  \n   2   4  \n   2
      0000100   5  \n   2   6  \n   2   7  \n   2   8  \n   2   9  \n   3   0
      0000120  \n
      0000121
       31 0a 32 0a 33 0a 34 0a 35 0a 36 0a 37 0a 38 0a
       39 0a 31 30 0a 31 31 0a 31 32 0a 31 33 0a 31 34
       0a 31 35 0a 31 36 0a 31 37 0a 31 38 0a 31 39 0a
       32 30 0a 32 31 0a 32 32 0a 32 33 0a 32 34 0a 32
       35 0a 32 36 0a 32 37 0a 32 38 0a 32 39 0a 33 30
       0a
      0000000 005061 005062 005063 005064 005065 005066 005067 005070
      0000020 005071 030061 030412 005061 031061 030412 005063 032061
      0000040 030412 005065 033061 030412 005067 034061 030412 005071
      0000060 030062 031012 005061 031062 031012 005063 032062 031012
      0000100 005065 033062 031012 005067 034062 031012 005071 030063
      0000120 000012
      0000121
        171051569
         49   10   50   10   51   10   52   10   53   10   54   10   55   10   56   10
         57   10   49   48   10   49   49   10   49   50   10   49   51   10   49   52
         10   49   53   10   49   54   10   49   55   10   49   56   10   49   57   10
         50   48   10   50   49   10   50   50   10   50   51   10   50   52   10   50
         53   10   50   54   10   50   55   10   50   56   10   50   57   10   51   48
         10
      87428fc522803d31065e7bce3cf03fe475096631e5e07bbd7a0fde60c4cf25c7  f
      f: OK
      hihi1
      1
       00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00
      *
      [exit 0]
    stderr: |
      base64: invalid input
      base64: invalid input
text > cut:
  c059ddf7:
    stdout: |
      b:d
      b:c
      a:c
      ab
      hé
      b
      a - b
      1
      1
      ab
      [exit 0]
    stderr: |
      cut: the delimiter must be a single character
      Try 'cut --help' for more information.
      cut: fields are numbered from 1
      Try 'cut --help' for more information.
text > cut on line breaks, and a time in milliseconds:
  3ec9b6da:
    at: 2026-12-29T02:55:36.780Z
    stdout: |
      b
      55840
      [exit 0]
    stderr: ""
text > date's formats and time zones:
  77e9e7d8:
    at: 2026-12-29T02:55:36.075Z
    stdout: |
      Fri Jan  2 00:00:00 UTC 1970
      Tue Tuesday Nov November Tue Nov 14 22:13:20 2023|20 14 11/14/23 14 2023-11-14 23 2023 22 10 318 22 10 11 13 PM pm 10:13:20 PM 22:13 1700000000 20 22:13:20 2 46 46 2 46 23 2023 +0000 +00:00 UTC % 14 11 TUE 000 00014 %Q
      1970-01-01T00:00:00+00:00
      1970-01-01
      Thu, 01 Jan 1970 00:00:00 +0000
      1970-01-01 00:00:00+00:00
      1970-01-01T00:00+00:00
      1970-01-01 05:30 +0530
      1719849600 EDT
      03
      [exit 0]
    stderr: ""
text > dates relative to today:
  05f06bb1:
    at: 2026-12-29T02:55:36.536Z
    stdout: |
      2026-12-28
      2026-12-22
      2026-12-28
      2027-01-01
      2027-01-03
      2026-12-29
      2026-12-30
      2026-11-29
      [exit 0]
    stderr: ""
text > diff and cmp:
  e1940e8e:
    stdout: |
      2d1
      < 2
      5c4
      < 5
      ---
      > 5x
      12a12
      > y
      1
      @@ -1,8 +1,7 @@
       1
      -2
       3
       4
      -5
      +5x
       6
       7
       8
      @@ -10,3 +9,4 @@
       10
       11
       12
      +y
      @@ -1,6 +1,5 @@
       1
      -2
       3
       4
      -5
      +5x
       6
      @@ -12 +11,2 @@
       12
      +y
      Files a and b differ
      0
      2
      1c1
      < 1
      \ No newline at end of file
      ---
      > 1
      a b differ: byte 3, line 2
      1
      0
      [exit 0]
    stderr: |
      diff: nope: No such file or directory
text > head and tail:
  c92aa518:
    stdout: |
      1
      2
      1
      2
      1
      21
      24
      5
      4
      5
      4
      5
      5
      ==> f <==
      1

      ==> f <==
      1
      5
      5
      b1
      2
      3
      4
      5
      1
      1
      [exit 0]
    stderr: |
      head: invalid number of lines: ‘x’
      head: cannot open 'nope' for reading: No such file or directory
text > paste, comm and tee:
  e4fa77dc:
    stdout: |
      1	2
      2	3
      3	4
      1,2,3
      1
      2
      2
      3
      3
      4
      1	2
      3	
      1,2 3
      123
      1
      		2
      		3
      	4
      2
      3
      1
      x
      x
      x
      x
      x
      1
      [exit 0]
    stderr: |
      tee: no/x: No such file or directory
text > seq, expr and shuf:
  9710dcd3:
    stdout: |
      1
      2
      3
      2
      4
      6
      3
      2
      1
      1,2,3
      08
      09
      10
      0.0
      0.5
      1.0
      x01
      x02
      -1
      0
      1
      1
      7
      3
      b
      3
      3
      0
      1
      2
      ell
      4
      x
      1
      2
      3
      [exit 0]
    stderr: |
      seq: invalid floating point argument: ‘x’
      Try 'seq --help' for more information.
      expr: non-integer argument
text > sort:
  ae504578:
    stdout: |
      B 10|_ 2|a 1|b 2|
      b 2|a 1|_ 2|B 10|
      a 1|B 10|b 2|_ 2|
      a 1|B 10|_ 2|b 2|
      a 1|_ 2|b 2|B 10|
      B 10|_ 2|b 2|a 1|
      a 1|B 10|b 2|
      a 1|b 2|_ 2|B 10|
      a 1|B 10|b 2|_ 2|
      b 2|a 1|_ 2|B 10|
      1.9
      1.9a
      1.9.1
      1.10
      v1
      3
      2K
      1G
      b:1
      a:2
      1
      B 10
      _ 2
      a 1
      b 2
      -1
      x
      .5
      [exit 0]
    stderr: |
      sort: f:2: disorder: B 10
text > the dates that date reads, and BSD options:
  4d17197c:
    at: 2026-12-29T02:55:36.377Z
    stdout: |
      2024-01-31 00:00:00
      0
      2024-03-02 00:00:00
      0
      2024-03-01 10:20:30
      0
      2024-03-01 08:20:30
      0
      2024-03-01 08:20:00
      0
      2024-02-29 00:00:00
      0
      2024-01-05 15:00:00
      0
      2024-01-05 00:00:00
      0
      2024-03-01 10:20:30
      0
      2024-03-01 09:20:30
      0
      2024-03-01 00:00:00
      0
      2024-03-01 00:00:00
      0
      2024-03-08 00:00:00
      0
      2024-02-29 22:30:00
      0
      1
      1
      1
      1
      1
      1
      [exit 0]
    stderr: |
      date: invalid date ‘2024-02-30’
      date: invalid date ‘null’
      date: invalid date ‘nonsense’
      date: invalid option -- 'v'
      Try 'date --help' for more information.
      date: invalid option -- 'j'
      Try 'date --help' for more information.
      date: 1700000000: No such file or directory
text > tr:
  3575b705:
    stdout: |
      HI, WöRLD  1
      Hi Wörld  1Hi, Wörld 1
      HiWrld1Hi
      W
      rld
      Hi__Wörld__1
      hi, wörld  1
      Hi,Wörld1
      Hx, Wöxxx  1
      -i-----rld----1
      1
      a/b-
      ab
      i, Wörld 1
      [exit 0]
    stderr: |
      tr: range-endpoints of 'z-a' are in reverse collating sequence order
      tr: missing operand after ‘a’
      Two strings must be given when translating.
      Try 'tr --help' for more information.
text > uname, which, flock, tput, getopt and other small programs:
  5e9c7049:
    stdout: "Linux

      Linux

      1

      1

      /usr/bin/sed

      1

      not a tty

      a

      b

      c

      d

      0

      2

      \e[31m -a -b '1' --long '2' --flag -- 'x'

      \ -a -b 1 -- y

      [exit 0]\n"
    stderr: |
      tput: No value for $TERM and no -T specified
text > uniq and wc:
  "31882050":
    stdout: |
      a
      A
      b
            2 a
            1 A
            1 b
      a
      A
      b
            3 a
            1 b
      1 a
      4 4 8 f
      4 f
      4
      4 4 8
            4       4       8
            4       4
       8 f
       8 f
      16 total
      2
      1 f
      4 f
      4 total
      0
      [exit 0]
    stderr: |
      wc: nope: No such file or directory
text > xargs:
  3858103d:
    stdout: |
      a b c
      a b
      c
      x a b
      x c
      <a b>
      <c>
      a b
      c
      e
      123
      a b
      c d
      a
      1
      [x y ]
      anb
      [exit 0]
    stderr: |
      xargs: unmatched double quote; by default quotes are special to xargs unless you use the -0 option
      xargs: unmatched single quote; by default quotes are special to xargs unless you use the -0 option
