# Written by `npm run record:programs`: the test, a hash of what it asked, and the real answer.
bash as sh matches the real one > a bad substitution in a condition under set -e:
  2311fcf5:
    stdout: |
      [exit 1]
    stderr: |
      hook.sh: line 1: ${a b}: bad substitution
bash as sh matches the real one > a cleanup trap that passes the code on:
  c5c43ea9:
    stdout: |
      rc 7
      [exit 7]
    stderr: ""
bash as sh matches the real one > a failure inside the EXIT trap under set -e:
  be5a1bfe:
    stdout: |
      [exit 1]
    stderr: ""
bash as sh matches the real one > a false last test is the exit code under set -e:
  5d028068:
    stdout: |
      [exit 1]
    stderr: ""
bash as sh matches the real one > a function has its own arguments:
  407469a5:
    stdout: |
      2:a
      one
      0:
      [exit 0]
    stderr: |
      hook.sh: line 1: shift: shift count out of range
bash as sh matches the real one > a syntax error in eval:
  33d23c06:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: eval: line 2: syntax error: unexpected end of file
bash as sh matches the real one > an EXIT trap that uses a finished function's local under set -eu:
  cfb0b1ac:
    stdout: |
      [exit 1]
    stderr: |
      hook.sh: line 1: t: unbound variable
bash as sh matches the real one > an arithmetic error in a condition under set -e:
  841d43db:
    stdout: |
      [exit 1]
    stderr: |
      hook.sh: line 1: 1.5: syntax error: invalid arithmetic operator (error token is ".5")
bash as sh matches the real one > an arithmetic error in a function under set -e:
  406bf7bb:
    stdout: |
      [exit 1]
    stderr: |
      hook.sh: line 1: 08: value too great for base (error token is "08")
bash as sh matches the real one > an arithmetic error in an assignment under set -e:
  0dbc8c4a:
    stdout: |
      [exit 1]
    stderr: |
      hook.sh: line 1: 1/0: division by 0 (error token is "0")
bash as sh matches the real one > an unset variable in the EXIT trap under set -eu:
  cd09e087:
    stdout: |
      [exit 1]
    stderr: |
      hook.sh: line 1: no: unbound variable
bash as sh matches the real one > assigning to a readonly variable:
  e34887c2:
    stdout: |
      [exit 1]
    stderr: |
      hook.sh: line 1: r: readonly variable
bash as sh matches the real one > assignments before builtins:
  b14958fa:
    stdout: |
      2 2
      2
      [1]
      1 2 [ 	
      ]
      [exit 0]
    stderr: ""
bash as sh matches the real one > eval joins its arguments and can exit:
  07624c36:
    stdout: |
      1 2
      1
      0
      [exit 3]
    stderr: ""
bash as sh matches the real one > getopts in a function called twice:
  08c915fb:
    stdout: |
      a1
      b
      -c
      b
      x -a 2
      [exit 0]
    stderr: ""
bash as sh matches the real one > listing options, exports and readonly variables:
  1d3ab608:
    stdout: |
      *
      errexit        	off
      nounset        	off
      export LANG="C.UTF-8"
      readonly R="1"
      [exit 0]
    stderr: ""
bash as sh matches the real one > negation turns set -e off:
  8bf6870f:
    stdout: |
      in
      sub
      end
      [exit 0]
    stderr: ""
bash as sh matches the real one > set +e, and grep -c without a match:
  a202dce4:
    stdout: |
      1
      [exit 1]
    stderr: ""
bash as sh matches the real one > set -e and a failed background job:
  0b21a6dc:
    stdout: |
      [exit 2]
    stderr: ""
bash as sh matches the real one > set -e and a failed cd:
  896be19e:
    stdout: |
      [exit 1]
    stderr: |
      hook.sh: line 1: cd: nope: No such file or directory
bash as sh matches the real one > set -e and a failed redirection:
  a2fa1200:
    stdout: |
      [exit 1]
    stderr: |
      hook.sh: line 1: missing: No such file or directory
bash as sh matches the real one > set -e and a failed shift:
  772223cc:
    stdout: |
      [exit 1]
    stderr: |
      hook.sh: line 1: shift: 5: shift count out of range
bash as sh matches the real one > set -e and a group's failed redirection:
  00e171d6:
    stdout: |
      [exit 1]
    stderr: |
      hook.sh: line 1: missing: No such file or directory
bash as sh matches the real one > set -e and a missing command:
  7df3ba06:
    stdout: |
      [exit 127]
    stderr: |
      hook.sh: line 1: nope_cmd: command not found
bash as sh matches the real one > set -e and assigned substitutions:
  9b8c212d:
    stdout: |
      [exit 1]
    stderr: ""
bash as sh matches the real one > set -e and read at the end of input:
  5e64f537:
    stdout: |
      [exit 1]
    stderr: ""
bash as sh matches the real one > set -e cannot be turned back on inside a condition:
  9e231bdc:
    stdout: |
      in
      a
      in
      end
      [exit 0]
    stderr: ""
bash as sh matches the real one > set -e in a pipeline's first group, and in a tested pipeline:
  10b81725:
    stdout: |
      alive
      in
      [exit 0]
    stderr: ""
bash as sh matches the real one > set -e in a pipeline's last group:
  84f675e7:
    stdout: |
      [exit 1]
    stderr: ""
bash as sh matches the real one > set -e in eval and a sourced file used as conditions:
  073e4d43:
    stdout: |
      caught
      in
      end
      [exit 0]
    stderr: ""
bash as sh matches the real one > set -e in loops and case:
  9bd0cff5:
    stdout: |
      alive
      [exit 1]
    stderr: ""
bash as sh matches the real one > set -e inside a subshell:
  a959df66:
    stdout: |
      [exit 1]
    stderr: ""
bash as sh matches the real one > set -e inside a tested substitution:
  3d08d46a:
    stdout: |
      [in]
      [exit 0]
    stderr: ""
bash as sh matches the real one > set -e inside eval:
  4d8cb873:
    stdout: |
      [exit 1]
    stderr: ""
bash as sh matches the real one > set -e is off in a subshell used as a condition:
  3acb647c:
    stdout: |
      in
      [in]
      [exit 0]
    stderr: ""
bash as sh matches the real one > set -e is off inside a function used as a condition:
  268df96e:
    stdout: |
      in
      in
      yes
      [exit 1]
    stderr: ""
bash as sh matches the real one > set -e misses failures in arguments and early in a pipeline:
  74e8cf74:
    stdout: |
      
      alive
      [exit 1]
    stderr: ""
bash as sh matches the real one > set -e passes on a substitution's code:
  a122cae7:
    stdout: |
      [exit 3]
    stderr: ""
bash as sh matches the real one > set -e spares conditions:
  3b2b9e00:
    stdout: |
      alive
      [exit 1]
    stderr: ""
bash as sh matches the real one > set -e takes the last of several assignments:
  396c9422:
    stdout: |
      [exit 1]
    stderr: ""
bash as sh matches the real one > set -e treats a group and a subshell differently:
  ad540a98:
    stdout: |
      alive
      [exit 1]
    stderr: ""
bash as sh matches the real one > set -e trips on a function that ends in a false test:
  f51fad6f:
    stdout: |
      [exit 1]
    stderr: ""
bash as sh matches the real one > set -euo pipefail:
  f1e42aa0:
    stdout: |
      after
      [exit 0]
    stderr: ""
bash as sh matches the real one > set with arguments and long options:
  52e6ad44:
    stdout: |
      2
      -x
      c
      huB
      [exit 2]
    stderr: |
      hook.sh: line 1: set: nope: invalid option name
bash as sh matches the real one > shifting past the last argument:
  004f5e1c:
    stdout: |
      hook.sh one two words 2
      two words
      after 1
      [exit 0]
    stderr: |
      hook.sh: line 1: shift: 5: shift count out of range
bash as sh matches the real one > silent getopts with a missing argument:
  0fe47fbc:
    stdout: |
      v 
      : f
      0
      [exit 0]
    stderr: ""
bash as sh matches the real one > sourcing a missing file:
  fbdb41ba:
    stdout: |
      [exit 1]
    stderr: |
      hook.sh: line 1: ./missing: No such file or directory
bash as sh matches the real one > the EXIT trap's output when a redirected function fails:
  14d5dc83:
    stdout: |
      bye
      [exit 1]
    stderr: ""
bash as sh matches the real one > the EXIT trap's output when a redirected group fails:
  248c2dd1:
    stdout: |
      [exit 1]
    stderr: ""
bash as sh matches the real one > the exit codes of unset variables under -c:
  21749eb6:
    stdout: |
      127
      127
      1
      2
      [exit 0]
    stderr: |
      bash: line 1: x: unbound variable
      bash: line 1: x: parameter null or not set
      bash: line 1: x: unbound variable
      dash: 1: x: parameter not set or null
bash as sh matches the real one > the last status within substitutions, functions and eval:
  a7a33ac9:
    stdout: |
      0
      10
      0
      1
      1
      [exit 0]
    stderr: ""
bash as sh matches the real one > the option letters follow set:
  "44018204":
    stdout: |
      e
      off
      [exit 0]
    stderr: ""
bash as sh matches the real one > the tenth argument, and counts:
  3a79399d:
    stdout: |
      10 ten 10 10 1
      ten
      [exit 0]
    stderr: ""
bash as sh matches the real one > unsetting a readonly variable:
  6329cd68:
    stdout: |
      after 1
      [exit 0]
    stderr: |
      hook.sh: line 1: unset: r: cannot unset: readonly variable
bash idioms match the real bash > += on strings and integers:
  46c2c7a5:
    stdout: |
      abcd
      abcde
      2
      21
      [exit 0]
    stderr: ""
bash idioms match the real bash > -a is refused in double brackets:
  "29e04331":
    stdout: |
      a
      [exit 0]
    stderr: |
      hook.sh: line 2: conditional binary operator expected
bash idioms match the real bash > ANSI-C quoting:
  71bfa964:
    stdout: |
      0000000   a   A 303 251   A 033   [   0   m   '   \     342 234 223    
      0000020   l   o   c       a     001  \n
      0000030
      [exit 0]
    stderr: ""
bash idioms match the real bash > BASH_REMATCH after no match under set -u:
  54126a66:
    stdout: |
      [exit 1]
    stderr: |
      hook.sh: line 1: BASH_REMATCH[1]: unbound variable
bash idioms match the real bash > BASH_SOURCE under bash -c:
  e9ff0271:
    stdout: |
      []
      environment f
      127
      [exit 0]
    stderr: |
      environment: line 1: nope_cmd: command not found
      bash: line 1: BASH_SOURCE[0]: unbound variable
bash idioms match the real bash > C-style for loops:
  6cd0b95f:
    stdout: |
      0
      4
      6
      [exit 0]
    stderr: ""
bash idioms match the real bash > ERR and EXIT traps when a function fails under set -e:
  968b539b:
    stdout: |
      exit 1
      [exit 1]
    stderr: ""
bash idioms match the real bash > LINENO inside a trap of several lines:
  87d2abea:
    stdout: |
      a
      5
      [exit 1]
    stderr: ""
bash idioms match the real bash > PIPESTATUS and pipefail:
  c651d077:
    stdout: |
      1 0 3
      0
      4
      0 1
      [exit 0]
    stderr: ""
bash idioms match the real bash > PS4 with the line number:
  d0f42f8f:
    stdout: |
      a
      [exit 0]
    stderr: |
      +2: echo a
bash idioms match the real bash > a bad substitution under set -e:
  f1d8a6af:
    stdout: |
      [exit 1]
    stderr: |
      hook.sh: line 1: ${a b}: bad substitution
bash idioms match the real bash > a bare > in a regex:
  96c6769c:
    stdout: |
      a
      [exit 0]
    stderr: |
      hook.sh: line 2: syntax error in conditional expression: unexpected token `>'
bash idioms match the real bash > a bare semicolon in a regex:
  50df5fb5:
    stdout: |
      a
      [exit 0]
    stderr: |
      hook.sh: line 2: syntax error in conditional expression: unexpected token `;'
bash idioms match the real bash > a bare space in a regex is a syntax error:
  8368be14:
    stdout: |
      [exit 1]
    stderr: |
      hook.sh: line 2: syntax error in conditional expression
bash idioms match the real bash > a bare space in a regex's brackets:
  af68432d:
    stdout: |
      [exit 0]
    stderr: |
      hook.sh: line 1: syntax error in conditional expression
bash idioms match the real bash > a cleanup trap's false test after exit 0 under set -e:
  867c297e:
    stdout: |
      [exit 1]
    stderr: ""
bash idioms match the real bash > a cleanup trap's false test after exit 2 under set -e:
  9a467bb2:
    stdout: |
      [exit 1]
    stderr: ""
bash idioms match the real bash > a false test in an EXIT trap under set -e:
  b35a068c:
    stdout: |
      [exit 2]
    stderr: ""
bash idioms match the real bash > a fork bomb's regex, longest matches and stray repeats:
  bd8b6438:
    stdout: |
      0
      ab a b
      2
      2
      0
      [exit 0]
    stderr: ""
bash idioms match the real bash > a group fed by a process, and a piped here-document in a substitution:
  93c2d744:
    stdout: |
      12
      b)b
      [exit 0]
    stderr: ""
bash idioms match the real bash > a guard on .env paths:
  af0082af:
    stdout: |
      ok
      1
      m
      [exit 0]
    stderr: ""
bash idioms match the real bash > a guard on redirections and piped downloads:
  c11eba29:
    stdout: |
      0
      0
      0
      0
      [exit 0]
    stderr: ""
bash idioms match the real bash > a guard on rm -rf of the home folder:
  df09b318:
    stdout: |
      ~
      0
      0
      0
      [exit 0]
    stderr: ""
bash idioms match the real bash > a guard that denies by a list of patterns:
  fa697001:
    stdout: |
      {"a":{"b":"hit rm\\s+-rf"}}
      [exit 0]
    stderr: ""
bash idioms match the real bash > a here-document ended by the substitution's parenthesis:
  afe3ff2b:
    stdout: |
      a
      [exit 0]
    stderr: |
      hook.sh: line 3: warning: here-document at line 1 delimited by end-of-file (wanted `E')
bash idioms match the real bash > a missing associative key under set -u:
  577465b6:
    stdout: |
      d
      [exit 1]
    stderr: |
      hook.sh: line 1: m[k]: unbound variable
bash idioms match the real bash > a pipe in an array literal is a syntax error:
  d94f670d:
    stdout: |
      next 1
      [exit 0]
    stderr: |
      hook.sh: line 1: syntax error near unexpected token `|'
      hook.sh: line 1: `a=(a | b); echo same'
bash idioms match the real bash > a printf format that starts with dashes:
  eab8bc3a:
    stdout: |
      2
      [exit 0]
    stderr: |
      hook.sh: line 1: printf: --: invalid option
      printf: usage: printf [-v var] format [arguments]
bash idioms match the real bash > a quoted regex is literal:
  f5790591:
    stdout: |
      0
      1
      1
      0
      1
      [exit 0]
    stderr: ""
bash idioms match the real bash > a reader that stops early fails the pipeline under pipefail:
  1c3d65c4:
    stdout: |
      y
      141 141 0
      141
      200000
      0
      [exit 0]
    stderr: ""
bash idioms match the real bash > a regex fills BASH_REMATCH:
  2faabc32:
    stdout: |
      declare -a BASH_REMATCH=([0]="v1.22" [1]="1" [2]="22" [3]="")
      1 0
      [exit 0]
    stderr: ""
bash idioms match the real bash > a sourced file knows its name and that it is sourced:
  1b30f180:
    stdout: |
      l/x.sh hook.sh hook.sh arg
      sourced
      l/x.sh
      one
      run
      [exit 0]
    stderr: |
      l/x.sh: line 1: nope_cmd: command not found
bash idioms match the real bash > a unary test without its operand:
  8e4751ca:
    stdout: |
      a
      [exit 0]
    stderr: |
      hook.sh: line 2: unexpected argument `]]' to conditional unary operator
bash idioms match the real bash > a variable run as a boolean:
  65e9d60a:
    stdout: |
      a
      b
      c
      d
      [exit 0]
    stderr: ""
bash idioms match the real bash > a variable that names itself in arithmetic:
  650bf60d:
    stdout: |
      end
      [exit 0]
    stderr: |
      hook.sh: line 1: x: expression recursion level exceeded (error token is "x")
bash idioms match the real bash > a word compared as a number under set -u:
  47fdeed8:
    stdout: |
      [exit 1]
    stderr: |
      hook.sh: line 1: null: unbound variable
bash idioms match the real bash > aliases are off in scripts:
  ed92a307:
    stdout: |
      127
      [exit 0]
    stderr: |
      hook.sh: line 2: ll: command not found
bash idioms match the real bash > an ERR handler that reports the line and exits 0:
  7b829f6a:
    stdout: |
      dead
      [exit 0]
    stderr: |
      line 3 code 1
bash idioms match the real bash > an ERR trap set in a function stays:
  fbd460e6:
    stdout: |
      err
      err
      [exit 1]
    stderr: ""
bash idioms match the real bash > an EXIT trap and the local of a function that fails:
  7926d31d:
    stdout: |
      t=
      [exit 1]
    stderr: ""
bash idioms match the real bash > an EXIT trap cannot see the local of a finished function:
  ea8b3951:
    stdout: |
      [exit 0]
    stderr: |
      hook.sh: line 1: t: unbound variable
bash idioms match the real bash > an EXIT trap sees the local of a function that exits:
  501b4ca5:
    stdout: |
      t=x
      [exit 2]
    stderr: ""
bash idioms match the real bash > an EXIT trap that keeps exit 2:
  b3c90fa0:
    stdout: |
      [exit 2]
    stderr: ""
bash idioms match the real bash > an ampersand in a replacement:
  f70bde6f:
    stdout: |
      a<lt;b a&lt;b a&lt;b a<lt;b a&lt;b aqb
      [exit 0]
    stderr: ""
bash idioms match the real bash > an arithmetic error abandons the function and its line:
  d49cbea0:
    stdout: |
      next 1
      [exit 0]
    stderr: |
      hook.sh: line 1: 1/0: division by 0 (error token is "0")
      hook.sh: line 1: 1/0: division by 0 (error token is "0")
bash idioms match the real bash > an array literal as an argument is a syntax error:
  8d52b962:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: line 1: syntax error near unexpected token `('
      hook.sh: line 1: `echo a=(1)'
bash idioms match the real bash > an array used as a string:
  b089ee4e:
    stdout: |
      x b
      [] [] [unset]
      []
      x[1] 1
      [exit 0]
    stderr: ""
bash idioms match the real bash > an array written over several lines:
  05ad6dad:
    stdout: |
      <one><two 2><3><4><5><6>[exit 0]
    stderr: ""
bash idioms match the real bash > an array's elements, lengths and indexes:
  a97c465a:
    stdout: |
      <x><y z><><x><y><z><x y z ><x><y z><><3><3><0><1><2>[exit 0]
    stderr: ""
bash idioms match the real bash > an empty array under set -u:
  e914e0a6:
    stdout: |
      0 none
      [exit 1]
    stderr: |
      hook.sh: line 1: a[0]: unbound variable
