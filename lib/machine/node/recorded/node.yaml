# Written by `npm run record:programs`: the test, a hash of what it asked, and the real answer.
does what the real Node does > -p prints the value of an expression:
  4297dd10:
    exitCode: 0
    stdout: |
      { command: 'rm -rf büild ✓' }
    stderr: ""
does what the real Node does > a file with a byte order mark and CRLF:
  cd83ecb0:
    exitCode: 0
    stdout: |
      3
    stderr: ""
does what the real Node does > a missing file:
  5bb711ca:
    exitCode: 1
    stdout: ""
    stderr: "Error: Cannot find module '/tmp/hookline-folder/nope.js'"
does what the real Node does > a module that knows it is the main one:
  17a98ee0:
    exitCode: 0
    stdout: |
      false true true true
    stderr: ""
does what the real Node does > a redeclared require:
  a4a9fc53:
    exitCode: 0
    stdout: ""
    stderr: ""
does what the real Node does > a rejection that nothing handles:
  708ea714:
    exitCode: 1
    stdout: ""
    stderr: "RangeError: no"
does what the real Node does > a script on stdin:
  38319b89:
    exitCode: 0
    stdout: |
      [ '-', 'a' ]
    stderr: ""
does what the real Node does > a syntax error:
  16d58b15:
    exitCode: 1
    stdout: ""
    stderr: "SyntaxError: Unexpected token '{'"
does what the real Node does > a throw:
  6794d4a8:
    exitCode: 1
    stdout: ""
    stderr: "TypeError: Cannot read properties of undefined (reading 'command')"
does what the real Node does > a thrown value that is no error:
  ba047d65:
    exitCode: 0
    stdout: |
      1
      1
      1
      1
    stderr: ""
does what the real Node does > a umask and a response:
  a021319e:
    exitCode: 0
    stdout: |
      63 [ '100600', '40700' ]
      0000

      Bash
    stderr: ""
does what the real Node does > an await that never settles:
  4ecb42fc:
    exitCode: 13
    stdout: ""
    stderr: ""
does what the real Node does > an early exit loses what a pipe could not take:
  875dd3cf:
    exitCode: 0
    stdout: |
      0
      0
      1
      1
      1
      0
      kept
    stderr: ""
does what the real Node does > an import needs its extension:
  38bf7190:
    exitCode: 1
    stdout: ""
    stderr: "Error [ERR_MODULE_NOT_FOUND]: Cannot find module '/tmp/hookline-folder/lib' imported from /tmp/hookline-folder/hook.mjs"
does what the real Node does > an import of something that is not exported:
  22ebc280:
    exitCode: 1
    stdout: ""
    stderr: "SyntaxError: The requested module './lib.mjs' does not provide an export named 'nope'"
does what the real Node does > an inline module:
  58a9da5c:
    exitCode: 0
    stdout: |
      [ '\n' ]
    stderr: ""
does what the real Node does > asynchronous children:
  f03234c5:
    exitCode: 0
    stdout: |
      { stdout: 'a\n', stderr: '' } [ 2, 'b\n', 'Command failed: echo b; exit 2\n' ]
      fast

      ABC
      [ 0, null ]
      ENOENT
      [ null, 'SIGTERM' ]
    stderr: ""
does what the real Node does > changes to prototypes hold within a run:
  6e31863c:
    exitCode: 0
    stdout: |
      2
    stderr: ""
does what the real Node does > classes of one's own:
  1ad07925:
    exitCode: 44
    stdout: |
      1 true { d: 1970-01-01T00:00:00.000Z }
      hi Pz4_ 2 12 AM
    stderr: ""
does what the real Node does > console formats values:
  6e6e9e4a:
    exitCode: 5
    stdout: |-
      { decision: 'block', nested: { a: [ 1, [Object] ] }, text: "it's" } Map(1) { 1 => Set(1) { 'a' } } [ undefined, null ] /a/g [Function (anonymous)] 1970-01-01T00:00:00.000Z
      a is 5% {"a":1} more
          at least one (a:1:2)
      group
        a
        b
      {}
    stderr: |
      warned
does what the real Node does > exit cannot be caught:
  6fa0952d:
    exitCode: 2
    stdout: |
      exit 2
    stderr: ""