bash idioms match the real bash > an error in an arithmetic command is only a status:
  a3767bfb:
    stdout: |
      same 1
      same 1
      1
      1
      0
      [exit 0]
    stderr: |
      hook.sh: line 1: ((: 1/0: division by 0 (error token is "0")
      hook.sh: line 1: let: 1 +: syntax error: operand expected (error token is "+")
      hook.sh: line 1: ((: > 1 : syntax error: operand expected (error token is "> 1 ")
bash idioms match the real bash > an extended glob without extglob is a syntax error:
  b5e3645b:
    stdout: |
      a
      [exit 2]
    stderr: |
      hook.sh: line 2: syntax error near unexpected token `('
      hook.sh: line 2: `case a in @(a|b)) echo m;; esac'
bash idioms match the real bash > an unassigned local under set -u:
  1b7a245b:
    stdout: |
      [exit 1]
    stderr: |
      hook.sh: line 1: x: unbound variable
bash idioms match the real bash > an unset variable does not fire the ERR trap:
  8b15b285:
    stdout: |
      [exit 1]
    stderr: |
      hook.sh: line 1: nope: unbound variable
bash idioms match the real bash > an unset variable in arithmetic under set -u:
  6c558d78:
    stdout: |
      [exit 1]
    stderr: |
      hook.sh: line 1: x: unbound variable
bash idioms match the real bash > an unset variable in double brackets under set -u:
  0dd24c35:
    stdout: |
      [exit 1]
    stderr: |
      hook.sh: line 1: x: unbound variable
bash idioms match the real bash > anchors that come from a variable:
  a99a01ac:
    stdout: |
      H#a% aH% aH% a#aH H#a% Ha#a% a#a%H aHa% a#a%
      [exit 0]
    stderr: ""
bash idioms match the real bash > appending to and unsetting in a sparse array:
  "88220078":
    stdout: |
      declare -a a=([0]="1" [1]="2" [2]="3" [7]="8" [8]="9")
      declare -a a=([0]="1" [2]="3" [7]="8")
      3 8 8
      [exit 0]
    stderr: ""
bash idioms match the real bash > arithmetic as a condition:
  08bddf7f:
    stdout: |
      a
      odd
      5 6
      q
      l
      [exit 1]
    stderr: |
      hook.sh: line 1: 0b1: value too great for base (error token is "0b1")
bash idioms match the real bash > arithmetic commands, increments and bases:
  2488fc64:
    stdout: |
      1
      3 6
      3 0
      8 1024 5 8 255 4
      [exit 0]
    stderr: |
      hook.sh: line 1: ((: x=2, x**=1: syntax error: operand expected (error token is "=1")
bash idioms match the real bash > arithmetic in subscripts:
  5e9fd049:
    stdout: |
      declare -a a=([0]="y" [2]="x")
      declare -- i="1"
      0 2 5
      2 5
      0
      [exit 0]
    stderr: ""
bash idioms match the real bash > arithmetic that yields zero trips set -e:
  323370ca:
    stdout: |
      [exit 1]
    stderr: ""
bash idioms match the real bash > array elements and expressions inside arithmetic:
  a1a457b0:
    stdout: |
      1 7 3 7 8
      6 5 3
      [exit 0]
    stderr: ""
bash idioms match the real bash > arrays from a command, a glob and a string:
  3a53ee5d:
    stdout: |
      2
      2
      2
      [exit 0]
    stderr: ""
bash idioms match the real bash > assigning to a readonly variable under set -e:
  b5945948:
    stdout: |
      [exit 1]
    stderr: |
      hook.sh: line 1: r: readonly variable
bash idioms match the real bash > assigning to a variable named by another:
  5aeef141:
    stdout: |
      v w x y z
      [exit 0]
    stderr: ""
bash idioms match the real bash > associative keys with backslashes and brackets:
  87fe9908:
    stdout: |
      a]b 2
      rm\s+-rf why
      [exit 0]
    stderr: ""
bash idioms match the real bash > associative keys with spaces, appended to and unset:
  bdbb8011:
    stdout: |
      1 ab d 2
      0
      [exit 0]
    stderr: ""
bash idioms match the real bash > backslashes and brackets in a regex:
  7b82abfb:
    stdout: |
      0
      1
      0
      0
      0
      0
      0
      1
      [exit 0]
    stderr: ""
bash idioms match the real bash > brace expansion:
  3109ad34:
    stdout: |
      a1 a2 b1 b2 x xy 1 2 3 4 5 5 3 1 01 02 03 a b c {a} {} a b c {a,b} {a,b} a b c a{b -1 0 1
      {1..2} 2 x
      [exit 0]
    stderr: ""
bash idioms match the real bash > changing case, and lengths beyond ASCII:
  8e44bfd3:
    stdout: |
      Hello World é HELLO WORLD É hello world é heLLO WOrLd é HELLO WORLD É hello world é Hello World é 13 é
      2 a a
      [exit 0]
    stderr: ""
bash idioms match the real bash > clock, host and user variables:
  b367f896:
    stdout: |
      ok
      8
      1 h p u
      [exit 0]
    stderr: ""
bash idioms match the real bash > closed stdout, and here-strings:
  13c52b20:
    stdout: |
      1
      a  b
      a  b

      1
      *
      [exit 0]
    stderr: |
      hook.sh: line 1: echo: write error: Bad file descriptor
bash idioms match the real bash > collation and character classes:
  54f3b93c:
    stdout: |
      1
      1
      B C a hook.sh
      0
      [exit 0]
    stderr: ""
bash idioms match the real bash > collecting and joining a list under set -u:
  debf28c6:
    stdout: |
      - a
      a
      1
      [exit 0]
    stderr: ""
bash idioms match the real bash > command_not_found_handle:
  1ccf9c26:
    stdout: |
      no nope_cmd
      9
      [exit 0]
    stderr: ""
bash idioms match the real bash > commands kept in arrays and strings:
  "244e3140":
    stdout: |
      a  b
      "a b"
      a  b
      0
      2 4
      [exit 0]
    stderr: ""
bash idioms match the real bash > commas, equals signs and comments in an array literal:
  fb49e916:
    stdout: |
      1,
      a=b [1]=c
      [exit 0]
    stderr: ""
bash idioms match the real bash > compgen:
  f4e12ac2:
    stdout: |
      a.ts
      1
      aa
      ab
      [exit 0]
    stderr: ""
bash idioms match the real bash > copying an array, and a negative index out of range:
  cb45aee7:
    stdout: |
      1 1 2

      0
      next
      [exit 0]
    stderr: |
      hook.sh: line 1: a: bad array subscript
      hook.sh: line 1: a[-5]: bad array subscript
bash idioms match the real bash > counting in an associative array:
  c6a1b7fc:
    stdout: |
      2 1 3
      ok
      [exit 0]
    stderr: ""
bash idioms match the real bash > declare -g reaches past a local:
  7cc58bd2:
    stdout: |
      1
      2
      [exit 0]
    stderr: ""
bash idioms match the real bash > declare inside a function is local unless -g:
  c2dadd29:
    stdout: |
      [][2][]
      [exit 0]
    stderr: |
      hook.sh: line 1: d: readonly variable
bash idioms match the real bash > defaults and tests for unset variables:
  66450d9b:
    stdout: |
      1
      empty
      unset
      x1y 1
      [exit 0]
    stderr: ""
bash idioms match the real bash > dispatching on the payload's tool name:
  4bd57a53:
    stdout: |
      'Bash'
      [exit 0]
    stderr: ""
bash idioms match the real bash > division by zero under set -e:
  33c57a9c:
    stdout: |
      next
      [exit 0]
    stderr: |
      hook.sh: line 1: 1/0: division by 0 (error token is "0")
bash idioms match the real bash > double brackets closed by a single one:
  a4a30ea3:
    stdout: |
      a
      [exit 0]
    stderr: |
      hook.sh: line 2: syntax error in conditional expression
bash idioms match the real bash > double brackets over several lines, with negation:
  a4474733:
    stdout: |
      [exit 0]
    stderr: |
      hook.sh: line 3: unexpected token `newline', conditional binary operator expected
bash idioms match the real bash > double parentheses that are really subshells:
  d9d9338c:
    stdout: |
      a
      b
      c
      [exit 0]
    stderr: ""
bash idioms match the real bash > double-bracket syntax where it does not apply:
  e17376f7:
    stdout: |
      127
      0
      2
      2
      [exit 0]
    stderr: |
      hook.sh: line 1: [[a: command not found
      hook.sh: line 1: [: =~: binary operator expected
      hook.sh: line 1: [: missing `]'
bash idioms match the real bash > echo's options and escapes:
  e2c9d65c:
    stdout: |
      a	bAéA\101\ -n
      a\n
      ac
      - -n
      [exit 0]
    stderr: ""
bash idioms match the real bash > edge cases of patterns and replacements:
  53a46f6e:
    stdout: |
      a-c abc c a a/b/c a b c a b c a\bXc anbnc aX/tmp/hookline-folderXc z aa bbXc
      [exit 0]
    stderr: ""
bash idioms match the real bash > edge cases of substring syntax:
  3f18632e:
    stdout: |
      abc  b a 1 abc bc
      [exit 0]
    stderr: ""
bash idioms match the real bash > endless writers end when the reader does:
  949d5e34:
    stdout: |
      3
      3
      3
      3
      3
      3


      141 141 0
      [exit 0]
    stderr: ""
bash idioms match the real bash > escaped and quoted characters in a regex:
  a9aea955:
    stdout: |
      ok
      [exit 0]
    stderr: ""
bash idioms match the real bash > escaped characters in double-bracket patterns:
  cde5cb95:
    stdout: |
      0
      0
      0
      0
      0
      0
      [exit 0]
    stderr: ""
bash idioms match the real bash > escaping text for JSON by replacement:
  b67dff3a:
    stdout: |
      a\"b\\c\nd\te
      [exit 0]
    stderr: ""
bash idioms match the real bash > eval of jq's @sh output:
  3f983dd5:
    stdout: |
      Bash|rm -rf tmp/x
      echo "a"
      [exit 0]
    stderr: ""
bash idioms match the real bash > every way to write to a readonly variable:
  c69f5e06:
    stdout: |
      1
      1
      1
      0
      1
      [exit 0]
    stderr: |
      hook.sh: line 1: declare: c: readonly variable
      hook.sh: line 1: c: readonly variable
      hook.sh: line 1: local: c: readonly variable
      hook.sh: line 1: c: readonly variable
      hook.sh: line 1: c: readonly variable
bash idioms match the real bash > exit does not fire the ERR trap:
  25c87f8a:
    stdout: |
      [exit 2]
    stderr: ""
bash idioms match the real bash > exit with a negative code:
  0e8cb621:
    stdout: |
      [exit 255]
    stderr: ""
bash idioms match the real bash > exit with too many arguments:
  fb370b88:
    stdout: |
      next
      [exit 0]
    stderr: |
      hook.sh: line 1: exit: too many arguments
bash idioms match the real bash > explicit indexes, and a string that becomes an array:
  "181502e6":
    stdout: |
      declare -a a=([0]="axy" [2]="b" [3]="c")
      declare -a s=([0]="str" [1]="t")
      b c
      [exit 0]
    stderr: ""
bash idioms match the real bash > exporting and listing functions:
  dfba6555:
    stdout: |
      fn a
      fn b
      f
      declare -fx f
      0
      1
      [exit 0]
    stderr: ""
bash idioms match the real bash > extended globs:
  b24ee6c3:
    stdout: |
      a.ts b.js a.ts b.js a.ts b.js
      [a  ] _a_
      m
      [exit 0]
    stderr: ""
bash idioms match the real bash > falling through case branches:
  94d4996b:
    stdout: |
      1
      2
      3
      [exit 0]
    stderr: ""
bash idioms match the real bash > filtering stderr through a process substitution:
  b09f49d1:
    stdout: |
      [exit 2]
    stderr: |
      e:a
bash idioms match the real bash > finding the script's own folder:
  9d15d965:
    stdout: |
      hook.sh hook
      []
      [exit 0]
    stderr: ""
bash idioms match the real bash > for loops with braces for a body:
  391ce9c3:
    stdout: |
      1
      2
      3
      0
      1
      a.1a.2b.1b.212[exit 0]
    stderr: ""
bash idioms match the real bash > globstar, dotglob and nocaseglob:
  e464ce34:
    stdout: |
      s/a/y.ts
      s/a/b/z.ts s/a/y.ts s/x.ts
      s/ s/a s/a/b s/a/b/z.ts s/a/y.ts s/x.ts
      s/ s/a/ s/a/b/
      s/.h.ts s/x.ts
      [exit 0]
    stderr: ""
bash idioms match the real bash > grep -c with a fallback gives two numbers:
  c72d716c:
    stdout: |
      0
      0
      2
      1
      [exit 1]
    stderr: |
      hook.sh: line 1: [: 0
      0: integer expression expected
      hook.sh: line 1: ((: 0
      0: syntax error in expression (error token is "0")
      hook.sh: line 1: 0
      0: syntax error in expression (error token is "0")
bash idioms match the real bash > grouping and negation in double brackets:
  383fbbc8:
    stdout: |
      0
      0
      0
      0
      0
      1
      [exit 0]
    stderr: ""
bash idioms match the real bash > incrementing an unset variable under set -u:
  8de44d40:
    stdout: |
      [exit 1]
    stderr: |
      hook.sh: line 1: n: unbound variable
bash idioms match the real bash > indirect expansion:
  13e096e7:
    stdout: |
      1 1
      q
      <p><q>P_A P_B P_A P_B
      [exit 1]
    stderr: |
      hook.sh: line 1: none: invalid indirect expansion
bash idioms match the real bash > indirection to an unset variable under set -u:
  6a441c9e:
    stdout: |
      d
      [exit 1]
    stderr: |
      hook.sh: line 1: !r: unbound variable
bash idioms match the real bash > inherit_errexit:
  94d60e2f:
    stdout: |
      [exit 1]
    stderr: ""
bash idioms match the real bash > integer, lower-case and upper-case variables:
  eb771a9c:
    stdout: |
      9
      0
      abc ABCD
      declare -i n="0"
      declare -l l="abc"
      [exit 0]
    stderr: ""
bash idioms match the real bash > invalid names, and what declare -p prints:
  8213eb06:
    stdout: |
      1
      1
      1
      declare -x e="a\"b\$"
      declare -- u
      declare -- e="a\"b\$"
      [exit 0]
    stderr: |
      hook.sh: line 1: declare: `1x=2': not a valid identifier
      hook.sh: line 1: export: `a-b=1': not a valid identifier
      hook.sh: line 1: declare: nope: not found
bash idioms match the real bash > invalid, empty and Perl-style regexes:
  80f7fbb3:
    stdout: |
      2
      2
      0
      1
      0
      1
      [exit 0]
    stderr: ""
bash idioms match the real bash > keeping the status of a substitution:
  410a7264:
    stdout: |
      3
      0 ls:
      1
      [exit 0]
    stderr: ""
bash idioms match the real bash > lastpipe, and piping stderr:
  714bd5b5:
    stdout: |
      a
      e
      [exit 0]
    stderr: ""
bash idioms match the real bash > length counts bytes in the C locale:
  ff01a761:
    stdout: |
      2
      [exit 0]
    stderr: ""
bash idioms match the real bash > loading variables with set -a and xargs:
  fa0ba8b0:
    stdout: |
      1 x y
      12
      [exit 0]
    stderr: ""
bash idioms match the real bash > local and readonly arrays from the arguments:
  953c2103:
    stdout: |
      declare -a a=([0]="1" [1]="2 3")
      declare -r s="1 2 3"
      0
      [exit 0]
    stderr: ""
bash idioms match the real bash > local arrays:
  5d85bf01:
    stdout: |
      1 2 3 2
      []
      [exit 0]
    stderr: ""
bash idioms match the real bash > local hides the status of a substitution:
  d9ab15a7:
    stdout: |
      []
      0
      1
      [exit 0]
    stderr: ""
bash idioms match the real bash > locals with attributes, and listing them:
  02dd3f05:
    stdout: |
      1 2 1,2
      declare -- IFS=","
      declare -- a
      declare -- b="2"
      declare -- c
      declare -A m=([x]="1" )
      declare -i n="2"
      [exit 0]
    stderr: ""
bash idioms match the real bash > log and die helpers:
  0fcf3eec:
    stdout: |
      [exit 2]
    stderr: |
      [die] a b
bash idioms match the real bash > logging through tee with exec:
  6a9a3cb9:
    stdout: |
      a
      b
      a
      b
      [exit 0]
    stderr: ""
bash idioms match the real bash > looking for a word in an array:
  35b6be10:
    stdout: |
      in
      out
      0
      1
      [exit 0]
    stderr: ""
bash idioms match the real bash > looping over globs that match nothing:
  7e484e52:
    stdout: |
      a b/c.sh
      a b/*.py
      [exit 0]
    stderr: ""
bash idioms match the real bash > looping over regex matches, and variables in brackets:
  081ce669:
    stdout: |
      1
      22
      1
      0
      [exit 0]
    stderr: ""
bash idioms match the real bash > looping over the arguments:
  "60584e22":
    stdout: |
      e
      one
      two words
      [exit 0]
    stderr: ""
bash idioms match the real bash > malformed arithmetic:
  17fd99d7:
    stdout: |
      end
      [exit 0]
    stderr: |
      hook.sh: line 1: 1 + a.b : syntax error: invalid arithmetic operator (error token is ".b ")
      hook.sh: line 2: 'a' : syntax error: operand expected (error token is "'a' ")
      hook.sh: line 3: 2 ** -1 : exponent less than 0 (error token is "1 ")
      hook.sh: line 4: 1 = 2 : attempted assignment to non-variable (error token is "= 2 ")
bash idioms match the real bash > malformed parameter expansions:
  bb8466ea:
    stdout: |
      end
      [exit 0]
    stderr: |
      hook.sh: line 1: ${x:}: bad substitution
      hook.sh: line 2: ${#x:-1}: bad substitution
      hook.sh: line 3: ${}: bad substitution
      hook.sh: line 4: ${x.y}: bad substitution
      hook.sh: line 5: ${${x}}: bad substitution
bash idioms match the real bash > mapfile and its options:
  4a74c9f3:
    stdout: |
      2
      <x
      ><y
      >b
      2
      [exit 0]
    stderr: ""
bash idioms match the real bash > mapfile in a pipeline is lost afterwards:
  dc2f50a2:
    stdout: |
      3 2 3
      0
      00:05
      [exit 0]
    stderr: ""
bash idioms match the real bash > mapfile on NUL separators and on empty input:
  da436113:
    stdout: |
      <a b><c>0
      1
      [exit 0]
    stderr: ""
bash idioms match the real bash > name references as out parameters:
  46004ddb:
    stdout: |
      2 v
      set y z
      [exit 0]
    stderr: ""
bash idioms match the real bash > name references to arrays, and unsetting them:
  73ec0b75:
    stdout: |
      1 2 3 3 0 1 2
      [] 1
      []
      [exit 0]
    stderr: ""
bash idioms match the real bash > no space before the closing brackets:
  5916e42b:
    stdout: |
      a
      [exit 0]
    stderr: |
      hook.sh: line 2: conditional binary operator expected
bash idioms match the real bash > nocasematch:
  4dc6a012:
    stdout: |
      ok
      A-C ABC
      [exit 0]
    stderr: ""
bash idioms match the real bash > nullglob and failglob:
  d86c135b:
    stdout: |
      x
      0
      next 1
      [exit 0]
    stderr: |
      hook.sh: line 1: no match: no*
bash idioms match the real bash > number comparisons in double brackets are arithmetic:
  fb090359:
    stdout: |
      0
      1
      1
      1
      1
      [exit 0]
    stderr: |
      hook.sh: line 1: [[: 08: value too great for base (error token is "08")
      hook.sh: line 1: [[: 1.5: syntax error: invalid arithmetic operator (error token is ".5")
      hook.sh: line 1: [[: 0
      0: syntax error in expression (error token is "0")
bash idioms match the real bash > old-style arithmetic, a tilde after = and the last argument:
  fd32a9ac:
    stdout: |
      3 a=/tmp/hookline-folder/b --x=~/b
      a b
      b
      [exit 0]
    stderr: ""
bash idioms match the real bash > opening, saving and closing descriptors:
  2faca113:
    stdout: |
      12
      here
      x
      [exit 0]
    stderr: ""
bash idioms match the real bash > padding and colour codes:
  51d2cf04:
    stdout: "/bin

      [---]

      \e[1mX\e[0m

      \e[0;31ma

      \e[0;31mb

      [exit 0]\n"
    stderr: ""
bash idioms match the real bash > parsing an env file with CRLF:
  7c80d554:
    stdout: |
      1"x y"
      [exit 0]
    stderr: ""
bash idioms match the real bash > pattern operators apply to each element:
  3cf5edae:
    stdout: |
      a b.js c -a.ts -b.js -c.ts a.ts, b.js, c.ts, A.ts B.js C.ts a_ts b_js c_ts
      a.ts,b.js,c.ts a.ts b.js c.ts
      a.ts b.js c.ts
      [exit 0]
    stderr: ""
bash idioms match the real bash > patterns in double brackets, quoted and bare:
  f77d4c9a:
    stdout: |
      0
      1
      0
      0
      1
      [exit 0]
    stderr: ""
bash idioms match the real bash > pipefail in functions and substitutions:
  95eeecf4:
    stdout: |
      3
      1
      0 0
      1
      0
      [exit 0]
    stderr: ""
bash idioms match the real bash > printf %q on shell syntax, widths and digit grouping:
  b408aa5e:
    stdout: |
      rm -rf a\ b \$\(x\) \\ \! \{a\} a:b@c%+ 
            a\ b|1970
      a
      b

      1234567
      [exit 0]
    stderr: ""
bash idioms match the real bash > printf %q, -v and times:
  b801c440:
    stdout: |
      a a\ b '' it\'s \$x\* $'\t' \~a a=b\,c \# é 007
      1970-01-02 00:00:00
      =====
      [exit 0]
    stderr: ""
bash idioms match the real bash > printing and resetting signal traps:
  c1858079:
    stdout: |
      trap -- 'echo a' SIGINT
      1
      [exit 0]
    stderr: |
      hook.sh: line 1: trap: NOPE: invalid signal specification
bash idioms match the real bash > process substitution as input:
  7e4a4608:
    stdout: |
      1c1
      < a
      ---
      > b
      1
      1
      2
      0
      /dev/fd/63
      [exit 0]
    stderr: ""
bash idioms match the real bash > process substitutions as file arguments:
  6ec0d7a3:
    stdout: |
      a
      1	3
      2	4
      1
      a
      [exit 0]
    stderr: ""
bash idioms match the real bash > pushd, popd and wrong uses of cd:
  fc32dcdb:
    stdout: |
      b
      a
      1
      [exit 1]
    stderr: |
      hook.sh: line 1: popd: directory stack empty
      hook.sh: line 1: cd: too many arguments
      hook.sh: line 1: cd: hook.sh: Not a directory
bash idioms match the real bash > querying and setting shell options:
  05bb4af8:
    stdout: |
      1
      shopt -u nullglob
      nullglob       	off
      1
      pipefail       	on
      on
      hB
      [exit 0]
    stderr: |
      hook.sh: line 1: shopt: nope: invalid shell option name
bash idioms match the real bash > random text from /dev/urandom under pipefail:
  3a14ca76:
    stdout: |
      141 4000
      141 8
      [exit 0]
    stderr: ""
bash idioms match the real bash > read by count and by delimiter:
  5f047a04:
    stdout: |
      {"t|oo|l_name":"Bash"|"tool_input":{"command":"rm -rf tmp/x\necho \"a\""}}
      [exit 0]
    stderr: ""
bash idioms match the real bash > read into an array:
  ed4292ce:
    stdout: |
      declare -a w=([0]="a" [1]="b\\" [2]="c")
      declare -a w=([0]="a" [1]="" [2]="b")
      1 2
      [ s ]
      [exit 0]
    stderr: ""
bash idioms match the real bash > read on NUL separators, with a prompt and with a bad name:
  4e1538a3:
    stdout: |
      [a b]
      [c
      d]
      v
      1
      [exit 0]
    stderr: |
      hook.sh: line 1: read: `1a': not a valid identifier
bash idioms match the real bash > read with carriage returns, timeouts and empty lines:
  "07769948":
    stdout: |
      2
      é
      0
      72
      0
      12
      [exit 0]
    stderr: ""
bash idioms match the real bash > read with empty fields:
  a415e194:
    stdout: |
      x,,z|w
      x,z,
      2
      [exit 0]
    stderr: ""
bash idioms match the real bash > reading a bounded amount from endless devices:
  04e8ac6e:
    stdout: |
      100000
      4
      3
      9
      0
      [exit 0]
    stderr: ""
bash idioms match the real bash > reading a file by substitution, and NUL bytes in one:
  31b98a1d:
    stdout: |
      x x
      1
      ab
      [exit 0]
    stderr: |
      hook.sh: line 1: missing: No such file or directory
      hook.sh: line 1: warning: command substitution: ignored null byte in input
bash idioms match the real bash > reading payload fields through @tsv:
  aa2be35b:
    stdout: |
      Bash|rm -rf tmp/x\necho "a"
      [exit 0]
    stderr: ""
bash idioms match the real bash > readonly and empty arrays as declare -p prints them:
  47f766f3:
    stdout: |
      declare -ar A=([0]="1" [1]="2")
      declare -r S="x y"
      declare -r T
      declare -A M
      declare -a E=()
      [exit 1]
    stderr: |
      hook.sh: line 1: UID: readonly variable
bash idioms match the real bash > redirecting both streams, and named descriptors:
  7458bcff:
    stdout: |
      a
      b
      c
      d
      10
      [exit 0]
    stderr: ""
bash idioms match the real bash > regexes that guards use on commands:
  8c74fad2:
    stdout: |
      a
      b
      c
      d
      [exit 0]
    stderr: ""
bash idioms match the real bash > replacement in an unset variable under set -u:
  8d447729:
    stdout: |
      [exit 1]
    stderr: |
      hook.sh: line 1: x: unbound variable
bash idioms match the real bash > replacing by pattern:
  742a8679:
    stdout: |
      a-b.c/d a-b-c/d z.b.c/d a.b.c/z a_b_c_d abc/d a a.b.c_d a.b.c_d *******
      [exit 0]
    stderr: ""
bash idioms match the real bash > replacing quotes, and empty patterns:
  82df7d48:
    stdout: |
      it'\''s it_s
      [] [it's] p
      [exit 0]
    stderr: ""
bash idioms match the real bash > restoring an array from declare -p:
  eadc269b:
    stdout: |
      x y
      [exit 0]
    stderr: ""
bash idioms match the real bash > return with a large or non-numeric code:
  1ca8f49e:
    stdout: |
      0
      2
      [exit 0]
    stderr: |
      hook.sh: line 1: return: x: numeric argument required
bash idioms match the real bash > set -E carries the ERR trap into functions and subshells:
  e8332b9a:
    stdout: |
      [exit 0]
    stderr: |
      err 3
      err 5
      err 6
      err 6
      err 7
bash idioms match the real bash > set -E in pipelines and nested functions:
  58b9f03c:
    stdout: |
      
      [exit 1]
    stderr: |
      err 1
      err 1
      err 0
      err 0
bash idioms match the real bash > silencing stderr and stdin with exec:
  41ebab84:
    stdout: |
      0
      [exit 0]
    stderr: ""
bash idioms match the real bash > slices of the arguments:
  f26a83fb:
    stdout: |
      b c d b d a b d hook.sh z b c d 4
      [exit 0]
    stderr: ""
bash idioms match the real bash > sorting, shifting and joining an array:
  f8380d97:
    stdout: |
      1 2 3
      1 2
      2
      1,2,3
      [exit 0]
    stderr: ""
bash idioms match the real bash > sourcing a broken file, a pipe and stdin:
  b0f4e59c:
    stdout: |
      after 2
      1
      2
      [exit 0]
    stderr: |
      bad: line 2: syntax error: unexpected end of file
bash idioms match the real bash > splitting a command at its operators:
  5ae5ee99:
    stdout: |
      [a ]
      [b ]
      [c]
      [d ]
      [e]
      a 
       b ,, c, d , e
      [exit 0]
    stderr: ""
bash idioms match the real bash > splitting a command in strict mode:
  11eb1435:
    stdout: |
      1
      1
      a b
      c d
      [exit 0]
    stderr: ""
bash idioms match the real bash > splitting and globbing of array elements:
  689d1b47:
    stdout: |
      <hook.sh><z><b><c><p*><b cs><'*'><'b c'><hook.sh><z><b c>[exit 0]
    stderr: ""
bash idioms match the real bash > spotting command substitutions in text:
  9cb69c5c:
    stdout: |
      sub
      t
      r
      b
      [exit 0]
    stderr: ""
bash idioms match the real bash > start-up files and variables:
  0a9ce341:
    stdout: |
      env
      script
      script
      script
      script
      script
      profile
      script
      profile
      script
      bash_profile
      3
      script
      rc
      c
      c

      1
      1
      0
      0
      [exit 0]
    stderr: ""
bash idioms match the real bash > string tests in double brackets:
  f3b399f7:
    stdout: |
      ok
      1
      [exit 0]
    stderr: ""
bash idioms match the real bash > substrings by offset and length:
  30be64a0:
    stdout: |
      cdef bc ef de bcde ab  cde
      [exit 1]
    stderr: |
      hook.sh: line 1: -3: substring expression < 0
bash idioms match the real bash > swapping the home folder and a tilde:
  1193b371:
    stdout: |
      /home/user/a
      /tmp/hookline-folder/b /home/user/a /home/user/a
      [exit 0]
    stderr: ""
bash idioms match the real bash > testing for keys in an associative array, and emptying it:
  e2bf9a00:
    stdout: |
      a
      v
      2
      0
      [exit 1]
    stderr: |
      hook.sh: line 1: declare: m: not found
bash idioms match the real bash > the @Q, @E and @a operators:
  3f563a15:
    stdout: |
      'a'\''b c'
      a	b
      $'a\nb' []
      ir
      [exit 0]
    stderr: ""
bash idioms match the real bash > the ERR trap in compound commands:
  714b96b8:
    stdout: |
      err
      err
      err
      err
      err
      [exit 1]
    stderr: ""
bash idioms match the real bash > the ERR trap with set -e in conditions and subshells:
  0aef5518:
    stdout: |
      in
      err 1
      [exit 1]
    stderr: ""
bash idioms match the real bash > the EXIT trap's output after exit in a redirected function:
  c4d2c7cc:
    stdout: |
      [exit 1]
    stderr: ""
bash idioms match the real bash > the EXIT trap's output after exit in a redirected group:
  b5ba9367:
    stdout: |
      [exit 1]
    stderr: ""
bash idioms match the real bash > the RETURN trap:
  0258eb6a:
    stdout: |
      in
      ret
      end
      [exit 0]
    stderr: ""
bash idioms match the real bash > the call stack variables and caller:
  73d2819e:
    stdout: |
      f g main 3 5 0 hook.sh hook.sh hook.sh 1
      3 g hook.sh
      []
      [exit 0]
    stderr: ""
bash idioms match the real bash > the length of a declared but unset array under set -u:
  d14bacf9:
    stdout: |
      next
      [exit 0]
    stderr: |
      hook.sh: line 1: a: unbound variable
bash idioms match the real bash > the length of an unset variable under set -u:
  fdf97548:
    stdout: |
      [exit 1]
    stderr: |
      hook.sh: line 1: x: unbound variable
bash idioms match the real bash > the line and command seen by the EXIT trap:
  c2f320f3:
    stdout: |
      1
      exit 3
      [exit 3]
    stderr: ""
bash idioms match the real bash > the order of an associative array's keys:
  ce1bece9:
    stdout: |
      two .env three one a b é 2 5 3 1 4 6
      declare -A m=([two]="2" [.env]="5" [three]="3" [one]="1" ["a b"]="4" [é]="6" )
      [exit 0]
    stderr: ""
bash idioms match the real bash > tildes in patterns and replacements:
  0950448e:
    stdout: |
      H/a /tmp/hookline-folder/a H/a ~/a H/a /tmp/hookline-folder/a /tmp/hookline-folder/a H /tmp/hookline-folder/a
      [exit 0]
    stderr: ""
bash idioms match the real bash > trimming white space:
  c036c745:
    stdout: |
      [a b] ab
      [exit 0]
    stderr: ""
bash idioms match the real bash > two words in double brackets are a syntax error:
  fe225053:
    stdout: |
      a
      [exit 0]
    stderr: |
      hook.sh: line 2: conditional binary operator expected
bash idioms match the real bash > type, hash and builtin:
  c5a28788:
    stdout: |
      builtin
      keyword
      file
      keyword
      function
      /usr/bin/ls
      ls is /usr/bin/ls
      cd is a shell builtin
      1
      a
      [exit 1]
    stderr: |
      hook.sh: line 1: hash: no: not found
      hook.sh: line 1: builtin: ls: not a shell builtin
bash idioms match the real bash > unsetting a local, and a local that shadows an export:
  c3c4ef48:
    stdout: |
      []
      1
      2
      [exit 0]
    stderr: ""
bash idioms match the real bash > unusual function names and bodies:
  46475bd5:
    stdout: |
      a.b:c
      sub
      if
      [exit 0]
    stderr: ""
bash idioms match the real bash > version, subshell and process variables:
  fd835597:
    stdout: |
      5 5 linux-gnu 0 1
      ok
      [exit 0]
    stderr: ""
bash idioms match the real bash > wait -n, disown and an unknown job:
  87bcf5ec:
    stdout: |
      0
      127
      [exit 0]
    stderr: |
      hook.sh: line 1: wait: pid 99999 is not a child of this shell
bash idioms match the real bash > which commands fire the ERR trap:
  b83e077c:
    stdout: |
      err 1 2 false
      err 3 6 return 3
      err 4 7 ( exit 4 )
      err 1 8 false
      err 1 9 [[ a == b ]]
      err 1 10 x=$(false)
      [exit 1]
    stderr: ""
bash idioms match the real bash > xpg_echo, patsub_replacement and set +B:
  52a21174:
    stdout: |
      a	b
      &
      {a,b}
      [exit 0]
    stderr: ""
portable idioms match the real bash > 08 is not an octal number:
  33a4003b:
    stdout: |
      next 1
      [exit 0]
    stderr: |
      hook.sh: line 1: 08: value too great for base (error token is "08")
portable idioms match the real bash > == in a single-bracket test:
  f04899ec:
    stdout: |
      0
      [exit 0]
    stderr: ""
portable idioms match the real bash > BASH_SOURCE, which dash lacks:
  1e0554d3:
    stdout: |
      hook.sh
      after
      [exit 0]
    stderr: ""
portable idioms match the real bash > CRLF in a case:
  2a8972ae:
    stdout: |
      [exit 2]
    stderr: "hook.sh: line 1: syntax error near unexpected token `$'in\\r''

      hook.sh: line 1: `case a in\r'\n"
portable idioms match the real bash > CRLF in a function:
  3846f17f:
    stdout: |
      [exit 2]
    stderr: "hook.sh: line 1: syntax error near unexpected token `$'{\\r''

      hook.sh: line 1: `f() {\r'\n"
portable idioms match the real bash > CRLF in an if:
  2d760c83:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: line 4: syntax error: unexpected end of file
portable idioms match the real bash > CRLF in simple commands:
  dfc65dfd:
    stdout: "a\r\n[1\r]\r\n[exit 2]\n"
    stderr: "hook.sh: line 2: $'\\r': command not found

      hook.sh: line 5: exit: 2\r: numeric argument required\n"
portable idioms match the real bash > JSON in a here-document:
  3495be0d:
    stdout: |
      {"a": "q", "b": "\"", "c": '/tmp/hookline-folder', "d": "\n"}
      [exit 0]
    stderr: ""
portable idioms match the real bash > a C-style for, which dash lacks:
  06f8e72c:
    stdout: |
      0
      1
      [exit 0]
    stderr: ""
portable idioms match the real bash > a PATH without the programs:
  46a001d2:
    stdout: |
      127
      0
      [exit 0]
    stderr: |
      hook.sh: line 1: cat: command not found
portable idioms match the real bash > a bad substitution:
  2cca3e7b:
    stdout: |
      next 1
      [exit 0]
    stderr: |
      hook.sh: line 1: ${a b}: bad substitution
portable idioms match the real bash > a bad substitution in a condition under set -e:
  7272fd42:
    stdout: |
      [exit 1]
    stderr: |
      hook.sh: line 1: ${a b}: bad substitution
portable idioms match the real bash > a bare exit in an EXIT trap:
  635f853e:
    stdout: |
      [exit 2]
    stderr: ""
portable idioms match the real bash > a byte order mark before the first command:
  bf3154e3:
    stdout: |
      127
      [exit 0]
    stderr: |
      hook.sh: line 1: ﻿echo: command not found
portable idioms match the real bash > a case branch without ;;:
  3484c6ce:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: line 2: syntax error near unexpected token `)'
      hook.sh: line 2: `b) echo b;; esac'
portable idioms match the real bash > a child killed by a signal:
  a44e7be4:
    stdout: |
      x
      after 143
      [exit 0]
    stderr: ""
portable idioms match the real bash > a cleanup trap that passes the code on:
  9597e73e:
    stdout: |
      rc 7
      [exit 7]
    stderr: ""
portable idioms match the real bash > a command in a read loop eats its input:
  c49b0953:
    stdout: |
      1
      [exit 0]
    stderr: ""
portable idioms match the real bash > a doubled &&:
  c8e1442c:
    stdout: |
      a
      [exit 2]
    stderr: |
      hook.sh: line 2: syntax error near unexpected token `&&'
      hook.sh: line 2: `echo b && && c'
portable idioms match the real bash > a failed redirection on a special builtin:
  f2bafa2e:
    stdout: |
      after
      [exit 0]
    stderr: |
      hook.sh: line 1: no/f: No such file or directory
portable idioms match the real bash > a failing EXIT trap leaves the exit code:
  9eca0c6f:
    stdout: |
      [exit 2]
    stderr: ""
portable idioms match the real bash > a failure inside the EXIT trap under set -e:
  fd7420be:
    stdout: |
      [exit 1]
    stderr: ""
portable idioms match the real bash > a false last test is the exit code under set -e:
  "73848479":
    stdout: |
      [exit 1]
    stderr: ""
portable idioms match the real bash > a function has its own arguments:
  ba7ae33a:
    stdout: |
      2:a
      one
      0:
      [exit 0]
    stderr: ""
portable idioms match the real bash > a function's status:
  3b72c3f8:
    stdout: |
      3
      1
      4
      [exit 0]
    stderr: ""
portable idioms match the real bash > a group without a semicolon before its brace:
  183b85a0:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: line 2: syntax error: unexpected end of file
portable idioms match the real bash > a here-document in a substitution, with stray quotes:
  19ccecaf:
    stdout: |
      it's ) "a
      [exit 0]
    stderr: ""
portable idioms match the real bash > a here-document that is never closed:
  412d4b57:
    stdout: |
      never closed
        E
      echo x
      [exit 0]
    stderr: |
      hook.sh: line 4: warning: here-document at line 1 delimited by end-of-file (wanted `E')
portable idioms match the real bash > a here-document that strips tabs:
  "15504e11":
    stdout: |
      b
       b
      end
      [exit 0]
    stderr: ""
portable idioms match the real bash > a here-string, which dash lacks:
  b1807554:
    stdout: |
      a
      [exit 0]
    stderr: ""
portable idioms match the real bash > a hyphen in a function's name:
  a51ba8f4:
    stdout: |
      ok
      [exit 0]
    stderr: ""
portable idioms match the real bash > a lone dollar sign:
  f5763fb9:
    stdout: |
      $ $ a$ $ x $% a$
      [exit 0]
    stderr: ""
portable idioms match the real bash > a loop in a pipeline runs in a subshell:
  "35e05289":
    stdout: |
      2 []
      [exit 0]
    stderr: ""
portable idioms match the real bash > a missing argument under set -u:
  c32591de:
    stdout: |
      one none one two words
      [exit 1]
    stderr: |
      hook.sh: line 1: $3: unbound variable
portable idioms match the real bash > a pipe to nothing:
  906c101f:
    stdout: |
      a
      [exit 2]
    stderr: |
      hook.sh: line 3: syntax error: unexpected end of file
portable idioms match the real bash > a program earlier on PATH wins:
  9b302fab:
    stdout: |
      mine a
      bin
      [exit 0]
    stderr: ""
portable idioms match the real bash > a quoted delimiter turns expansion off:
  7d480f30:
    stdout: |
      $x\
      `y`
      \$
      [exit 0]
    stderr: ""
portable idioms match the real bash > a redirected function, and unsetting it:
  a09fb721:
    stdout: |
      out
      [exit 127]
    stderr: |
      hook.sh: line 1: f: command not found
portable idioms match the real bash > a redirection target with spaces or nothing:
  6f45a754:
    stdout: |
      1
      hook.sh
      1
      [exit 0]
    stderr: |
      hook.sh: line 1: $f: ambiguous redirect
      hook.sh: line 1: $e: ambiguous redirect
portable idioms match the real bash > a redirection without a target:
  ea637ffb:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: line 1: syntax error near unexpected token `newline'
      hook.sh: line 1: `echo a >'
portable idioms match the real bash > a required variable that is empty:
  71a79d0f:
    stdout: |
      [exit 1]
    stderr: |
      hook.sh: line 1: x: parameter null or not set
portable idioms match the real bash > a required variable that is unset ends the script:
  5f65ca8e:
    stdout: |
      [exit 1]
    stderr: |
      hook.sh: line 1: nope: parameter not set
portable idioms match the real bash > a required variable with a message:
  da1a439d:
    stdout: |
      [exit 1]
    stderr: |
      hook.sh: line 1: nope: must be set
portable idioms match the real bash > a script's name, however it is started:
  f441769e:
    stdout: |
      s
      ./s
      sh
      name
      [data]
      [exit 0]
    stderr: ""
portable idioms match the real bash > a shebang that names a missing interpreter:
  c4c55386:
    stdout: |
      127
      [exit 0]
    stderr: |
      hook.sh: line 1: ./s: cannot execute: required file not found
portable idioms match the real bash > a shebang with a carriage return:
  d68123ea:
    stdout: |
      127
      [exit 0]
    stderr: |
      hook.sh: line 1: ./s: cannot execute: required file not found
portable idioms match the real bash > a shell's -s, -n and -e options:
  32c56c21:
    stdout: |
      piped a
      2
      1
      [exit 0]
    stderr: |
      bash: -c: line 2: syntax error: unexpected end of file
portable idioms match the real bash > a stray ;;:
  5980484a:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: line 1: syntax error near unexpected token `;;'
      hook.sh: line 1: `echo a;; echo b'
portable idioms match the real bash > a stray fi, after the earlier lines have run:
  52ad488f:
    stdout: |
      a
      [exit 2]
    stderr: |
      hook.sh: line 2: syntax error near unexpected token `fi'
      hook.sh: line 2: `echo b; fi'
portable idioms match the real bash > a subshell keeps its changes and a group does not:
  f8e055bf:
    stdout: |
      3 []
      2
      [exit 0]
    stderr: ""
portable idioms match the real bash > a subshell's own EXIT trap:
  1dcd2eaf:
    stdout: |
      a
      inner
      b
      outer
      [exit 0]
    stderr: ""
portable idioms match the real bash > a substring, which dash lacks:
  31033f9d:
    stdout: |
      b
      after
      [exit 0]
    stderr: ""
portable idioms match the real bash > a syntax error in eval:
  a92acb5a:
    stdout: |
      after 2
      [exit 0]
    stderr: |
      hook.sh: eval: line 2: syntax error: unexpected end of file
portable idioms match the real bash > a syntax error inside a substitution:
  1a1105a3:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: line 1: syntax error near unexpected token `fi'
      hook.sh: line 1: `echo "$(echo a; fi)"; echo same'
portable idioms match the real bash > a trapped signal lets the script go on:
  a29278ba:
    stdout: |
      usr
      after
      0
      [exit 0]
    stderr: ""
portable idioms match the real bash > a variable too large to export:
  c590c290:
    stdout: |
      126
      [exit 0]
    stderr: |
      hook.sh: line 1: /usr/bin/env: Argument list too long
portable idioms match the real bash > ambiguous and malformed tests:
  2c19e308:
    stdout: |
      2
      0
      0
      1
      2
      2
      2
      0
      0
      [exit 0]
    stderr: |
      hook.sh: line 1: [: a: binary operator expected
      hook.sh: line 1: [: too many arguments
      hook.sh: line 1: [: argument expected
      hook.sh: line 1: [: -q: unary operator expected
portable idioms match the real bash > an ERR trap, which dash lacks:
  ca94aff4:
    stdout: |
      e
      after
      [exit 0]
    stderr: ""
portable idioms match the real bash > an EXIT trap can replace the exit code:
  481d856d:
    stdout: |
      [exit 0]
    stderr: ""
portable idioms match the real bash > an EXIT trap that uses a finished function's local under set -eu:
  1a430b82:
    stdout: |
      [exit 1]
    stderr: |
      hook.sh: line 1: t: unbound variable
portable idioms match the real bash > an EXIT trap that uses an exiting function's local:
  bb4fc2c1:
    stdout: |
      t=x
      [exit 2]
    stderr: ""
portable idioms match the real bash > an arithmetic error in a condition under set -e:
  996fe82c:
    stdout: |
      next
      [exit 0]
    stderr: |
      hook.sh: line 1: 1.5: syntax error: invalid arithmetic operator (error token is ".5")
portable idioms match the real bash > an arithmetic error in a function under set -e:
  a3827dcc:
    stdout: |
      next
      [exit 0]
    stderr: |
      hook.sh: line 1: 08: value too great for base (error token is "08")
portable idioms match the real bash > an arithmetic error in an assignment under set -e:
  8c12b0b5:
    stdout: |
      next
      [exit 0]
    stderr: |
      hook.sh: line 1: 1/0: division by 0 (error token is "0")
portable idioms match the real bash > an array, which dash lacks:
  a9afa2c5:
    stdout: |
      1
      [exit 0]
    stderr: ""
portable idioms match the real bash > an assignment's substitution reads the original stdin:
  2e8a68c5:
    stdout: |
      84
      [exit 0]
    stderr: ""
portable idioms match the real bash > an empty function body:
  "072e0898":
    stdout: |
      a
      [exit 2]
    stderr: |
      hook.sh: line 3: syntax error near unexpected token `}'
      hook.sh: line 3: `}'
portable idioms match the real bash > an empty then branch:
  d9eae03e:
    stdout: |
      a
      [exit 2]
    stderr: |
      hook.sh: line 3: syntax error near unexpected token `fi'
      hook.sh: line 3: `fi'
portable idioms match the real bash > an env shebang that names a missing program:
  d8accab1:
    stdout: |
      127
      [exit 0]
    stderr: ""
portable idioms match the real bash > an if that is never closed:
  22b217e7:
    stdout: |
      a
      [exit 2]
    stderr: |
      hook.sh: line 4: syntax error: unexpected end of file
portable idioms match the real bash > an unclosed double quote:
  a844ef13:
    stdout: |
      a
      [exit 2]
    stderr: |
      hook.sh: line 2: unexpected EOF while looking for matching `"'
portable idioms match the real bash > an unclosed single quote:
  905ba7fc:
    stdout: |
      a
      [exit 2]
    stderr: |
      hook.sh: line 2: unexpected EOF while looking for matching `''
portable idioms match the real bash > an unclosed substitution:
  15f85b3d:
    stdout: |
      a
      [exit 2]
    stderr: |
      hook.sh: line 4: unexpected EOF while looking for matching `)'
portable idioms match the real bash > an unset variable in the EXIT trap under set -eu:
  537b4ea0:
    stdout: |
      [exit 1]
    stderr: |
      hook.sh: line 1: no: unbound variable
portable idioms match the real bash > an unset variable in the EXIT trap under set -u:
  c4b1b171:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: line 1: no: unbound variable
portable idioms match the real bash > and, or and negation:
  7175cdd1:
    stdout: |
      a
      b
      1
      0
      [exit 0]
    stderr: ""
portable idioms match the real bash > arithmetic on a fraction:
  4694fc08:
    stdout: |
      next
      [exit 0]
    stderr: |
      hook.sh: line 1: 1.5: syntax error: invalid arithmetic operator (error token is ".5")
portable idioms match the real bash > arithmetic on padded command output:
  c5edef9a:
    stdout: |
      4 6
      [exit 0]
    stderr: ""
portable idioms match the real bash > arithmetic on text:
  1a6dfc35:
    stdout: |
      1
      end
      [exit 0]
    stderr: |
      hook.sh: line 2: 1 2: syntax error in expression (error token is "2")
portable idioms match the real bash > arithmetic operators and number bases:
  "98499939":
    stdout: |
      7 9 3 -3 -1 16 31 8 -6 1
      [exit 0]
    stderr: ""
portable idioms match the real bash > arithmetic with a missing operand:
  b2b1ebd3:
    stdout: |
      next 1
      [exit 0]
    stderr: |
      hook.sh: line 1: 1+: syntax error: operand expected (error token is "+")
portable idioms match the real bash > assigning defaults, and quotes within them:
  9e7e3717:
    stdout: |
      1 2 3 1 2 3
      <x><y><x y><x y><'q'><q r><in>[exit 0]
    stderr: ""
portable idioms match the real bash > assigning to a readonly variable:
  08a0009d:
    stdout: |
      next 1
      [exit 0]
    stderr: |
      hook.sh: line 1: r: readonly variable
portable idioms match the real bash > assignments before a command last for that command:
  34b124dd:
    stdout: |
      1
      3
      y=4
      1
      [exit 0]
    stderr: ""
portable idioms match the real bash > assignments before a function and before export:
  200e696d:
    stdout: |
      1
      [1]
      [exit 0]
    stderr: ""
portable idioms match the real bash > assignments before builtins:
  e5d73ec4:
    stdout: |
      2 2
      1
      []
      1 2 [ 	
      ]
      [exit 0]
    stderr: ""
portable idioms match the real bash > assignments in order, and before a function:
  e02a7ace:
    stdout: |
      1
      1
      []
      [exit 0]
    stderr: ""
portable idioms match the real bash > backslashes and unclosed brackets in patterns from variables:
  5bdc9cb0:
    stdout: |
      a\*
      m
      [a a[ ]
      [exit 0]
    stderr: ""
portable idioms match the real bash > bashisms that dash takes as text:
  656debee:
    stdout: |
      a b a	b 1
      ab
      [exit 0]
    stderr: ""
portable idioms match the real bash > basic string and number tests:
  f38accbf:
    stdout: |
      ok
      1
      [exit 0]
    stderr: ""
portable idioms match the real bash > braces in a default value:
  cd6a3512:
    stdout: |
      {"a":1}} {} {}
      [exit 0]
    stderr: ""
portable idioms match the real bash > break and continue in subshells:
  b6f341a4:
    stdout: |
      1
      2
      [exit 0]
    stderr: ""
portable idioms match the real bash > break and continue through two loops:
  3e90c83e:
    stdout: |
      1a
      2a
      0
      [exit 0]
    stderr: ""
portable idioms match the real bash > break in a function called from a loop:
  800a9fbf:
    stdout: |
      1
      2
      [exit 0]
    stderr: ""
portable idioms match the real bash > break outside a loop:
  146c6040:
    stdout: |
      after 0
      [exit 0]
    stderr: |
      hook.sh: line 1: break: only meaningful in a `for', `while', or `until' loop
portable idioms match the real bash > capturing only stderr:
  bbf7381f:
    stdout: |
      [e]
      in
      [exit 0]
    stderr: ""
portable idioms match the real bash > case on paths and an unclosed bracket:
  f1d34964:
    stdout: |
      hit
      slash
      open
      [exit 0]
    stderr: ""
portable idioms match the real bash > case patterns from variables:
  db281a71:
    stdout: |
      bare
      empty
      [exit 0]
    stderr: ""
portable idioms match the real bash > case with alternatives and no match:
  ad2a1679:
    stdout: |
      2
      p
      0
      [exit 0]
    stderr: ""
portable idioms match the real bash > case with character classes:
  ad58a0f8:
    stdout: |
      digit
      alpha
      mark
      mark
      [exit 0]
    stderr: ""
portable idioms match the real bash > cd through a symbolic link:
  28195c96:
    stdout: |
      l
      b
      a
      hook.sh
      l
      [exit 0]
    stderr: ""
portable idioms match the real bash > cd tidies its path:
  3a8d87c3:
    stdout: |
      /
      /usr/bin
      /tmp
      /tmp
      [exit 0]
    stderr: ""
portable idioms match the real bash > cd, PWD and OLDPWD:
  57db44c8:
    stdout: |
      b
      a
      a
      1
      0
      [exit 0]
    stderr: |
      hook.sh: line 1: cd: nope: No such file or directory
portable idioms match the real bash > command -v and type:
  655bf387:
    stdout: |
      cd
      if
      /usr/bin/jq
      f
      1
      1
      cd is a shell builtin
      1
      [exit 0]
    stderr: |
      hook.sh: line 1: type: nope: not found
portable idioms match the real bash > command bypasses a function:
  05dd9eeb:
    stdout: |
      fn
      b
      hook.sh
      [exit 0]
    stderr: ""
portable idioms match the real bash > commands in a here-document, and a delimiter with a space:
  79d4dad1:
    stdout: |
      a
      b
      c
      $x
      [exit 0]
    stderr: ""
portable idioms match the real bash > comments and continued lines:
  5134831d:
    stdout: |
      a#b
      a
      b c
      d ef gh
      [exit 0]
    stderr: ""
portable idioms match the real bash > comments and empty bodies in substitutions:
  413cc5b6:
    stdout: |
      a
      a[]
      [exit 0]
    stderr: ""
portable idioms match the real bash > dash takes an arithmetic command for a redirection:
  db76ebcd:
    stdout: |
      1
      hook.sh
      [exit 0]
    stderr: ""
portable idioms match the real bash > defaults and alternatives for unset and empty variables:
  b96f025c:
    stdout: |
      1||v|1|1||1||1
      [exit 0]
    stderr: ""
portable idioms match the real bash > defaults for empty arguments:
  1051945e:
    stdout: |
      [ ] [ ]
      [d] []
      [d] []
      one
      <x>[exit 0]
    stderr: ""
portable idioms match the real bash > digits before a redirection:
  b45c7a21:
    stdout: |
      

      a
      1
      [exit 0]
    stderr: ""
portable idioms match the real bash > division by zero:
  d4e21453:
    stdout: |
      next 1
      [exit 0]
    stderr: |
      hook.sh: line 1: 1/0: division by 0 (error token is "0")
portable idioms match the real bash > double brackets, which dash lacks:
  57a9331c:
    stdout: |
      yes
      0
      [exit 0]
    stderr: ""
portable idioms match the real bash > echo can corrupt JSON where printf does not:
  c3f3ea72:
    stdout: |
      Bash
      rm -rf tmp/x
      echo "a"
      [exit 0]
    stderr: ""
portable idioms match the real bash > echo's escapes and options:
  022a822c:
    stdout: |
      a\nb c\\d \0101 \x41
      ab	c
      -- a
      -nx
      a\cb

      [exit 0]
    stderr: ""
portable idioms match the real bash > empty and unset IFS:
  b4d7b31b:
    stdout: |
      <a b><1><2><12><a><b>[exit 0]
    stderr: ""
portable idioms match the real bash > env -S in a shebang:
  1f6bf896:
    stdout: |
      ehuB
      [exit 0]
    stderr: ""
portable idioms match the real bash > env, and builtins run as programs:
  5b083755:
    stdout: |
      A=1
      []
      12
      a
      b
      1
      [exit 0]
    stderr: ""
portable idioms match the real bash > escapes inside a default value:
  78eac8aa:
    stdout: |
      b a\b $ " } a'b q
      [exit 0]
    stderr: ""
portable idioms match the real bash > escapes inside backticks:
  f2acb94b:
    stdout: |
      3
      \
      /tmp/hookline-folder
      a  b
      [exit 0]
    stderr: ""
portable idioms match the real bash > eval joins its arguments and can exit:
  58bc161c:
    stdout: |
      1 2
      1
      0
      [exit 3]
    stderr: ""
portable idioms match the real bash > exec of a missing command:
  841c058c:
    stdout: |
      [exit 127]
    stderr: |
      hook.sh: line 1: exec: nope_cmd: not found
portable idioms match the real bash > exec redirects the rest of the script:
  "86210467":
    stdout: |
      [exit 0]
    stderr: |
      a
portable idioms match the real bash > exec skips the EXIT trap:
  50b91b5f:
    stdout: |
      replaced
      [exit 0]
    stderr: ""
portable idioms match the real bash > exit codes wrap at 256:
  4cbfffe6:
    stdout: |
      [exit 44]
    stderr: ""
portable idioms match the real bash > exit in a function ends only its own subshell:
  a8bd571c:
    stdout: |
      2
      0
      [exit 2]
    stderr: ""
portable idioms match the real bash > exit in a sourced file ends the script:
  99bc3948:
    stdout: |
      in
      [exit 2]
    stderr: ""
portable idioms match the real bash > exit with a word:
  2add510b:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: line 1: exit: abc: numeric argument required
portable idioms match the real bash > expansion errors and the ERR trap:
  3526b439:
    stdout: |
      next
      [exit 0]
    stderr: |
      hook.sh: line 1: 1/0: division by 0 (error token is "0")
      hook.sh: line 2: ${a b}: bad substitution
portable idioms match the real bash > expansion errors end only their subshell:
  a10ee531:
    stdout: |
      1 
      1
      [exit 0]
    stderr: |
      hook.sh: line 1: 1/0: division by 0 (error token is "0")
      hook.sh: line 1: ${a b}: bad substitution
portable idioms match the real bash > expansions in a here-document:
  c2dc51ee:
    stdout: |
      1 $x \ \a b c "q" 'r' 2 d
      ab
      [exit 0]
    stderr: ""
portable idioms match the real bash > export and local do not split their values:
  ea3e8e32:
    stdout: |
      a b
      a b
      [exit 0]
    stderr: ""
portable idioms match the real bash > file tests on each kind of file:
  561e0db1:
    stdout: |
      00010110
      01010111
      10111111
      11001111
      10110111
      10111111
      00010110
      00010110
      [exit 0]
    stderr: ""
portable idioms match the real bash > for without a list:
  3c71e52d:
    stdout: |
      one
      two words
      one
      two words
      [exit 0]
    stderr: ""
portable idioms match the real bash > for without a semicolon before do:
  81a4d7e6:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: line 1: syntax error near unexpected token `done'
      hook.sh: line 1: `for i in 1 2 do echo $i; done'
portable idioms match the real bash > getopts in a function called twice:
  436cc88f:
    stdout: |
      a1
      b
      -c
      b
      x -a 2
      [exit 0]
    stderr: ""
portable idioms match the real bash > getopts with clusters and an unknown option:
  4d2c6dbe:
    stdout: |
      a 
      b x
      c 
      b z
      hook.sh: illegal
      ? 
      [exit 0]
    stderr: ""
portable idioms match the real bash > globbed names with spaces, and set -f:
  9f2fdda3:
    stdout: |
      [a b]
      [c]
      [hook.sh]
      *
      [exit 0]
    stderr: ""
portable idioms match the real bash > globs over folders and hidden files:
  289a7cf5:
    stdout: |
      d/a.ts d/e d/e/ d/e/b.ts d/.h d/e d/none* ./d/a.ts
      [exit 0]
    stderr: ""
portable idioms match the real bash > head ends endless writers:
  244de8e8:
    stdout: |
      y
      y
      y
      1
      [exit 0]
    stderr: ""
portable idioms match the real bash > here-documents in conditions and lists:
  08e5a7f7:
    stdout: |
      a
      b
      c
      [exit 0]
    stderr: ""
portable idioms match the real bash > here-documents in functions and loops:
  5b5b28b5:
    stdout: |
      a
      b
      [1]
      [2]
      [exit 0]
    stderr: ""
portable idioms match the real bash > if without a semicolon before then:
  d1b8848b:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: line 1: syntax error near unexpected token `fi'
      hook.sh: line 1: `if [ a = a ] then echo b; fi'
portable idioms match the real bash > if, elif and else:
  db286136:
    stdout: |
      b
      0
      [exit 0]
    stderr: ""
portable idioms match the real bash > increments and powers, which dash lacks:
  efded253:
    stdout: |
      1 8
      [exit 0]
    stderr: ""
portable idioms match the real bash > joining the arguments by IFS:
  6b296abb:
    stdout: |
      a b
      ab
      a,b a b a b
      [exit 0]
    stderr: ""
portable idioms match the real bash > layouts of case:
  2253059f:
    stdout: |
      x
      in
      any
      [exit 0]
    stderr: ""
portable idioms match the real bash > layouts of functions and groups:
  d22df012:
    stdout: |
      a
      b
      c
      d
      e
      [exit 0]
    stderr: ""
portable idioms match the real bash > lines continued by backslashes and operators:
  863ff181:
    stdout: |
      a b c
      d
      e
      f
      g
      h
      [exit 0]
    stderr: ""
portable idioms match the real bash > listing options, exports and readonly variables:
  9f5f303a:
    stdout: |
      *
      errexit        	off
      nounset        	off
      declare -x LANG="C.UTF-8"
      declare -r R="1"
      [exit 0]
    stderr: ""
portable idioms match the real bash > listing traps:
  1d676a47:
    stdout: |
      trap -- 'echo a' EXIT
      trap -- 'echo a' SIGHUP
      trap -- '' SIGINT
      a
      [exit 0]
    stderr: ""
portable idioms match the real bash > local outside a function:
  95852a4f:
    stdout: |
      after 1
      [exit 0]
    stderr: |
      hook.sh: line 1: local: can only be used in a function
portable idioms match the real bash > locals are seen by called functions:
  c735ad92:
    stdout: |
      l
      g
      []
      [exit 0]
    stderr: ""
portable idioms match the real bash > locking a descriptor with flock:
  ecda5375:
    stdout: |
      held
      in
      [exit 0]
    stderr: ""
portable idioms match the real bash > looking up programs and keywords:
  204f3ec2:
    stdout: |
      ls is /usr/bin/ls
      if is a shell keyword
      /usr/bin/ls
      1
      [exit 0]
    stderr: ""
portable idioms match the real bash > negation turns set -e off:
  11cc0322:
    stdout: |
      in
      sub
      end
      [exit 0]
    stderr: ""
portable idioms match the real bash > nested and empty substitutions:
  733874db:
    stdout: |
      a  b sub
      [exit 0]
    stderr: ""
portable idioms match the real bash > no arguments at all:
  dbf12562:
    stdout: |
      <><><a>
      [exit 0]
    stderr: ""
portable idioms match the real bash > noclobber:
  e8f70140:
    stdout: |
      1
      c
      [exit 0]
    stderr: |
      hook.sh: line 1: f: cannot overwrite existing file
portable idioms match the real bash > number tests on text that only looks like a number:
  b80d8728:
    stdout: |
      2
      0
      2
      2
      0
      9
      hook.sh
      [exit 0]
    stderr: "hook.sh: line 1: [: 1.0: integer expression expected

      hook.sh: line 1: [: 0

      0: integer expression expected

      hook.sh: line 1: [: 1\r: integer expression expected\n"
portable idioms match the real bash > only exported variables reach a child:
  411f7fcb:
    stdout: |
      12
      []
      [exit 0]
    stderr: ""
portable idioms match the real bash > only unquoted stars are globs:
  79e3eb00:
    stdout: |
      a b hook.sh * * * a b b [a] a b
      [exit 0]
    stderr: ""
portable idioms match the real bash > opening and closing descriptors:
  9f11dd9b:
    stdout: |
      1
      a
      [exit 0]
    stderr: |
      hook.sh: line 1: 3: Bad file descriptor
portable idioms match the real bash > optional flags from an alternative value:
  0c388f69:
    stdout: |
      a b
      --flag a b
      <a b><>[exit 0]
    stderr: ""
portable idioms match the real bash > options in a shebang:
  46b16f35:
    stdout: |
      1
      no
      [exit 0]
    stderr: ""
portable idioms match the real bash > overflow, short circuits and double minus:
  1d9b30ab:
    stdout: |
      -9223372036854775808 0 1 2 2
      [exit 0]
    stderr: ""
portable idioms match the real bash > padded, negative and empty variables in arithmetic:
  89cf9671:
    stdout: |
      6
      3 4 4
      1
      1
      [exit 0]
    stderr: ""
portable idioms match the real bash > parentheses after a command:
  81229eec:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: line 1: syntax error near unexpected token `a'
      hook.sh: line 1: `echo (a)'
portable idioms match the real bash > parentheses inside a substitution:
  a8302db7:
    stdout: |
      yes ) (
      [exit 0]
    stderr: ""
portable idioms match the real bash > piped, doubled and empty-delimiter here-documents:
  918a26b8:
    stdout: |
      [a]
      2
      x
      y
      [exit 0]
    stderr: ""
portable idioms match the real bash > piping stderr, which dash lacks:
  b1cb63b1:
    stdout: |
      a
      [exit 0]
    stderr: ""
portable idioms match the real bash > polling a background job:
  e4011117:
    stdout: |
      gone
      [exit 0]
    stderr: ""
portable idioms match the real bash > precedence and signs in arithmetic:
  6c3de8ef:
    stdout: |
      9 12 2 2 1 -1 2 1
      [exit 0]
    stderr: ""
portable idioms match the real bash > printf counts bytes:
  f3144d07:
    stdout: |
      é  |
      3
      1
      [exit 0]
    stderr: ""
portable idioms match the real bash > printf reuses its format, and prints strings and integers:
  867fce2a:
    stdout: |
      a-b
      c-
          a|b    |cd|f|%
      1 -2 003 +4 ff FF 10 9 0x10
      [exit 0]
    stderr: ""
portable idioms match the real bash > printf with a bad octal and a bad float:
  "56226086":
    stdout: |
      0
      0.000000
      [exit 1]
    stderr: |
      hook.sh: line 1: printf: 08: invalid octal number
      hook.sh: line 1: printf: x: invalid number
portable idioms match the real bash > printf with floats, star widths and character codes:
  "62233495":
    stdout: |
      3.14   2.0 1.234500e+03 0.0001
         1|2   |ab
      97 16 8
      [exit 0]
    stderr: ""
portable idioms match the real bash > printf with invalid directives:
  a819d37b:
    stdout: |
      100 1
       1
      [exit 0]
    stderr: |
      hook.sh: line 1: printf: `%': missing format character
      hook.sh: line 1: printf: `y': invalid format character
portable idioms match the real bash > printf with invalid numbers:
  dee6781a:
    stdout: |
      0
      1
      12
      0
      1
      1
      [exit 1]
    stderr: |
      hook.sh: line 1: printf: abc: invalid number
      hook.sh: line 1: printf: 12x: invalid number
      hook.sh: line 1: printf: 1.5: invalid number
portable idioms match the real bash > printf's escapes:
  9e6cf233:
    stdout: |
      aA	\
      a	b
      A

      x
      -a
      ✓
      [exit 0]
    stderr: ""
portable idioms match the real bash > printf's flags, rounding and large numbers:
  a686bab4:
    stdout: |2
         ab|1    | 2|003|    z|-16
      1 
      0 2 0.2 -02.0
      9223372036854775807
      5
      6
      [exit 0]
    stderr: ""
portable idioms match the real bash > printf's unusual escapes:
  f71464a5:
    stdout: "\"a\"

      \e[1mA

      a\\c x

      a

      \\q\\a

      [exit 0]\n"
    stderr: ""
portable idioms match the real bash > process substitution, which dash lacks:
  5bba639b:
    stdout: |
      a
      [exit 0]
    stderr: ""
portable idioms match the real bash > quoted patterns in prefix and suffix removal:
  d81c2a41:
    stdout: |
      b*c b*c  a*b *b*c a*b*
      [exit 0]
    stderr: ""
portable idioms match the real bash > quotes inside quotes:
  02015fac:
    stdout: |
      it's say "hi" abc a'b "q" \ \
      [exit 0]
    stderr: ""
portable idioms match the real bash > read on the payload, with and without -r:
  a20a2551:
    stdout: |
      1 {"tool_name":"Bash","tool_input":{"command":"rm -rf tmp/xnecho "a""}}|second line|
      [exit 0]
    stderr: ""
portable idioms match the real bash > read trims and splits:
  71cd6964:
    stdout: |
      [a][b  c]
      [a][]
      [ a ]
      [exit 0]
    stderr: ""
portable idioms match the real bash > read with backslashes and without a final line break:
  2093c9b9:
    stdout: |
      [a b][cd e]
      1 last
      [exit 0]
    stderr: ""
portable idioms match the real bash > reading a last unfinished line, and tab-separated fields:
  f1b06d05:
    stdout: |
      a
      b
      [a][b][]
      [exit 0]
    stderr: ""
portable idioms match the real bash > recursion:
  aeb591f2:
    stdout: |
      720
      [exit 0]
    stderr: ""
portable idioms match the real bash > redirecting a file onto itself empties it:
  4728d47e:
    stdout: |
      0
      [exit 0]
    stderr: ""
portable idioms match the real bash > redirecting the complaint about a missing command:
  a8dc9a6c:
    stdout: |
      127
      1
      [exit 0]
    stderr: ""
portable idioms match the real bash > redirections anywhere in a command:
  404dca0c:
    stdout: |
      c
      a2
      [exit 0]
    stderr: |
      a b
portable idioms match the real bash > redirections that cannot be opened:
  f0fa8b5e:
    stdout: |
      1
      1
      1
      [exit 0]
    stderr: |
      hook.sh: line 1: no/dir/f: No such file or directory
      hook.sh: line 1: missing: No such file or directory
      hook.sh: line 1: d: Is a directory
portable idioms match the real bash > removing prefixes and suffixes:
  0217d8d8:
    stdout: |
      a/b.c/d.tar.gz d.tar.gz /a/b.c/d.tar /a/b /a/b.c/d.tar.gz /a/b.c/d.tar.g 15 /a/b.c
      [exit 0]
    stderr: ""
portable idioms match the real bash > replacement, which dash lacks:
  378bcfeb:
    stdout: |
      acc
      after
      [exit 0]
    stderr: ""
portable idioms match the real bash > reserved words as ordinary words:
  9d361049:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: line 1: syntax error near unexpected token `}'
      hook.sh: line 1: `echo if then fi { } ! done; if=1; echo $if; "if" 2>/dev/null; echo $?; {echo a;} 2>/dev/null'
portable idioms match the real bash > return in a pipeline and in a subshell:
  4880a7e7:
    stdout: |
      after 3
      4
      [exit 0]
    stderr: ""
portable idioms match the real bash > return outside a function:
  e90af622:
    stdout: |
      after 2
      [exit 0]
    stderr: |
      hook.sh: line 1: return: can only `return' from a function or sourced script
portable idioms match the real bash > running a script without a shebang or run bit:
  072478a2:
    stdout: |
      126
      plain a
      127
      plain b
      [exit 0]
    stderr: |
      hook.sh: line 1: ./s: Permission denied
      hook.sh: line 1: s: command not found
portable idioms match the real bash > set +e, and grep -c without a match:
  3482b08d:
    stdout: |
      1
      [exit 1]
    stderr: ""
portable idioms match the real bash > set -a exports assignments:
  8ef288e9:
    stdout: |
      1[]
      [exit 0]
    stderr: ""
portable idioms match the real bash > set -e and a failed background job:
  d1c92811:
    stdout: |
      [exit 2]
    stderr: ""
portable idioms match the real bash > set -e and a failed cd:
  f5409d4d:
    stdout: |
      [exit 1]
    stderr: |
      hook.sh: line 1: cd: nope: No such file or directory
portable idioms match the real bash > set -e and a failed redirection:
  "62289424":
    stdout: |
      [exit 1]
    stderr: |
      hook.sh: line 1: missing: No such file or directory
portable idioms match the real bash > set -e and a failed shift:
  7567d4f7:
    stdout: |
      [exit 1]
    stderr: ""
portable idioms match the real bash > set -e and a group's failed redirection:
  b3bb4e38:
    stdout: |
      [exit 1]
    stderr: |
      hook.sh: line 1: missing: No such file or directory
portable idioms match the real bash > set -e and a missing command:
  e79793bb:
    stdout: |
      [exit 127]
    stderr: |
      hook.sh: line 1: nope_cmd: command not found
portable idioms match the real bash > set -e and assigned substitutions:
  780334b8:
    stdout: |
      [in]
      [exit 1]
    stderr: ""
portable idioms match the real bash > set -e and read at the end of input:
  41147c2b:
    stdout: |
      [exit 1]
    stderr: ""
portable idioms match the real bash > set -e cannot be turned back on inside a condition:
  47eecf9c:
    stdout: |
      in
      a
      in
      end
      [exit 0]
    stderr: ""
portable idioms match the real bash > set -e in a pipeline's first group, and in a tested pipeline:
  fbe3ffa2:
    stdout: |
      alive
      in
      [exit 0]
    stderr: ""
portable idioms match the real bash > set -e in a pipeline's last group:
  "39748640":
    stdout: |
      [exit 1]
    stderr: ""
portable idioms match the real bash > set -e in eval and a sourced file used as conditions:
  6e1a5a98:
    stdout: |
      caught
      in
      end
      [exit 0]
    stderr: ""
portable idioms match the real bash > set -e in loops and case:
  8931a976:
    stdout: |
      alive
      [exit 1]
    stderr: ""
portable idioms match the real bash > set -e inside a subshell:
  23cd66dd:
    stdout: |
      [exit 1]
    stderr: ""
portable idioms match the real bash > set -e inside a tested substitution:
  cb16c83a:
    stdout: |
      [in]
      [exit 0]
    stderr: ""
portable idioms match the real bash > set -e inside eval:
  fc44dd8f:
    stdout: |
      [exit 1]
    stderr: ""
portable idioms match the real bash > set -e is off in a subshell used as a condition:
  d9d7c6b2:
    stdout: |
      in
      [in]
      [exit 0]
    stderr: ""
portable idioms match the real bash > set -e is off inside a function used as a condition:
  4ffc68a8:
    stdout: |
      in
      in
      yes
      [exit 1]
    stderr: ""
portable idioms match the real bash > set -e misses failures in arguments and early in a pipeline:
  d1e95561:
    stdout: |
      
      alive
      [exit 1]
    stderr: ""
portable idioms match the real bash > set -e passes on a substitution's code:
  12d31c64:
    stdout: |
      [exit 3]
    stderr: ""
portable idioms match the real bash > set -e spares conditions:
  e75cb743:
    stdout: |
      alive
      [exit 1]
    stderr: ""
portable idioms match the real bash > set -e takes the last of several assignments:
  114435f8:
    stdout: |
      [exit 1]
    stderr: ""
portable idioms match the real bash > set -e treats a group and a subshell differently:
  f94374ed:
    stdout: |
      alive
      [exit 1]
    stderr: ""
portable idioms match the real bash > set -e trips on a function that ends in a false test:
  fea82fa0:
    stdout: |
      [exit 1]
    stderr: ""
portable idioms match the real bash > set -euo pipefail:
  71ee9c22:
    stdout: |
      after
      [exit 0]
    stderr: ""
portable idioms match the real bash > set -u in a substitution ends only the subshell:
  "09701833":
    stdout: |
      
      after 0
      [exit 0]
    stderr: |
      hook.sh: line 1: nope: unbound variable
portable idioms match the real bash > set with arguments and long options:
  531bcbc4:
    stdout: |
      2
      -x
      c
      huB
      after
      [exit 0]
    stderr: |
      hook.sh: line 1: set: nope: invalid option name
portable idioms match the real bash > shifting past the last argument:
  b98a5bcb:
    stdout: |
      hook.sh one two words 2
      two words
      after 1
      [exit 0]
    stderr: ""
portable idioms match the real bash > silent getopts with a missing argument:
  ea06e07a:
    stdout: |
      v 
      : f
      0
      [exit 0]
    stderr: ""
portable idioms match the real bash > single quotes, double quotes and backslashes:
  309bfc3c:
    stdout: |
      <a><b><a  b><$x><$x><$x><a\b><ab><>
      [exit 0]
    stderr: ""
portable idioms match the real bash > source, declare and let, which dash lacks:
  e58da8b3:
    stdout: |
      0
      0
      [exit 0]
    stderr: ""
portable idioms match the real bash > sourcing a file that returns:
  bb799b4a:
    stdout: |
      4 1
      lib
      [exit 0]
    stderr: ""
portable idioms match the real bash > sourcing a missing file:
  dfdd44b7:
    stdout: |
      after 1
      [exit 0]
    stderr: |
      hook.sh: line 1: ./missing: No such file or directory
portable idioms match the real bash > spaces around =, and none inside brackets:
  62ae3993:
    stdout: |
      127
      127
      127
      [exit 0]
    stderr: |
      hook.sh: line 1: x: command not found
      hook.sh: line 1: 1: command not found
      hook.sh: line 1: [a: command not found
portable idioms match the real bash > splitting next to literal text, and empty words:
  "57322823":
    stdout: |
      <b><a><c><><a><><a><a><><><a>[exit 0]
    stderr: ""
portable idioms match the real bash > splitting on a colon keeps empty fields:
  c106b450:
    stdout: |
      <a><><b><><a>1:2
      [exit 0]
    stderr: ""
portable idioms match the real bash > splitting on spaces and colons together:
  806a877e:
    stdout: |
      <a><b><><c>
      [exit 0]
    stderr: ""
portable idioms match the real bash > starting a shell on a missing file or command:
  e8c5cd30:
    stdout: |
      127
      2
      a b
      [exit 127]
    stderr: |
      bash: missing.sh: No such file or directory
      dash: 0: cannot open missing.sh: No such file
      dash: 1: nope_cmd: not found
      bash: line 1: nope_cmd: command not found
portable idioms match the real bash > streams opened by their names in /dev:
  9badd4e2:
    stdout: |
      b
      {"tool_name":"Bash","tool_input":{"command":"rm -rf tmp/x\necho \"a\""}}
      [exit 0]
    stderr: |
      a
      c
portable idioms match the real bash > subshells do not inherit the EXIT trap:
  e50ae029:
    stdout: |
      sub
      end
      [exit 0]
    stderr: ""
portable idioms match the real bash > substitution drops final line breaks, and backticks nest:
  8f6dfa0c:
    stdout: |
      [a

      b]
      ab
      c d
      [exit 0]
    stderr: ""
portable idioms match the real bash > substitutions run before their command's redirections:
  936d498d:
    stdout: |
      
      [exit 0]
    stderr: |
      e
      f
      g
portable idioms match the real bash > syntax errors under -c:
  873794d4:
    stdout: |
      2
      2
      2
      [exit 0]
    stderr: |
      bash: -c: line 1: syntax error near unexpected token `fi'
      bash: -c: line 1: `echo a; fi'
      dash: 1: Syntax error: "fi" unexpected
      bash: -c: line 1: unexpected EOF while looking for matching `"'
portable idioms match the real bash > telling a number by case:
  0d1f72ee:
    stdout: |
      nan
      caret
      [exit 0]
    stderr: ""
portable idioms match the real bash > tests joined by -a, -o and parentheses:
  2142b809:
    stdout: |
      1
      0
      0
      0
      0
      [exit 0]
    stderr: ""
portable idioms match the real bash > tests on empty and non-numeric values:
  e4b4fd5f:
    stdout: |
      2
      2
      2
      0
      [exit 0]
    stderr: |
      hook.sh: line 1: [: =: unary operator expected
      hook.sh: line 1: [: : integer expression expected
      hook.sh: line 1: [: a: integer expression expected
portable idioms match the real bash > tests on stdin and on file times:
  00ca5541:
    stdout: |
      1
      0
      ok
      [exit 0]
    stderr: ""
portable idioms match the real bash > tests on unquoted values with spaces:
  e6f6f5c3:
    stdout: |
      2
      2
      2
      2
      [exit 0]
    stderr: |
      hook.sh: line 1: [: too many arguments
      hook.sh: line 1: [: a: binary operator expected
      hook.sh: line 1: [: too many arguments
      hook.sh: line 1: [: missing `]'
portable idioms match the real bash > the EXIT trap runs after an unset variable:
  bfe1cca2:
    stdout: |
      t
      [exit 1]
    stderr: |
      hook.sh: line 1: nope: unbound variable
portable idioms match the real bash > the EXIT trap sees the last status:
  ca54ad88:
    stdout: |
      bye 1
      [exit 1]
    stderr: ""
portable idioms match the real bash > the EXIT trap's output after an unset variable in a redirected group:
  8d4ca4a9:
    stdout: |
      bye
      [exit 1]
    stderr: |
      hook.sh: line 1: no: unbound variable
portable idioms match the real bash > the EXIT trap's output when a redirected function exits:
  c4d2c7cc:
    stdout: |
      [exit 1]
    stderr: ""
portable idioms match the real bash > the EXIT trap's output when a redirected function fails:
  4c0c5dc2:
    stdout: |
      bye
      [exit 1]
    stderr: ""
portable idioms match the real bash > the EXIT trap's output when a redirected group fails:
  1f8bc736:
    stdout: |
      [exit 1]
    stderr: ""
portable idioms match the real bash > the arguments, quoted and bare:
  417e209e:
    stdout: |
      <a><b c><><a><b><c><a b c ><a><b><c><xa><b c><y>3
      [exit 0]
    stderr: ""
portable idioms match the real bash > the exit codes of unset variables under -c:
  b9f3057c:
    stdout: |
      127
      127
      1
      2
      [exit 0]
    stderr: |
      bash: line 1: x: unbound variable
      bash: line 1: x: parameter null or not set
      bash: line 1: x: unbound variable
      dash: 1: x: parameter not set or null
portable idioms match the real bash > the function keyword with parentheses:
  1c1267da:
    stdout: |
      [exit 0]
    stderr: ""
portable idioms match the real bash > the function keyword, which dash lacks:
  7e2fd749:
    stdout: |
      a
      [exit 0]
    stderr: ""
portable idioms match the real bash > the last status within case, for and else:
  0365dc15:
    stdout: |
      1
      1
      1
      [exit 0]
    stderr: ""
portable idioms match the real bash > the last status within substitutions, functions and eval:
  b5cac58a:
    stdout: |
      0
      10
      0
      1
      1
      [exit 0]
    stderr: ""
portable idioms match the real bash > the option letters follow set:
  927d9dcf:
    stdout: |
      e
      off
      [exit 0]
    stderr: ""
portable idioms match the real bash > the order of redirections:
  b9b12d3f:
    stdout: |
      p:e
      o
      e
      [exit 0]
    stderr: ""
portable idioms match the real bash > the status of a substitution:
  afa09555:
    stdout: |
      3
      4

      0
      6
      [exit 0]
    stderr: ""
portable idioms match the real bash > the status of loops that end at once:
  852c7c75:
    stdout: |
      a
      0
      a
      0
      [exit 0]
    stderr: ""
portable idioms match the real bash > the tenth argument, and counts:
  6b2708e3:
    stdout: |
      10 ten 10 10 1
      ten
      [exit 0]
    stderr: ""
portable idioms match the real bash > tilde expansion:
  "36913154":
    stdout: |
      /tmp/hookline-folder /tmp/hookline-folder/a ~ a~ ~ ~/a ~/a
      /tmp/hookline-folder/a:/tmp/hookline-folder/b
      ~/a /tmp/hookline-folder/c
      [exit 0]
    stderr: ""
portable idioms match the real bash > trapping a signal sent to itself:
  4aabde75:
    stdout: |
      got
      [exit 3]
    stderr: ""
portable idioms match the real bash > two operands without an operator:
  cb780679:
    stdout: |
      next
      [exit 0]
    stderr: |
      hook.sh: line 1: x y: syntax error in expression (error token is "y")
portable idioms match the real bash > umask applies to every program that creates files:
  fc451e16:
    stdout: |
      
      0077
      a 600
      b 700
      b/c 700
      d 600
      e 600
      f 600
      g 755
      old 744
      [exit 0]
    stderr: ""
portable idioms match the real bash > umask sets a new file's mode:
  2da3540a:
    stdout: |
      0022
      600
      [exit 0]
    stderr: ""
portable idioms match the real bash > umask stays within a subshell:
  ea448bee:
    stdout: |
      a 640
      b 644
      c 777
      d 666
      [exit 0]
    stderr: ""
portable idioms match the real bash > unset with options and an invalid name:
  9549a297:
    stdout: |
      after 0
      [exit 0]
    stderr: ""
portable idioms match the real bash > unsetting a readonly variable:
  7031821e:
    stdout: |
      after 1
      [exit 0]
    stderr: |
      hook.sh: line 1: unset: r: cannot unset: readonly variable
portable idioms match the real bash > upper-casing, which dash lacks:
  8042b677:
    stdout: |
      ABC
      after
      [exit 0]
    stderr: ""
portable idioms match the real bash > variables and assignment in arithmetic:
  581729a7:
    stdout: |
      6 10 1 10 0 7 7 11
      [exit 0]
    stderr: ""
portable idioms match the real bash > waiting for a background job's status:
  86be62db:
    stdout: |
      3
      [exit 0]
    stderr: ""
portable idioms match the real bash > what read leaves in the last variable:
  47232b35:
    stdout: |
      [a][b:c]
      [a][b]
      [a][b::]
      [][a]
      [a][:b]
      [a][ b ]
      [exit 0]
    stderr: ""
portable idioms match the real bash > what set -x prints:
  e0a3d7d2:
    stdout: |
      b c  d
      f
      [exit 0]
    stderr: |
      + a='b c'
      + echo 'b c' '' d
      ++ echo e
      + x=e
      + set +x
portable idioms match the real bash > where a failed redirection complains:
  b223800a:
    stdout: |
      1
      1
      [exit 0]
    stderr: |
      hook.sh: line 1: no/f: No such file or directory
portable idioms match the real bash > while and until:
  92835ec8:
    stdout: |
      1 0
      [exit 0]
    stderr: ""
portable idioms match the real bash > writing, appending and truncating:
  1edc316a:
    stdout: |
      a
      b
      0
      c
      [exit 0]
    stderr: ""
portable idioms match the real dash > 08 is not an octal number:
  efcd9194:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: arithmetic expression: expecting EOF: "08"
portable idioms match the real dash > == in a single-bracket test:
  e53fc7ee:
    stdout: |
      2
      [exit 0]
    stderr: |
      hook.sh: 1: [: a: unexpected operator
portable idioms match the real dash > BASH_SOURCE, which dash lacks:
  3009ec00:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: Bad substitution
portable idioms match the real dash > CRLF in a case:
  34eb9708:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: Syntax error: word unexpected (expecting "in")
portable idioms match the real dash > CRLF in a function:
  0400d8bc:
    stdout: "a\r\n[exit 127]\n"
    stderr: "hook.sh: 3: }\r: not found\n"
portable idioms match the real dash > CRLF in an if:
  a34b2651:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 4: Syntax error: end of file unexpected (expecting "then")
portable idioms match the real dash > CRLF in simple commands:
  66358ffc:
    stdout: "a\r\n[1\r]\r\n[exit 2]\n"
    stderr: "hook.sh: 2: \r: not found\n"
portable idioms match the real dash > JSON in a here-document:
  abf717ea:
    stdout: |
      {"a": "q", "b": "\"", "c": '/tmp/hookline-folder', "d": "\n"}
      [exit 0]
    stderr: ""
portable idioms match the real dash > a C-style for, which dash lacks:
  3eb07eef:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: Syntax error: Bad for loop variable
portable idioms match the real dash > a PATH without the programs:
  a2408489:
    stdout: |
      127
      0
      [exit 0]
    stderr: |
      hook.sh: 1: cat: not found
portable idioms match the real dash > a bad substitution:
  2748e49c:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: Bad substitution
portable idioms match the real dash > a bad substitution in a condition under set -e:
  678105fb:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: Bad substitution
portable idioms match the real dash > a bare exit in an EXIT trap:
  6033f681:
    stdout: |
      [exit 2]
    stderr: ""
portable idioms match the real dash > a byte order mark before the first command:
  ed5802cc:
    stdout: |
      127
      [exit 0]
    stderr: |
      hook.sh: 1: ﻿echo: not found
portable idioms match the real dash > a case branch without ;;:
  ea4dad82:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 2: Syntax error: ")" unexpected (expecting ";;")
portable idioms match the real dash > a child killed by a signal:
  14e6783f:
    stdout: |
      x
      after 143
      [exit 0]
    stderr: ""
portable idioms match the real dash > a cleanup trap that passes the code on:
  "80214593":
    stdout: |
      rc 7
      [exit 7]
    stderr: ""
portable idioms match the real dash > a command in a read loop eats its input:
  612f3457:
    stdout: |
      1
      [exit 0]
    stderr: ""
portable idioms match the real dash > a doubled &&:
  f68e21c1:
    stdout: |
      a
      [exit 2]
    stderr: |
      hook.sh: 2: Syntax error: "&&" unexpected
portable idioms match the real dash > a failed redirection on a special builtin:
  0ad25e4d:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: cannot create no/f: Directory nonexistent
portable idioms match the real dash > a failing EXIT trap leaves the exit code:
  512f6bf4:
    stdout: |
      [exit 2]
    stderr: ""
portable idioms match the real dash > a failure inside the EXIT trap under set -e:
  9b118815:
    stdout: |
      [exit 1]
    stderr: ""
portable idioms match the real dash > a false last test is the exit code under set -e:
  250e530f:
    stdout: |
      [exit 1]
    stderr: ""
portable idioms match the real dash > a function has its own arguments:
  777d71f4:
    stdout: |
      2:a
      one
      0:
      [exit 2]
    stderr: |
      hook.sh: 1: shift: can't shift that many
portable idioms match the real dash > a function's status:
  78c3f7fe:
    stdout: |
      3
      1
      4
      [exit 0]
    stderr: ""
portable idioms match the real dash > a group without a semicolon before its brace:
  e01ba748:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 2: Syntax error: end of file unexpected (expecting "}")
portable idioms match the real dash > a here-document in a substitution, with stray quotes:
  a614dd91:
    stdout: |
      it's ) "a
      [exit 0]
    stderr: ""
portable idioms match the real dash > a here-document that is never closed:
  4d7084a3:
    stdout: |
      never closed
        E
      echo x
      [exit 0]
    stderr: ""
portable idioms match the real dash > a here-document that strips tabs:
  5cfa4552:
    stdout: |
      b
       b
      end
      [exit 0]
    stderr: ""
portable idioms match the real dash > a here-string, which dash lacks:
  89a70624:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: Syntax error: redirection unexpected
portable idioms match the real dash > a hyphen in a function's name:
  84d8a3c7:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: Syntax error: Bad function name
portable idioms match the real dash > a lone dollar sign:
  89b034d4:
    stdout: |
      $ $ a$ $ x $% a$
      [exit 0]
    stderr: ""
portable idioms match the real dash > a loop in a pipeline runs in a subshell:
  4865c295:
    stdout: |
      2 []
      [exit 0]
    stderr: ""
portable idioms match the real dash > a missing argument under set -u:
  32a35960:
    stdout: |
      one none one two words
      [exit 2]
    stderr: |
      hook.sh: 1: 3: parameter not set
portable idioms match the real dash > a pipe to nothing:
  d0e88421:
    stdout: |
      a
      [exit 2]
    stderr: |
      hook.sh: 3: Syntax error: end of file unexpected
portable idioms match the real dash > a program earlier on PATH wins:
  cdb4f6a2:
    stdout: |
      mine a
      bin
      [exit 0]
    stderr: ""
portable idioms match the real dash > a quoted delimiter turns expansion off:
  3c0e0438:
    stdout: |
      $x\
      `y`
      \$
      [exit 0]
    stderr: ""
portable idioms match the real dash > a redirected function, and unsetting it:
  404d0fcb:
    stdout: |
      out
      [exit 127]
    stderr: |
      hook.sh: 1: f: not found
portable idioms match the real dash > a redirection target with spaces or nothing:
  5d7ebafd:
    stdout: |
      0
      a b
      hook.sh
      2
      [exit 0]
    stderr: |
      hook.sh: 1: cannot create : Directory nonexistent
portable idioms match the real dash > a redirection without a target:
  9b9ec0c3:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 2: Syntax error: newline unexpected
portable idioms match the real dash > a required variable that is empty:
  7efcfe68:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: x: parameter not set or null
portable idioms match the real dash > a required variable that is unset ends the script:
  9ef0f488:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: nope: parameter not set
portable idioms match the real dash > a required variable with a message:
  90231d2e:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: nope: must be set
portable idioms match the real dash > a script's name, however it is started:
  0365e1f8:
    stdout: |
      s
      ./s
      sh
      name
      [data]
      [exit 0]
    stderr: ""
portable idioms match the real dash > a shebang that names a missing interpreter:
  b854a222:
    stdout: |
      127
      [exit 0]
    stderr: |
      hook.sh: 1: ./s: not found
portable idioms match the real dash > a shebang with a carriage return:
  236937b8:
    stdout: |
      127
      [exit 0]
    stderr: |
      hook.sh: 1: ./s: not found
portable idioms match the real dash > a shell's -s, -n and -e options:
  49a766a9:
    stdout: |
      piped a
      2
      1
      [exit 0]
    stderr: |
      bash: -c: line 2: syntax error: unexpected end of file
portable idioms match the real dash > a stray ;;:
  42591b9e:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: Syntax error: ";;" unexpected
portable idioms match the real dash > a stray fi, after the earlier lines have run:
  f0ca26a0:
    stdout: |
      a
      [exit 2]
    stderr: |
      hook.sh: 2: Syntax error: "fi" unexpected
portable idioms match the real dash > a subshell keeps its changes and a group does not:
  e2d6bcdb:
    stdout: |
      3 []
      2
      [exit 0]
    stderr: ""
portable idioms match the real dash > a subshell's own EXIT trap:
  b80dee88:
    stdout: |
      a
      inner
      b
      outer
      [exit 0]
    stderr: ""
portable idioms match the real dash > a substring, which dash lacks:
  46aa7ff8:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: Bad substitution
portable idioms match the real dash > a syntax error in eval:
  f5c67475:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: eval: Syntax error: end of file unexpected (expecting "then")
portable idioms match the real dash > a syntax error inside a substitution:
  b2f09cbe:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: Syntax error: "fi" unexpected (expecting ")")
portable idioms match the real dash > a trapped signal lets the script go on:
  7faaa8ea:
    stdout: |
      usr
      after
      0
      [exit 0]
    stderr: ""
portable idioms match the real dash > a variable too large to export:
  0544b0cc:
    stdout: |
      126
      [exit 0]
    stderr: |
      hook.sh: 1: env: Argument list too long
portable idioms match the real dash > ambiguous and malformed tests:
  07a82731:
    stdout: |
      1
      0
      0
      1
      2
      0
      2
      0
      0
      [exit 0]
    stderr: |
      hook.sh: 1: [: a: unexpected operator
      hook.sh: 1: [: -q: unexpected operator
portable idioms match the real dash > an ERR trap, which dash lacks:
  2688309f:
    stdout: |
      after
      [exit 0]
    stderr: |
      trap: ERR: bad trap
portable idioms match the real dash > an EXIT trap can replace the exit code:
  26ea7f39:
    stdout: |
      [exit 0]
    stderr: ""
portable idioms match the real dash > an EXIT trap that uses a finished function's local under set -eu:
  2afac40b:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: t: parameter not set
portable idioms match the real dash > an EXIT trap that uses an exiting function's local:
  8649e1fc:
    stdout: |
      t=x
      [exit 2]
    stderr: ""
portable idioms match the real dash > an arithmetic error in a condition under set -e:
  20ef4aeb:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: Illegal number: 1.5
portable idioms match the real dash > an arithmetic error in a function under set -e:
  "804780e8":
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: arithmetic expression: expecting EOF: "08"
portable idioms match the real dash > an arithmetic error in an assignment under set -e:
  efb351c8:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: arithmetic expression: division by zero: "1/0"
portable idioms match the real dash > an array, which dash lacks:
  30e6c93d:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: Syntax error: "(" unexpected
portable idioms match the real dash > an assignment's substitution reads the original stdin:
  2fa87a91:
    stdout: |
      0
      [exit 0]
    stderr: ""
portable idioms match the real dash > an empty function body:
  7ceaf72e:
    stdout: |
      a
      [exit 2]
    stderr: |
      hook.sh: 3: Syntax error: "}" unexpected
portable idioms match the real dash > an empty then branch:
  308aa707:
    stdout: |
      a
      [exit 2]
    stderr: |
      hook.sh: 3: Syntax error: "fi" unexpected
portable idioms match the real dash > an env shebang that names a missing program:
  f490497a:
    stdout: |
      127
      [exit 0]
    stderr: ""
portable idioms match the real dash > an if that is never closed:
  a84971a2:
    stdout: |
      a
      [exit 2]
    stderr: |
      hook.sh: 4: Syntax error: end of file unexpected (expecting "fi")
portable idioms match the real dash > an unclosed double quote:
  c4e401b1:
    stdout: |
      a
      [exit 2]
    stderr: |
      hook.sh: 4: Syntax error: Unterminated quoted string
portable idioms match the real dash > an unclosed single quote:
  c1d064d2:
    stdout: |
      a
      [exit 2]
    stderr: |
      hook.sh: 3: Syntax error: Unterminated quoted string
portable idioms match the real dash > an unclosed substitution:
  6103dab5:
    stdout: |
      a
      [exit 2]
    stderr: |
      hook.sh: 4: Syntax error: end of file unexpected (expecting ")")
portable idioms match the real dash > an unset variable in the EXIT trap under set -eu:
  "22257309":
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: no: parameter not set
portable idioms match the real dash > an unset variable in the EXIT trap under set -u:
  6407eb45:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: no: parameter not set
portable idioms match the real dash > and, or and negation:
  c673dc77:
    stdout: |
      a
      b
      1
      0
      [exit 0]
    stderr: ""
portable idioms match the real dash > arithmetic on a fraction:
  ad0d2e34:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: arithmetic expression: expecting EOF: "1.5"
portable idioms match the real dash > arithmetic on padded command output:
  9ba4e675:
    stdout: |
      4 6
      [exit 0]
    stderr: ""
portable idioms match the real dash > arithmetic on text:
  bb76c450:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: Illegal number: abc
portable idioms match the real dash > arithmetic operators and number bases:
  7485c8ad:
    stdout: |
      7 9 3 -3 -1 16 31 8 -6 1
      [exit 0]
    stderr: ""
portable idioms match the real dash > arithmetic with a missing operand:
  ce6828b0:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: arithmetic expression: expecting primary: "1+"
portable idioms match the real dash > assigning defaults, and quotes within them:
  500bc19f:
    stdout: |
      1 2 3 1 2 3
      <x><y><x y><x y><'q'><q r><in>[exit 0]
    stderr: ""
portable idioms match the real dash > assigning to a readonly variable:
  29cdf1c0:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: r: is read only
portable idioms match the real dash > assignments before a command last for that command:
  c34c1d74:
    stdout: |
      1
      3
      y=4
      1
      [exit 0]
    stderr: ""
portable idioms match the real dash > assignments before a function and before export:
  86d6cfac:
    stdout: |
      1
      [1]
      [exit 0]
    stderr: ""
portable idioms match the real dash > assignments before builtins:
  50526c72:
    stdout: |
      2 2
      2
      [1]
      1 2 [ 	
      ]
      [exit 0]
    stderr: ""
portable idioms match the real dash > assignments in order, and before a function:
  1cc020d4:
    stdout: |
      1
      1
      []
      [exit 0]
    stderr: ""
portable idioms match the real dash > backslashes and unclosed brackets in patterns from variables:
  86870b90:
    stdout: |
      a\*
      m
      [a a[ ]
      [exit 0]
    stderr: ""
portable idioms match the real dash > bashisms that dash takes as text:
  998dd96e:
    stdout: |
      {a,b} $a	b 
      a
      [exit 0]
    stderr: |
      hook.sh: 1: x+=b: not found
portable idioms match the real dash > basic string and number tests:
  99cb8fd5:
    stdout: |
      ok
      1
      [exit 0]
    stderr: ""
portable idioms match the real dash > braces in a default value:
  cd771603:
    stdout: |
      {"a":1}} {} {}
      [exit 0]
    stderr: ""
portable idioms match the real dash > break and continue in subshells:
  7425b9cd:
    stdout: |
      1
      2
      [exit 0]
    stderr: ""
portable idioms match the real dash > break and continue through two loops:
  "21165127":
    stdout: |
      1a
      2a
      0
      [exit 0]
    stderr: ""
portable idioms match the real dash > break in a function called from a loop:
  ae4f8593:
    stdout: |
      1
      2
      [exit 0]
    stderr: ""
portable idioms match the real dash > break outside a loop:
  1dd2453c:
    stdout: |
      after 0
      [exit 0]
    stderr: ""
portable idioms match the real dash > capturing only stderr:
  ace57afa:
    stdout: |
      [e]
      in
      [exit 0]
    stderr: ""
portable idioms match the real dash > case on paths and an unclosed bracket:
  8dcf69bf:
    stdout: |
      hit
      slash
      open
      [exit 0]
    stderr: ""
portable idioms match the real dash > case patterns from variables:
  5b911cba:
    stdout: |
      bare
      empty
      [exit 0]
    stderr: ""
portable idioms match the real dash > case with alternatives and no match:
  cd105410:
    stdout: |
      2
      p
      0
      [exit 0]
    stderr: ""
portable idioms match the real dash > case with character classes:
  9d56dcc9:
    stdout: |
      digit
      alpha
      mark
      mark
      [exit 0]
    stderr: ""
portable idioms match the real dash > cd through a symbolic link:
  e6e23c92:
    stdout: |
      l
      b
      a
      hook.sh
      l
      [exit 0]
    stderr: ""
portable idioms match the real dash > cd tidies its path:
  d8b98b69:
    stdout: |
      /
      /usr/bin
      /tmp
      /tmp
      [exit 0]
    stderr: ""
portable idioms match the real dash > cd, PWD and OLDPWD:
  34f96883:
    stdout: |
      b
      a
      a
      2
      0
      [exit 0]
    stderr: |
      hook.sh: 1: cd: can't cd to nope
portable idioms match the real dash > command -v and type:
  3450ab76:
    stdout: |
      cd
      f
      127
      ./hook.sh
      0
      cd is a shell builtin
      nope: not found
      127
      [exit 0]
    stderr: ""
portable idioms match the real dash > command bypasses a function:
  4188eb63:
    stdout: |
      fn
      b
      hook.sh
      [exit 0]
    stderr: ""
portable idioms match the real dash > commands in a here-document, and a delimiter with a space:
  3ac468f4:
    stdout: |
      a
      b
      c
      $x
      [exit 0]
    stderr: ""
portable idioms match the real dash > comments and continued lines:
  a0c91f34:
    stdout: |
      a#b
      a
      b c
      d ef gh
      [exit 0]
    stderr: ""
portable idioms match the real dash > comments and empty bodies in substitutions:
  2b65f71e:
    stdout: |
      a
      a[]
      [exit 0]
    stderr: ""
portable idioms match the real dash > dash takes an arithmetic command for a redirection:
  e30afc9b:
    stdout: |
      127
      5
      hook.sh
      [exit 0]
    stderr: |
      hook.sh: 1: x: not found
portable idioms match the real dash > defaults and alternatives for unset and empty variables:
  84a07dd8:
    stdout: |
      1||v|1|1||1||1
      [exit 0]
    stderr: ""
portable idioms match the real dash > defaults for empty arguments:
  8d6cb3e5:
    stdout: |
      [ ] [ ]
      [d] []
      [] []
      one
      <><x>[exit 0]
    stderr: ""
portable idioms match the real dash > digits before a redirection:
  dfe9241c:
    stdout: |
      
      12
      a
      1
      [exit 0]
    stderr: ""
portable idioms match the real dash > division by zero:
  5aa29a8b:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: arithmetic expression: division by zero: "1/0"
portable idioms match the real dash > double brackets, which dash lacks:
  b2bffff0:
    stdout: |
      127
      [exit 0]
    stderr: |
      hook.sh: 1: [[: not found
portable idioms match the real dash > echo can corrupt JSON where printf does not:
  8be08d54:
    stdout: |
      rm -rf tmp/x
      echo "a"
      [exit 0]
    stderr: ""
portable idioms match the real dash > echo's escapes and options:
  a9ab3d57:
    stdout: |
      a
      b c\d A \x41
      a-e b	c
      -- a
      -nx
      a
      [exit 0]
    stderr: ""
portable idioms match the real dash > empty and unset IFS:
  362f9e95:
    stdout: |
      <a b><1><2><12><a><b>[exit 0]
    stderr: ""
portable idioms match the real dash > env -S in a shebang:
  40703abb:
    stdout: |
      ehuB
      [exit 0]
    stderr: ""
portable idioms match the real dash > env, and builtins run as programs:
  be294220:
    stdout: |
      A=1
      []
      12
      a
      b
      1
      [exit 0]
    stderr: ""
portable idioms match the real dash > escapes inside a default value:
  84a818d8:
    stdout: "b a\b $ \" } a'b q\n[exit 0]\n"
    stderr: ""
portable idioms match the real dash > escapes inside backticks:
  5026d7de:
    stdout: |
      3
      \
      /tmp/hookline-folder
      a  b
      [exit 0]
    stderr: ""
portable idioms match the real dash > eval joins its arguments and can exit:
  53cf4286:
    stdout: |
      1 2
      1
      0
      [exit 3]
    stderr: ""
portable idioms match the real dash > exec of a missing command:
  aecd645e:
    stdout: |
      [exit 127]
    stderr: |
      hook.sh: 1: exec: nope_cmd: not found
portable idioms match the real dash > exec redirects the rest of the script:
  1e14fd14:
    stdout: |
      [exit 0]
    stderr: |
      a
portable idioms match the real dash > exec skips the EXIT trap:
  9691f123:
    stdout: |
      replaced
      [exit 0]
    stderr: ""
portable idioms match the real dash > exit codes wrap at 256:
  0fc1566f:
    stdout: |
      [exit 44]
    stderr: ""
portable idioms match the real dash > exit in a function ends only its own subshell:
  02e38c39:
    stdout: |
      2
      0
      [exit 2]
    stderr: ""
portable idioms match the real dash > exit in a sourced file ends the script:
  a4f73ffe:
    stdout: |
      in
      [exit 2]
    stderr: ""
portable idioms match the real dash > exit with a word:
  1f2acb3b:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: exit: Illegal number: abc
portable idioms match the real dash > expansion errors and the ERR trap:
  77f01309:
    stdout: |
      [exit 2]
    stderr: |
      trap: ERR: bad trap
      hook.sh: 1: arithmetic expression: division by zero: "1/0"
portable idioms match the real dash > expansion errors end only their subshell:
  3a67bd3b:
    stdout: |
      2 
      2
      [exit 0]
    stderr: |
      hook.sh: 1: arithmetic expression: division by zero: "1/0"
      hook.sh: 1: Bad substitution
portable idioms match the real dash > expansions in a here-document:
  c6cfb3bb:
    stdout: |
      1 $x \ \a b c "q" 'r' 2 d
      ab
      [exit 0]
    stderr: ""
portable idioms match the real dash > export and local do not split their values:
  43ebc74c:
    stdout: |
      a b
      a b
      [exit 0]
    stderr: ""
portable idioms match the real dash > file tests on each kind of file:
  81c9a40a:
    stdout: |
      00010110
      01010111
      10111111
      11001111
      10110111
      10111111
      00010110
      00010110
      [exit 0]
    stderr: ""
portable idioms match the real dash > for without a list:
  3443d611:
    stdout: |
      one
      two words
      one
      two words
      [exit 0]
    stderr: ""
portable idioms match the real dash > for without a semicolon before do:
  642d4f6d:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: Syntax error: "done" unexpected (expecting "do")
portable idioms match the real dash > getopts in a function called twice:
  7a3cb560:
    stdout: |
      a1
      b
      -c
      b
      x -a 2
      [exit 0]
    stderr: ""
portable idioms match the real dash > getopts with clusters and an unknown option:
  23a6d135:
    stdout: |
      a 
      b x
      c 
      b z
      Illegal option
      ? 
      [exit 0]
    stderr: ""
portable idioms match the real dash > globbed names with spaces, and set -f:
  2dbf4fcc:
    stdout: |
      [a b]
      [c]
      [hook.sh]
      *
      [exit 0]
    stderr: ""
portable idioms match the real dash > globs over folders and hidden files:
  182ea909:
    stdout: |
      d/a.ts d/e d/e/ d/e/b.ts d/.h d/e d/none* ./d/a.ts
      [exit 0]
    stderr: ""
portable idioms match the real dash > head ends endless writers:
  83e267a8:
    stdout: |
      y
      y
      y
      1
      [exit 0]
    stderr: ""
portable idioms match the real dash > here-documents in conditions and lists:
  83aa1d46:
    stdout: |
      a
      b
      c
      [exit 0]
    stderr: ""
portable idioms match the real dash > here-documents in functions and loops:
  ae4bd1bb:
    stdout: |
      a
      b
      [1]
      [2]
      [exit 0]
    stderr: ""
portable idioms match the real dash > if without a semicolon before then:
  13abcb1b:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: Syntax error: "fi" unexpected (expecting "then")
portable idioms match the real dash > if, elif and else:
  fd0d4d85:
    stdout: |
      b
      0
      [exit 0]
    stderr: ""
portable idioms match the real dash > increments and powers, which dash lacks:
  c6686685:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: arithmetic expression: expecting primary: "i++"
portable idioms match the real dash > joining the arguments by IFS:
  aaa3c19c:
    stdout: |
      a b
      ab
      a,b a,b a,b
      [exit 0]
    stderr: ""
portable idioms match the real dash > layouts of case:
  9ac640e2:
    stdout: |
      x
      in
      any
      [exit 0]
    stderr: ""
portable idioms match the real dash > layouts of functions and groups:
  e35296aa:
    stdout: |
      a
      b
      c
      d
      e
      [exit 0]
    stderr: ""
portable idioms match the real dash > lines continued by backslashes and operators:
  cbfec843:
    stdout: |
      a b c
      d
      e
      f
      g
      h
      [exit 0]
    stderr: ""
portable idioms match the real dash > listing options, exports and readonly variables:
  f7f017ac:
    stdout: |
      *
      errexit         off
      nounset         off
      export LANG='C.UTF-8'
      readonly R='1'
      [exit 0]
    stderr: ""
portable idioms match the real dash > listing traps:
  1cc1fb06:
    stdout: |
      trap -- 'echo a' EXIT
      trap -- 'echo a' HUP
      trap -- '' INT
      a
      [exit 0]
    stderr: ""
portable idioms match the real dash > local outside a function:
  fc09c37c:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: local: not in a function
portable idioms match the real dash > locals are seen by called functions:
  9ed7a15c:
    stdout: |
      l
      g
      [g]
      [exit 0]
    stderr: ""
portable idioms match the real dash > locking a descriptor with flock:
  20d45606:
    stdout: |
      held
      in
      [exit 0]
    stderr: ""
portable idioms match the real dash > looking up programs and keywords:
  96da3fad:
    stdout: |
      ls is /usr/bin/ls
      if is a shell keyword
      /usr/bin/ls
      1
      [exit 0]
    stderr: ""
portable idioms match the real dash > negation turns set -e off:
  b07ad33c:
    stdout: |
      in
      sub
      end
      [exit 0]
    stderr: ""
portable idioms match the real dash > nested and empty substitutions:
  32fca320:
    stdout: |
      a  b sub
      [exit 0]
    stderr: ""
portable idioms match the real dash > no arguments at all:
  af006a65:
    stdout: |
      <><><a>
      [exit 0]
    stderr: ""
portable idioms match the real dash > noclobber:
  19dfd9fd:
    stdout: |
      2
      c
      [exit 0]
    stderr: |
      hook.sh: 1: cannot create f: File exists
portable idioms match the real dash > number tests on text that only looks like a number:
  8ce7dac7:
    stdout: |
      2
      0
      2
      0
      0
      9
      hook.sh
      [exit 0]
    stderr: |
      hook.sh: 1: [: Illegal number: 1.0
      hook.sh: 1: [: Illegal number: 0
      0
portable idioms match the real dash > only exported variables reach a child:
  0a8869bd:
    stdout: |
      12
      []
      [exit 0]
    stderr: ""
portable idioms match the real dash > only unquoted stars are globs:
  93403bc4:
    stdout: |
      a b hook.sh * * * a b b [a] a b
      [exit 0]
    stderr: ""
portable idioms match the real dash > opening and closing descriptors:
  de28340e:
    stdout: |
      2
      a
      [exit 0]
    stderr: |
      hook.sh: 1: 3: Bad file descriptor
portable idioms match the real dash > optional flags from an alternative value:
  eaf0db36:
    stdout: |
      a b
      --flag a b
      <a b><>[exit 0]
    stderr: ""
portable idioms match the real dash > options in a shebang:
  cb5a3447:
    stdout: |
      1
      no
      [exit 0]
    stderr: ""
portable idioms match the real dash > overflow, short circuits and double minus:
  870fec6f:
    stdout: |
      -9223372036854775808 0 1 2 2
      [exit 0]
    stderr: ""
portable idioms match the real dash > padded, negative and empty variables in arithmetic:
  ccfda95f:
    stdout: |
      6
      3 4 4
      1
      1
      [exit 0]
    stderr: ""
portable idioms match the real dash > parentheses after a command:
  f2f7b575:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: Syntax error: word unexpected (expecting ")")
portable idioms match the real dash > parentheses inside a substitution:
  11ccfc7a:
    stdout: |
      yes ) (
      [exit 0]
    stderr: ""
portable idioms match the real dash > piped, doubled and empty-delimiter here-documents:
  88d03454:
    stdout: |
      [a]
      2
      x
      y
      [exit 0]
    stderr: ""
portable idioms match the real dash > piping stderr, which dash lacks:
  71e5d135:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: Syntax error: "&" unexpected
portable idioms match the real dash > polling a background job:
  6e43357f:
    stdout: |
      gone
      [exit 0]
    stderr: ""
portable idioms match the real dash > precedence and signs in arithmetic:
  d6b970a5:
    stdout: |
      9 12 2 2 1 -1 2 1
      [exit 0]
    stderr: ""
portable idioms match the real dash > printf counts bytes:
  fbce6c8e:
    stdout: |
      é  |
      3
      1
      [exit 0]
    stderr: ""
portable idioms match the real dash > printf reuses its format, and prints strings and integers:
  2bf110fb:
    stdout: |
      a-b
      c-
          a|b    |cd|f|%
      1 -2 003 +4 ff FF 10 9 0x10
      [exit 0]
    stderr: ""
portable idioms match the real dash > printf with a bad octal and a bad float:
  "28399253":
    stdout: |
      0
      0.000000
      [exit 1]
    stderr: |
      hook.sh: 1: printf: 08: not completely converted
      hook.sh: 1: printf: x: expected numeric value
portable idioms match the real dash > printf with floats, star widths and character codes:
  0b351630:
    stdout: |
      3.14   2.0 1.234500e+03 0.0001
         1|2   |ab
      97 16 8
      [exit 0]
    stderr: ""
portable idioms match the real dash > printf with invalid directives:
  5dd031c2:
    stdout: |
      100 2
       2
      [exit 0]
    stderr: |
      hook.sh: 1: printf: missing format character
      hook.sh: 1: printf: %y: invalid directive
portable idioms match the real dash > printf with invalid numbers:
  e81e4d74:
    stdout: |
      0
      1
      12
      0
      1
      1
      [exit 1]
    stderr: |
      hook.sh: 1: printf: abc: expected numeric value
      hook.sh: 1: printf: 12x: not completely converted
      hook.sh: 1: printf: 1.5: not completely converted
portable idioms match the real dash > printf's escapes:
  c754b662:
    stdout: |
      aA	\
      a	b
      A

      x
      -a
      ✓
      [exit 0]
    stderr: ""
portable idioms match the real dash > printf's flags, rounding and large numbers:
  9dffd851:
    stdout: |2
         ab|1    | 2|003|    z|-16
      1 
      0 2 0.2 -02.0
      9223372036854775807
      5
      6
      [exit 0]
    stderr: ""
portable idioms match the real dash > printf's unusual escapes:
  8dc97228:
    stdout: "\\\"a\\\"

      \e[1m\\x41

      a\\c x

      a

      \\q\\a

      [exit 0]\n"
    stderr: ""
portable idioms match the real dash > process substitution, which dash lacks:
  c9055dbb:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: Syntax error: "(" unexpected
portable idioms match the real dash > quoted patterns in prefix and suffix removal:
  58e165b5:
    stdout: |
      b*c b*c  a*b *b*c a*b*
      [exit 0]
    stderr: ""
portable idioms match the real dash > quotes inside quotes:
  eee9794f:
    stdout: |
      it's say "hi" abc a'b "q" \ \
      [exit 0]
    stderr: ""
portable idioms match the real dash > read on the payload, with and without -r:
  dfee9442:
    stdout: |
      1 {"tool_name":"Bash","tool_input":{"command":"rm -rf tmp/xnecho "a""}}|second line|
      [exit 0]
    stderr: ""
portable idioms match the real dash > read trims and splits:
  6b5c6867:
    stdout: |
      [a][b  c]
      [a][]
      [ a ]
      [exit 0]
    stderr: ""
portable idioms match the real dash > read with backslashes and without a final line break:
  "43862e85":
    stdout: |
      [a b][cd e]
      1 last
      [exit 0]
    stderr: ""
portable idioms match the real dash > reading a last unfinished line, and tab-separated fields:
  c85a8998:
    stdout: |
      a
      b
      [a][b][]
      [exit 0]
    stderr: ""
portable idioms match the real dash > recursion:
  3b449a11:
    stdout: |
      720
      [exit 0]
    stderr: ""
portable idioms match the real dash > redirecting a file onto itself empties it:
  51a451e4:
    stdout: |
      0
      [exit 0]
    stderr: ""
portable idioms match the real dash > redirecting the complaint about a missing command:
  b494108b:
    stdout: |
      127
      1
      [exit 0]
    stderr: ""
portable idioms match the real dash > redirections anywhere in a command:
  b7f1ca9d:
    stdout: |
      c
      a2
      [exit 0]
    stderr: |
      a b
portable idioms match the real dash > redirections that cannot be opened:
  56fb9c75:
    stdout: |
      2
      2
      2
      [exit 0]
    stderr: |
      hook.sh: 1: cannot create no/dir/f: Directory nonexistent
      hook.sh: 1: cannot open missing: No such file
      hook.sh: 1: cannot create d: Is a directory
portable idioms match the real dash > removing prefixes and suffixes:
  dd6f28ef:
    stdout: |
      a/b.c/d.tar.gz d.tar.gz /a/b.c/d.tar /a/b /a/b.c/d.tar.gz /a/b.c/d.tar.g 15 /a/b.c
      [exit 0]
    stderr: ""
portable idioms match the real dash > replacement, which dash lacks:
  f7c35c3b:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: Bad substitution
portable idioms match the real dash > reserved words as ordinary words:
  273d1780:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: Syntax error: "}" unexpected
portable idioms match the real dash > return in a pipeline and in a subshell:
  09c8ab57:
    stdout: |
      after 3
      4
      [exit 0]
    stderr: ""
portable idioms match the real dash > return outside a function:
  9deeaa10:
    stdout: |
      [exit 3]
    stderr: ""
portable idioms match the real dash > running a script without a shebang or run bit:
  9110fe20:
    stdout: |
      126
      plain a
      127
      plain b
      [exit 0]
    stderr: |
      hook.sh: 1: ./s: Permission denied
      hook.sh: 1: s: not found
portable idioms match the real dash > set +e, and grep -c without a match:
  7774f30f:
    stdout: |
      1
      [exit 1]
    stderr: ""
portable idioms match the real dash > set -a exports assignments:
  e60f7d00:
    stdout: |
      1[]
      [exit 0]
    stderr: ""
portable idioms match the real dash > set -e and a failed background job:
  249e0e76:
    stdout: |
      [exit 2]
    stderr: ""
portable idioms match the real dash > set -e and a failed cd:
  a1efcccf:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: cd: can't cd to nope
portable idioms match the real dash > set -e and a failed redirection:
  eb3f547e:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: cannot open missing: No such file
portable idioms match the real dash > set -e and a failed shift:
  1176b130:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: shift: can't shift that many
portable idioms match the real dash > set -e and a group's failed redirection:
  786f53d2:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: cannot open missing: No such file
portable idioms match the real dash > set -e and a missing command:
  40ab792c:
    stdout: |
      [exit 127]
    stderr: |
      hook.sh: 1: nope_cmd: not found
portable idioms match the real dash > set -e and assigned substitutions:
  2cbb0002:
    stdout: |
      [exit 1]
    stderr: ""
portable idioms match the real dash > set -e and read at the end of input:
  f763ee28:
    stdout: |
      [exit 1]
    stderr: ""
portable idioms match the real dash > set -e cannot be turned back on inside a condition:
  e108869c:
    stdout: |
      in
      a
      in
      end
      [exit 0]
    stderr: ""
portable idioms match the real dash > set -e in a pipeline's first group, and in a tested pipeline:
  3ebbc2d8:
    stdout: |
      alive
      in
      [exit 0]
    stderr: ""
portable idioms match the real dash > set -e in a pipeline's last group:
  c3f34af8:
    stdout: |
      [exit 1]
    stderr: ""
portable idioms match the real dash > set -e in eval and a sourced file used as conditions:
  bd702c78:
    stdout: |
      caught
      [exit 1]
    stderr: ""
portable idioms match the real dash > set -e in loops and case:
  12f6611d:
    stdout: |
      alive
      [exit 1]
    stderr: ""
portable idioms match the real dash > set -e inside a subshell:
  bc6b136f:
    stdout: |
      [exit 1]
    stderr: ""
portable idioms match the real dash > set -e inside a tested substitution:
  7a1113c0:
    stdout: |
      caught
      []
      [exit 0]
    stderr: ""
portable idioms match the real dash > set -e inside eval:
  9e80ec31:
    stdout: |
      [exit 1]
    stderr: ""
portable idioms match the real dash > set -e is off in a subshell used as a condition:
  775a7df8:
    stdout: |
      in
      [exit 0]
    stderr: ""
portable idioms match the real dash > set -e is off inside a function used as a condition:
  5a9bc1f0:
    stdout: |
      in
      in
      yes
      [exit 1]
    stderr: ""
portable idioms match the real dash > set -e misses failures in arguments and early in a pipeline:
  5a777e08:
    stdout: |
      
      alive
      [exit 1]
    stderr: ""
portable idioms match the real dash > set -e passes on a substitution's code:
  0d633365:
    stdout: |
      [exit 3]
    stderr: ""
portable idioms match the real dash > set -e spares conditions:
  f6c8bb11:
    stdout: |
      alive
      [exit 1]
    stderr: ""
portable idioms match the real dash > set -e takes the last of several assignments:
  a6a3dc59:
    stdout: |
      [exit 1]
    stderr: ""
portable idioms match the real dash > set -e treats a group and a subshell differently:
  d025487f:
    stdout: |
      alive
      [exit 1]
    stderr: ""
portable idioms match the real dash > set -e trips on a function that ends in a false test:
  6c94cfa5:
    stdout: |
      [exit 1]
    stderr: ""
portable idioms match the real dash > set -euo pipefail:
  509d1b1f:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: set: Illegal option -o pipefail
portable idioms match the real dash > set -u in a substitution ends only the subshell:
  25ca905b:
    stdout: |
      
      after 0
      [exit 0]
    stderr: |
      hook.sh: 1: nope: parameter not set
portable idioms match the real dash > set with arguments and long options:
  b5a7d1e9:
    stdout: |
      2
      -x
      c
      u
      [exit 2]
    stderr: |
      hook.sh: 1: set: Illegal option -o nope
portable idioms match the real dash > shifting past the last argument:
  eb13492c:
    stdout: |
      hook.sh one two words 2
      two words
      [exit 2]
    stderr: |
      hook.sh: 1: shift: can't shift that many
portable idioms match the real dash > silent getopts with a missing argument:
  98ff959d:
    stdout: |
      v 
      : f
      0
      [exit 0]
    stderr: ""
portable idioms match the real dash > single quotes, double quotes and backslashes:
  8809eb6f:
    stdout: |
      <a><b><a  b><$x><$x><$x><a\b><ab><>
      [exit 0]
    stderr: ""
portable idioms match the real dash > source, declare and let, which dash lacks:
  b68ef705:
    stdout: |
      127
      127
      [exit 0]
    stderr: |
      hook.sh: 1: source: not found
      hook.sh: 1: declare: not found
      hook.sh: 1: let: not found
portable idioms match the real dash > sourcing a file that returns:
  4c612df3:
    stdout: |
      4 1
      lib
      [exit 0]
    stderr: ""
portable idioms match the real dash > sourcing a missing file:
  01cf2f6a:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: .: cannot open ./missing: No such file
portable idioms match the real dash > spaces around =, and none inside brackets:
  321e480e:
    stdout: |
      127
      127
      127
      [exit 0]
    stderr: |
      hook.sh: 1: x: not found
      hook.sh: 1: 1: not found
      hook.sh: 1: [a: not found
portable idioms match the real dash > splitting next to literal text, and empty words:
  eb01683b:
    stdout: |
      <b><a><c><><a><><a><a><><><a>[exit 0]
    stderr: ""
portable idioms match the real dash > splitting on a colon keeps empty fields:
  6f413f08:
    stdout: |
      <a><><b><><a>1:2
      [exit 0]
    stderr: ""
portable idioms match the real dash > splitting on spaces and colons together:
  43c8c1da:
    stdout: |
      <a><b><><c>
      [exit 0]
    stderr: ""
portable idioms match the real dash > starting a shell on a missing file or command:
  abd02531:
    stdout: |
      127
      2
      a b
      [exit 127]
    stderr: |
      bash: missing.sh: No such file or directory
      dash: 0: cannot open missing.sh: No such file
      dash: 1: nope_cmd: not found
      bash: line 1: nope_cmd: command not found
portable idioms match the real dash > streams opened by their names in /dev:
  17d9b2c6:
    stdout: |
      b
      {"tool_name":"Bash","tool_input":{"command":"rm -rf tmp/x\necho \"a\""}}
      [exit 0]
    stderr: |
      a
      c
portable idioms match the real dash > subshells do not inherit the EXIT trap:
  96c063a3:
    stdout: |
      sub
      end
      [exit 0]
    stderr: ""
portable idioms match the real dash > substitution drops final line breaks, and backticks nest:
  cbe8744a:
    stdout: |
      [a

      b]
      ab
      c d
      [exit 0]
    stderr: ""
portable idioms match the real dash > substitutions run before their command's redirections:
  0517a6c7:
    stdout: |
      
      [exit 0]
    stderr: |
      f
portable idioms match the real dash > syntax errors under -c:
  "24232489":
    stdout: |
      2
      2
      2
      [exit 0]
    stderr: |
      bash: -c: line 1: syntax error near unexpected token `fi'
      bash: -c: line 1: `echo a; fi'
      dash: 1: Syntax error: "fi" unexpected
      bash: -c: line 1: unexpected EOF while looking for matching `"'
portable idioms match the real dash > telling a number by case:
  c3532083:
    stdout: |
      nan
      literal
      [exit 0]
    stderr: ""
portable idioms match the real dash > tests joined by -a, -o and parentheses:
  d17e6641:
    stdout: |
      1
      0
      0
      0
      0
      [exit 0]
    stderr: ""
portable idioms match the real dash > tests on empty and non-numeric values:
  2139280b:
    stdout: |
      2
      2
      2
      0
      [exit 0]
    stderr: |
      hook.sh: 1: [: =: unexpected operator
      hook.sh: 1: [: Illegal number: 
      hook.sh: 1: [: Illegal number: a
portable idioms match the real dash > tests on stdin and on file times:
  b3620d2e:
    stdout: |
      1
      0
      ok
      [exit 0]
    stderr: ""
portable idioms match the real dash > tests on unquoted values with spaces:
  ad01a2da:
    stdout: |
      2
      2
      2
      2
      [exit 0]
    stderr: |
      hook.sh: 1: [: a: unexpected operator
      hook.sh: 1: [: a: unexpected operator
      hook.sh: 1: [: a: unexpected operator
      hook.sh: 1: [: missing ]
portable idioms match the real dash > the EXIT trap runs after an unset variable:
  7dae3371:
    stdout: |
      t
      [exit 2]
    stderr: |
      hook.sh: 1: nope: parameter not set
portable idioms match the real dash > the EXIT trap sees the last status:
  911b808c:
    stdout: |
      bye 1
      [exit 1]
    stderr: ""
portable idioms match the real dash > the EXIT trap's output after an unset variable in a redirected group:
  bcaa01e6:
    stdout: |
      bye
      [exit 2]
    stderr: |
      hook.sh: 1: no: parameter not set
portable idioms match the real dash > the EXIT trap's output when a redirected function exits:
  7aff1660:
    stdout: |
      bye
      [exit 1]
    stderr: ""
portable idioms match the real dash > the EXIT trap's output when a redirected function fails:
  1fc9e395:
    stdout: |
      bye
      [exit 1]
    stderr: ""
portable idioms match the real dash > the EXIT trap's output when a redirected group fails:
  e2fece7c:
    stdout: |
      bye
      [exit 1]
    stderr: ""
portable idioms match the real dash > the arguments, quoted and bare:
  f08232f0:
    stdout: |
      <a><b c><><a><b><c><a b c ><a><b><c><xa><b c><y>3
      [exit 0]
    stderr: ""
portable idioms match the real dash > the exit codes of unset variables under -c:
  0fc94f61:
    stdout: |
      127
      127
      1
      2
      [exit 0]
    stderr: |
      bash: line 1: x: unbound variable
      bash: line 1: x: parameter null or not set
      bash: line 1: x: unbound variable
      dash: 1: x: parameter not set or null
portable idioms match the real dash > the function keyword with parentheses:
  383d0c1b:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: Syntax error: "(" unexpected
portable idioms match the real dash > the function keyword, which dash lacks:
  9d738311:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: Syntax error: "}" unexpected
portable idioms match the real dash > the last status within case, for and else:
  e1124314:
    stdout: |
      1
      1
      1
      [exit 0]
    stderr: ""
portable idioms match the real dash > the last status within substitutions, functions and eval:
  fdc01dcb:
    stdout: |
      1
      11
      0
      1
      1
      [exit 0]
    stderr: ""
portable idioms match the real dash > the option letters follow set:
  5beeb4ac:
    stdout: |
      e
      off
      [exit 0]
    stderr: ""
portable idioms match the real dash > the order of redirections:
  7cee1304:
    stdout: |
      p:e
      o
      e
      [exit 0]
    stderr: ""
portable idioms match the real dash > the status of a substitution:
  2a9387a8:
    stdout: |
      3
      4

      0
      6
      [exit 0]
    stderr: ""
portable idioms match the real dash > the status of loops that end at once:
  bbd315bc:
    stdout: |
      a
      0
      a
      0
      [exit 0]
    stderr: ""
portable idioms match the real dash > the tenth argument, and counts:
  dc964cda:
    stdout: |
      10 ten 10 10 1
      ten
      [exit 0]
    stderr: ""
portable idioms match the real dash > tilde expansion:
  362c46b3:
    stdout: |
      /tmp/hookline-folder /tmp/hookline-folder/a ~ a~ ~ ~/a ~/a
      /tmp/hookline-folder/a:/tmp/hookline-folder/b
      ~/a /tmp/hookline-folder/c
      [exit 0]
    stderr: ""
portable idioms match the real dash > trapping a signal sent to itself:
  fad4d59b:
    stdout: |
      got
      [exit 3]
    stderr: ""
portable idioms match the real dash > two operands without an operator:
  66c890fe:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: arithmetic expression: expecting EOF: "x y"
portable idioms match the real dash > umask applies to every program that creates files:
  184c526f:
    stdout: |
      
      0077
      a 600
      b 700
      b/c 700
      d 600
      e 600
      f 600
      g 755
      old 744
      [exit 0]
    stderr: ""
portable idioms match the real dash > umask sets a new file's mode:
  caf44842:
    stdout: |
      0022
      600
      [exit 0]
    stderr: ""
portable idioms match the real dash > umask stays within a subshell:
  "97885565":
    stdout: |
      a 640
      b 644
      c 777
      d 666
      [exit 0]
    stderr: ""
portable idioms match the real dash > unset with options and an invalid name:
  861f05af:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: unset: 1a: bad variable name
portable idioms match the real dash > unsetting a readonly variable:
  53f5066f:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: unset: r: is read only
portable idioms match the real dash > upper-casing, which dash lacks:
  1b16d7fb:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: Bad substitution
portable idioms match the real dash > variables and assignment in arithmetic:
  7e680d84:
    stdout: |
      6 10 1 10 0 7 7 11
      [exit 0]
    stderr: ""
portable idioms match the real dash > waiting for a background job's status:
  509df4a0:
    stdout: |
      3
      [exit 0]
    stderr: ""
portable idioms match the real dash > what read leaves in the last variable:
  2886fd47:
    stdout: |
      [a][b:c]
      [a][b]
      [a][b::]
      [][a]
      [a][:b]
      [a][ b ]
      [exit 0]
    stderr: ""
portable idioms match the real dash > what set -x prints:
  9372cee7:
    stdout: |
      b c  d
      f
      [exit 0]
    stderr: |
      + a=b c
      + echo b c  d
      + echo e
      + x=e
      + set +x
portable idioms match the real dash > where a failed redirection complains:
  7bbef5a1:
    stdout: |
      2
      2
      [exit 0]
    stderr: |
      hook.sh: 1: cannot create no/f: Directory nonexistent
portable idioms match the real dash > while and until:
  674b658a:
    stdout: |
      1 0
      [exit 0]
    stderr: ""
portable idioms match the real dash > writing, appending and truncating:
  35ad4b78:
    stdout: |
      a
      b
      0
      c
      [exit 0]
    stderr: ""
where messages are worded differently from bash, the rest matches > a missing command in a here-document:
  "16386723":
    stdout: |
      a  b
      [exit 0]
    stderr: |
      hook.sh: line 1: nope_cmd: command not found
where messages are worded differently from bash, the rest matches > a required variable in eval:
  63379ee3:
    stdout: |
      [exit 1]
    stderr: |
      hook.sh: line 1: x: parameter null or not set
where messages are worded differently from bash, the rest matches > a syntax error in backticks:
  bff11dad:
    stdout: |
      
      after 0
      [exit 0]
    stderr: |
      hook.sh: command substitution: line 2: syntax error: unexpected end of file
where messages are worded differently from bash, the rest matches > an arithmetic error in a sourced file:
  eb7648ec:
    stdout: |
      in
      same 0
      [exit 0]
    stderr: |
      ./l: line 1: 1/0: division by 0 (error token is "0")
where messages are worded differently from bash, the rest matches > an arithmetic error in eval:
  2f7f0526:
    stdout: |
      same 1
      next
      [exit 0]
    stderr: |
      hook.sh: line 1: 1/0: division by 0 (error token is "0")
where messages are worded differently from bash, the rest matches > an unclosed backtick in a here-document:
  705c3d0f:
    stdout: |
      after 1
      [exit 0]
    stderr: |+
      hook.sh: line 1: bad substitution: no closing "`" in ` here

where messages are worded differently from bash, the rest matches > an unclosed expansion in a here-document:
  fad3f8f5:
    stdout: |
      after 1
      [exit 0]
    stderr: |
      hook.sh: line 1: it costs $5 and ${
      : bad substitution
where messages are worded differently from bash, the rest matches > an unclosed parameter expansion:
  016acbaf:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: line 1: unexpected EOF while looking for matching `}'
where messages are worded differently from bash, the rest matches > associative syntax without declare, and an empty key:
  a101840f:
    stdout: |
      2 1
      w
      next
      [exit 0]
    stderr: |
      hook.sh: line 1: e[$none]: bad array subscript
where messages are worded differently from bash, the rest matches > line numbers in commands of several lines:
  0c7ba64c:
    stdout: |
      a
      5 5
      [exit 127]
    stderr: |
      hook.sh: line 3: nope_cmd: command not found
      hook.sh: line 9: nope_cmd: command not found
where messages are worded differently from bash, the rest matches > printf without a format:
  478a0d9c:
    stdout: |
      2
      [exit 0]
    stderr: |
      printf: usage: printf [-v var] format [arguments]
where messages are worded differently from bash, the rest matches > running a folder, a missing path and an empty name:
  753b611a:
    stdout: |
      126
      127
      127
      [exit 0]
    stderr: |
      hook.sh: line 1: ./d: Is a directory
      hook.sh: line 1: ./none: No such file or directory
      hook.sh: line 1: : command not found
where messages are worded differently from bash, the rest matches > set -x on compound commands:
  d03eae06:
    stdout: |
      [exit 0]
    stderr: |
      + [[ a == b ]]
      + (( 1 ))
      + f
      + local x=1
      + a=(1 2)
      + for i in 1
      + :
      + case a in
      + x=1
      + true
      + export 'y=a b'
      + y='a b'
where messages are worded differently from bash, the rest matches > time in the background, and a closed stderr:
  6a3cb328:
    stdout: |
      1
      [exit 0]
    stderr: |
      
      real	0m0.014s
      user	0m0.002s
      sys	0m0.000s
where messages are worded differently from dash, the rest matches > a missing command in a here-document:
  7c44aff2:
    stdout: |
      a  b
      [exit 0]
    stderr: |
      hook.sh: 1: nope_cmd: not found
where messages are worded differently from dash, the rest matches > a required variable in eval:
  7e8527e8:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: eval: x: parameter not set or null
where messages are worded differently from dash, the rest matches > a syntax error in backticks:
  42ee8616:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: Syntax error: end of file unexpected (expecting "then")
where messages are worded differently from dash, the rest matches > an arithmetic error in a sourced file:
  39ed1462:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: ./l: arithmetic expression: division by zero: "1/0"
where messages are worded differently from dash, the rest matches > an arithmetic error in eval:
  7c10696e:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: eval: arithmetic expression: division by zero: "1/0"
where messages are worded differently from dash, the rest matches > an unclosed backtick in a here-document:
  8c862f7c:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 5: Syntax error: EOF in backquote substitution
where messages are worded differently from dash, the rest matches > an unclosed expansion in a here-document:
  beca6aaa:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 4: Syntax error: Missing '}'
where messages are worded differently from dash, the rest matches > an unclosed parameter expansion:
  018e5f21:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: Syntax error: Missing '}'
where messages are worded differently from dash, the rest matches > associative syntax without declare, and an empty key:
  df63985b:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: Syntax error: "(" unexpected
where messages are worded differently from dash, the rest matches > line numbers in commands of several lines:
  d8708314:
    stdout: |
      a

      [exit 127]
    stderr: |
      hook.sh: 3: nope_cmd: not found
      hook.sh: 8: nope_cmd: not found
where messages are worded differently from dash, the rest matches > printf without a format:
  3cd61153:
    stdout: |
      2
      [exit 0]
    stderr: |
      hook.sh: 1: printf: usage: printf format [arg ...]
where messages are worded differently from dash, the rest matches > running a folder, a missing path and an empty name:
  5d3e8f8e:
    stdout: |
      126
      127
      127
      [exit 0]
    stderr: |
      hook.sh: 1: ./d: Permission denied
      hook.sh: 1: ./none: not found
      hook.sh: 1: : Permission denied
where messages are worded differently from dash, the rest matches > set -x on compound commands:
  0017383f:
    stdout: |
      [exit 2]
    stderr: |
      hook.sh: 1: Syntax error: "(" unexpected
where messages are worded differently from dash, the rest matches > time in the background, and a closed stderr:
  b3e68507:
    stdout: |
      2
      [exit 0]
    stderr: ""