does what the real Node does > exit inside a promise:
  ae120169:
    exitCode: 2
    stdout: ""
    stderr: ""
does what the real Node does > exit with text:
  c2d6197b:
    exitCode: 0
    stdout: |
      ERR_INVALID_ARG_TYPE
    stderr: ""
does what the real Node does > handlers of last resort:
  6acf7c2b:
    exitCode: 4
    stdout: |
      caught first
      rejected 1
    stderr: ""
does what the real Node does > import under type commonjs:
  ec2451fc:
    exitCode: 0
    stdout: |
      SyntaxError: Cannot use import statement outside a module
    stderr: ""
does what the real Node does > imports and exports:
  d1860158:
    exitCode: 0
    stdout: |
      hi 1 a a a { named: 1 } 1 [
        'a',       'all',
        'bump',    'count',
        'default', 'first',
        'renamed'
      ]
      /tmp/hookline-folder/hook.mjs /tmp/hookline-folder { b: [ 1 ] } 2
    stderr: ""
does what the real Node does > inline code:
  0a1cc8e6:
    exitCode: 0
    stdout: |
      [ 'a' ] b function
    stderr: ""
does what the real Node does > many children:
  b4e52c03:
    exitCode: 0
    stdout: |
      190
    stderr: ""
does what the real Node does > module syntax is detected:
  103d6a65:
    exitCode: 0
    stdout: |
      hook.js undefined undefined
    stderr: ""
does what the real Node does > names that shadow Node's own:
  61d476ec:
    exitCode: 0
    stdout: |
      1 a { close: 1 } null linux
    stderr: ""
does what the real Node does > paths, hashes and dates:
  c5c91f23:
    exitCode: 0
    stdout: |
      /tmp/hookline-folder/b .. {
        root: '/',
        dir: '/a',
        base: '.env.local',
        ext: '.local',
        name: '.env'
      } b/ [ 'b' ] linux /tmp/hookline-folder
      4a99557e4033c3539de2eb65472017cad5f9557f7a0625a09f1c3f6e2ba69c4c DMF1ucDxtqgxw5niaXcmYQ QOfUQcrbF7B/BQNBqiOmgg7YHIs= 36
      file:///tmp/hookline-folder/a%20b%23 {
        values: [Object: null prototype] { a: '1', bee: true },
        positionals: []
      }
      2020-01-02T03:00:00.000Z 3 Thu Jan 02 2020 03:00:00 GMT+0000 (Coordinated Universal Time) 1/2/2020 1577836800000 "2020-01-02T03:00:00.000Z" string
      [ '1', undefined ]
    stderr: ""
does what the real Node does > reading, writing and listing files:
  97a7db36:
    exitCode: 0
    stdout: |
      [ 'a', 'link', 'z' ] [ true, false, false ] one
      two

      8 33216 true /tmp/hookline-folder/logs/z false false false
      ENOENT -2 ENOENT: no such file or directory, open 'no'
      EISDIR -21 EISDIR: illegal operation on a directory, read
      EEXIST -17 EEXIST: file already exists, mkdir 'logs'
      ENOENT -2 ENOENT: no such file or directory, open 'no/x'
      ENOTEMPTY -39 ENOTEMPTY: directory not empty, rmdir 'logs'
      EEXIST -17 EEXIST: file already exists, open 'logs/z'
      ENOENT -2 ENOENT: no such file or directory, stat 'no'
      ENOENT -2 ENOENT: no such file or directory, scandir 'no'
      EACCES -13 EACCES: permission denied, access 'hook.js'
      ERR_INVALID_ARG_TYPE undefined The "path" argument must be of type string or an instance of Buffer or URL. Received undefined
      ERR_INVALID_ARG_TYPE undefined The "data" argument must be of type string or an instance of Buffer, TypedArray, or DataView. Received undefined
      ERR_INVALID_ARG_TYPE undefined The "path" argument must be of type string. Received undefined
      ERR_INVALID_ARG_TYPE undefined The "paths[0]" argument must be of type string. Received undefined
      null promised promised!
      [ 'hook.js' ]
    stderr: ""
does what the real Node does > require finds folders, modules and JSON:
  71feb1d9:
    exitCode: 0
    stdout: |
      { isMain: false } true 1 true /tmp/hookline-folder/hook.js /tmp/hookline-folder/hook.js
      MODULE_NOT_FOUND
      undeclared is not defined
    stderr: ""
does what the real Node does > require under type module:
  4db66bb4:
    exitCode: 1
    stdout: ""
    stderr: "ReferenceError: require is not defined in ES module scope, you can use import instead"
does what the real Node does > statements of every shape:
  1c08437b:
    exitCode: 1
    stdout: |
      1 0
      once
      undefined string
      static
      1 1 undefined undefined undefined undefined undefined
    stderr: "ReferenceError: name is not defined"
does what the real Node does > stdin after a wait, and once:
  689f6a27:
    exitCode: 0
    stdout: |
      Bash undefined undefined
    stderr: ""
does what the real Node does > stdin as an array:
  6101a083:
    exitCode: 0
    stdout: |+
      {"tool_name":"Bash","tool_input":{"command":"rm -rf büild ✓"}}

    stderr: ""
does what the real Node does > stdin by consumer:
  aa684d48:
    exitCode: 3
    stdout: |
      { tool_name: 'Bash', tool_input: { command: 'rm -rf büild ✓' } }
    stderr: ""
does what the real Node does > stdin by descriptor:
  d0018b91:
    exitCode: 2
    stdout: |
      0 undefined
    stderr: |
      Blocked: rm -rf büild ✓
does what the real Node does > stdin by events, with a timer that is cleared:
  c69f078a:
    exitCode: 0
    stdout: |
      {"tool_name":"Bash","tool_input":{"command":"rm -rf büild ✓"}}
    stderr: ""
does what the real Node does > stdin by iteration:
  "55651296":
    exitCode: 2
    stdout: |
      { tool_name: 'Bash', tool_input: { command: 'rm -rf büild ✓' } }
    stderr: ""
does what the real Node does > stdin by lines:
  a9e7b945:
    exitCode: 0
    stdout: |
      62
      [ 'one' ]
      [ '' ]
      [ 'two' ]
    stderr: ""
does what the real Node does > stdin by name, which a socket refuses:
  c6a3cced:
    exitCode: 1
    stdout: ""
    stderr: "Error: ENXIO: no such device or address, open '/dev/stdin'"
does what the real Node does > stdin by polling:
  bdc420d1:
    exitCode: 0
    stdout: |
      {"tool_name":"Bash","tool_input":{"command":"rm -rf büild ✓"}}
       <Buffer 7b 22 74>
    stderr: ""
does what the real Node does > stdin in pieces:
  70410c6c:
    exitCode: 0
    stdout: |
      {"tool_name":"Bash","tool_input":{"command":"rm -rf büild ✓"}}
    stderr: ""
does what the real Node does > stdin is not a promise's descriptor:
  ce52f997:
    exitCode: 0
    stdout: |
      ERR_INVALID_ARG_TYPE
    stderr: ""
does what the real Node does > stdin never ends unless it is read:
  79574dd4:
    exitCode: 0
    stdout: ""
    stderr: ""
does what the real Node does > stdin piped on:
  e1bd6dd3:
    exitCode: 0
    stdout: |
      {"tool_name":"Bash","tool_input":{"command":"rm -rf büild ✓"}}
    stderr: ""
does what the real Node does > stdin through a promise, in a main function:
  63c22ec3:
    exitCode: 1
    stdout: ""
    stderr: |
      TypeError: Cannot read properties of undefined (reading 'endsWith')
does what the real Node does > synchronous children:
  d4015485:
    exitCode: 0
    stdout: |
      true <Buffer 6f 6e 63 65 20>
      {
        status: 3,
        signal: null,
        output: [ null, 'in', '1\n' ],
        stdout: 'in',
        stderr: '1\n'
      } spawnSync ./nope.sh ENOENT ENOENT
      4 Command failed: echo out; echo err >&2; exit 4
      err
       out

      ETIMEDOUT SIGTERM null
      {"tool_name":"Bash","tool_input":{"command":"rm -rf büild ✓"}}
    stderr: |
      shown
does what the real Node does > the order of things:
  7a5e50b0:
    exitCode: 0
    stdout: |
      tick
      promise
      immediate
      late
      done 2
    stderr: ""
