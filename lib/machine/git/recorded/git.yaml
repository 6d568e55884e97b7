# Written by `npm run record:programs`: the test, a hash of what it asked, and the real answer.
against real git > a repository without commits:
  "43927174":
    stdout: |
      On branch trunk

      No commits yet

      nothing to commit (create/copy files and use "git add" to track)
      ## No commits yet on trunk
      128
      trunk
      HEAD
      128
      0
      On branch trunk

      No commits yet

      Changes to be committed:
        (use "git rm --cached <file>..." to unstage)
      	new file:   a

      [trunk (root-commit) 6c9f987] first
       1 file changed, 0 insertions(+), 0 deletions(-)
       create mode 100644 a
      [exit 0]
    stderr: |
      fatal: your current branch 'trunk' does not have any commits yet
      fatal: ambiguous argument 'HEAD': unknown revision or path not in the working tree.
      Use '--' to separate paths from revisions, like this:
      'git <command> [<revision>...] -- [<file>...]'
against real git > branches, checkout and switch:
  5c2df69f:
    stdout: |
      * f/x
        main
      f/x
      refs/heads/f/x
      f/x
      f
      61fa570 f
      74b0002314d86d9fa3c662a1122a042fcdf4964b
      a.txt
      src
        f/x  61fa570 f
      * main 74b0002 init
      1
      1
      128
      128
      1
      HEAD
      1
      Deleted branch f/x (was 61fa570).
      main
      z
      0
      [exit 0]
    stderr: |
      Switched to a new branch 'f/x'
      Switched to branch 'main'
      error: The branch 'f/x' is not fully merged.
      If you are sure you want to delete it, run 'git branch -D f/x'.
      Switched to branch 'f/x'
      error: pathspec 'nope' did not match any file(s) known to git
      fatal: invalid reference: nope
      fatal: a branch named 'main' already exists
      error: Your local changes to the following files would be overwritten by checkout:
      	f
      Please commit your changes or stash them before you switch branches.
      Aborting
      Switched to a new branch 'y'
against real git > commit, log and show:
  5bf3d114:
    stdout: |
      On branch main
      Changes not staged for commit:
        (use "git add <file>..." to update what will be committed)
        (use "git restore <file>..." to discard changes in working directory)
      	modified:   a.txt

      no changes added to commit (use "git add" and/or "git commit -a")
      1
      [main 4e4a3eb] two
       1 file changed, 1 insertion(+)
      commit 6b395ec9aeeb33ff7c3bcfd0214b6a5f91c00117
      Author: dev <dev@example.com>
      Date:   Tue Jan 2 03:04:05 2024 +0000

          three

      commit 4e4a3eb87132c8590d7979fb248a054e42a6e3a8
      Author: dev <dev@example.com>
      Date:   Tue Jan 2 03:04:05 2024 +0000

          two
          
          body

      commit 74b0002314d86d9fa3c662a1122a042fcdf4964b
      Author: dev <dev@example.com>
      Date:   Tue Jan 2 03:04:05 2024 +0000

          init
      6b395ec three
      4e4a3eb two
      6b395ec (HEAD -> main) three
      6b395ec9aeeb33ff7c3bcfd0214b6a5f91c00117 6b395ec 12b48b9f8fffd1b280b4e06d05971932939edfb6 4e4a3eb dev <dev@example.com> Tue Jan 2 03:04:05 2024 +0000 2024-01-02 03:04:05 +0000 2024-01-02T03:04:05+00:00 1704164645 three
       (HEAD -> main)
      three
      two
      initinit

      two

      body

      three

      twobody

      init
      6b395ec three
      4e4a3eb two
      a.txt
      74b0002 init
      .gitignore
      a.txt
      src/b.ts
      a.txt
      three
      two
      a.txt

      init
      .gitignore
      a.txt
      src/b.ts
      2024-01-02
      3
      commit 4e4a3eb87132c8590d7979fb248a054e42a6e3a8
      Author: dev <dev@example.com>
      Date:   Tue Jan 2 03:04:05 2024 +0000

          two
          
          body

      diff --git a/a.txt b/a.txt
      index 5626abf..292ff69 100644
      --- a/a.txt
      +++ b/a.txt
      @@ -1 +1,2 @@
       one
      +x
      one
      128
      dd2531b four
      4e4a3eb two
      74b0002 init
      [exit 0]
    stderr: |
      fatal: path 'nope' does not exist in 'HEAD'
against real git > config and remotes:
  f0f5c60b:
    stdout: |
      dev
      1
      x # y
      true
      1
      origin
      origin	https://example.com/a.git (fetch)
      origin	https://example.com/a.git (push)
      https://example.com/a.git
      https://example.com/a.git
      ref: refs/heads/main
      [exit 0]
    stderr: ""
against real git > diff of staged additions, removals and renames:
  aa01ad54:
    stdout: |
      diff --git a/.gitignore b/.gitignore
      old mode 100644
      new mode 100755
      diff --git a/a.txt b/a.txt
      deleted file mode 100644
      index 5626abf..0000000
      --- a/a.txt
      +++ /dev/null
      @@ -1 +0,0 @@
      -one
      diff --git a/n n b/n n
      new file mode 100644
      index 0000000..b957eea
      --- /dev/null
      +++ b/n n	
      @@ -0,0 +1 @@
      +n 
      diff --git a/src/b.ts b/src/c.ts
      similarity index 100%
      rename from src/b.ts
      rename to src/c.ts
       .gitignore         |   0
       a.txt              |   1 -
       big                | 200 +++++++++++++++++++++++++++++++++++++++++++++++++++++
       n n                |   1 +
       src/{b.ts => c.ts} |   0
       5 files changed, 201 insertions(+), 1 deletion(-)
      M	.gitignore
      D	a.txt
      A	big
      A	n n
      R100	src/b.ts	src/c.ts
      .gitignore
      big
      n n
      .gitignore
      big
      n n
      src/c.ts
      n n:1: trailing whitespace.
      +n 
      2
      M  .gitignore
      D  a.txt
      A  big
      A  "n n"
      R  src/b.ts -> src/c.ts
      [main 6b1f989] two
       5 files changed, 201 insertions(+), 1 deletion(-)
       mode change 100644 => 100755 .gitignore
       delete mode 100644 a.txt
       create mode 100644 big
       create mode 100644 n n
       rename src/{b.ts => c.ts} (100%)
      commit 6b1f989117dcd24bc5dbe513b338aa9509bd26d8
      Author: dev <dev@example.com>
      Date:   Tue Jan 2 03:04:05 2024 +0000

          two

       .gitignore         |   0
       a.txt              |   1 -
       big                | 200 +++++++++++++++++++++++++++++++++++++++++++++++++++++
       n n                |   1 +
       src/{b.ts => c.ts} |   0
       5 files changed, 201 insertions(+), 1 deletion(-)
      .gitignore
      a.txt
      big
      n n
      src/b.ts
      src/c.ts
      [exit 0]
    stderr: ""
against real git > diff of unstaged changes:
  854a2516:
    stdout: |
      diff --git a/a.txt b/a.txt
      index 5626abf..d514c78 100644
      --- a/a.txt
      +++ b/a.txt
      @@ -1 +1 @@
      -one
      +no end
      \ No newline at end of file
      diff --git a/src/b.ts b/src/b.ts
      index e8823e1..1eb5708 100644
      --- a/src/b.ts
      +++ b/src/b.ts
      @@ -1,6 +1,7 @@
      +function f
       1
       2
      -3
      +3x
       4
       5
       6
      @@ -17,7 +18,6 @@
       17
       18
       19
      -20
       21
       22
       23
       a.txt    | 2 +-
       src/b.ts | 4 ++--
       2 files changed, 3 insertions(+), 3 deletions(-)
      1	1	a.txt
      2	2	src/b.ts
       2 files changed, 3 insertions(+), 3 deletions(-)
      M	a.txt
      M	src/b.ts
      diff --git a/src/b.ts b/src/b.ts
      index e8823e1..1eb5708 100644
      --- a/src/b.ts
      +++ b/src/b.ts
      @@ -0,0 +1 @@
      +function f
      @@ -3 +4 @@
      -3
      +3x
      @@ -20 +20,0 @@
      -20
      1
      0
      src/b.ts
      a.txt
      128
      128
      1
      a.txt
      src/b.ts
      b.ts
      [exit 0]
    stderr: |
      fatal: ambiguous argument 'nope': unknown revision or path not in the working tree.
      Use '--' to separate paths from revisions, like this:
      'git <command> [<revision>...] -- [<file>...]'
      fatal: ambiguous argument 'HEAD~1': unknown revision or path not in the working tree.
      Use '--' to separate paths from revisions, like this:
      'git <command> [<revision>...] -- [<file>...]'
against real git > ignored files in ls-files, check-ignore and add:
  9661f2fc:
    stdout: |
      .gitignore
      a.txt
      src/b.ts
      keep.log
      src/top
      u
      build/x
      docs/a/b.md
      src/build/y
      top
      x.log
      .gitignore
      100644 e8823e1766638e70fd9e260913a383f8fe68a237 0	src/b.ts
      1
      build
      build/x
      top
      /tmp/hookline-folder/project/repo/x.log
      docs/a/b.md
      .gitignore:1:*.log	x.log
      1
      1
      128
      add '.gitignore'
      add 'keep.log'
      add 'src/top'
      add 'u'
       M .gitignore
      A  x.log
      ?? keep.log
      ?? src/top
      ?? u
      b.ts
      src/b.ts
      [exit 0]
    stderr: |
      error: pathspec 'u' did not match any file(s) known to git
      Did you forget to 'git add'?
      The following paths are ignored by one of your .gitignore files:
      x.log
      hint: Use -f if you really want to add them.
      hint: Turn this message off by running
      hint: "git config advice.addIgnoredFile false"
      fatal: pathspec 'nope' did not match any files
against real git > inside .git, and paths that are empty or outside:
  7c7d7b0d:
    stdout: |
      128
      false
      128
      128
      128
      128
      128
      128
      128
      128
      128
      128
      [exit 0]
    stderr: |
      fatal: Needed a single revision
      fatal: this operation must be run in a work tree
      fatal: this operation must be run in a work tree
      fatal: empty string is not a valid pathspec. please use . instead if you meant to match all paths
      fatal: /etc: '/etc' is outside repository at '/tmp/hookline-folder/project/repo'
      fatal: empty string is not a valid pathspec. please use . instead if you meant to match all paths
      fatal: /etc: '/etc' is outside repository at '/tmp/hookline-folder/project/repo'
      fatal: empty string is not a valid pathspec. please use . instead if you meant to match all paths
      fatal: /etc: '/etc' is outside repository at '/tmp/hookline-folder/project/repo'
      fatal: ambiguous argument '': unknown revision or path not in the working tree.
      Use '--' to separate paths from revisions, like this:
      'git <command> [<revision>...] -- [<file>...]'
      fatal: /etc: '/etc' is outside repository at '/tmp/hookline-folder/project/repo'
against real git > ls-tree and cat-file:
  "22655473":
    stdout: |
      100644 blob 397b4a7624e35fa60563a9c03b1213d93f7b6546	.gitignore
      100644 blob 5626abf0f72e58d7a153368ba57db4c673c0e171	a.txt
      040000 tree 1c67aa0c3628c852bc3df038f25042113b89180d	src
      .gitignore
      a.txt
      src/b.ts
      040000 tree 1c67aa0c3628c852bc3df038f25042113b89180d	src
      100644 blob e8823e1766638e70fd9e260913a383f8fe68a237	src/b.ts
      100644 blob 4bcfe98e640c8284511312660fb8709b0afa888e	src/deep/c
      src/b.ts
      src/deep
      src/b.ts
      128
      0
      128
      one
      b.ts
      deep
      src/deep/c
      .gitignore
      a.txt
      src
      [exit 0]
    stderr: |
      fatal: Not a valid object name nope
      fatal: path 'src/deep/c' exists on disk, but not in 'main'
against real git > reset, restore, tag and describe:
  1e1500c3:
    stdout: |
      M  a.txt
      ?? n
       M a.txt
      ?? n
      A  n
      HEAD is now at 74b0002 init
      a.txt
      src
      v1
      v1
      74b0002
      128
      [exit 0]
    stderr: |
      fatal: No annotated tags can describe '74b0002314d86d9fa3c662a1122a042fcdf4964b'.
      However, there were unannotated tags: try --tags.
against real git > rev-parse, from the top, a subfolder and outside:
  e07c1e56:
    stdout: |
      /tmp/hookline-folder/project/repo
      /tmp/hookline-folder/project/repo
      0
      .git
      /tmp/hookline-folder/project/repo/.git
      0
      .git
      ../.git
      0
      /tmp/hookline-folder/project/repo/.git
      /tmp/hookline-folder/project/repo/.git
      0

      src/
      0

      ../
      0
      true
      true
      0
      .git/hooks
      ../.git/hooks
      0
      74b0002314d86d9fa3c662a1122a042fcdf4964b
      74b0002314d86d9fa3c662a1122a042fcdf4964b
      0
      74b0002
      74b0002
      0
      74b0002314
      74b0002314
      0
      main
      main
      0
      refs/heads/main
      refs/heads/main
      0
      1
      128
      nope
      nope
      128
      74b0002314d86d9fa3c662a1122a042fcdf4964b
      74b0002314d86d9fa3c662a1122a042fcdf4964b
      0
      /tmp/hookline-folder/project/repo/.git
      /tmp/hookline-folder/project/repo/.git
      0
      128
      128
      129
      [exit 0]
    stderr: |+
      fatal: Needed a single revision
      fatal: Needed a single revision
      fatal: ambiguous argument 'nope': unknown revision or path not in the working tree.
      Use '--' to separate paths from revisions, like this:
      'git <command> [<revision>...] -- [<file>...]'
      fatal: ambiguous argument 'nope': unknown revision or path not in the working tree.
      Use '--' to separate paths from revisions, like this:
      'git <command> [<revision>...] -- [<file>...]'
      fatal: cannot change to '/nope': No such file or directory
      fatal: not a git repository (or any of the parent directories): .git
      warning: Not a git repository. Use --no-index to compare two paths outside a working tree
      usage: git diff --no-index [<options>] <path> <path>

      Diff output format options
          -p, --patch           generate patch
          -s, --no-patch        suppress diff output
          -u                    generate patch
          -U, --unified[=<n>]   generate diffs with <n> lines context
          -W, --function-context
                                generate diffs with <n> lines context
          --raw                 generate the diff in raw format
          --patch-with-raw      synonym for '-p --raw'
          --patch-with-stat     synonym for '-p --stat'
          --numstat             machine friendly --stat
          --shortstat           output only the last line of --stat
          -X, --dirstat[=<param1,param2>...]
                                output the distribution of relative amount of changes for each sub-directory
          --cumulative          synonym for --dirstat=cumulative
          --dirstat-by-file[=<param1,param2>...]
                                synonym for --dirstat=files,param1,param2...
          --check               warn if changes introduce conflict markers or whitespace errors
          --summary             condensed summary such as creations, renames and mode changes
          --name-only           show only names of changed files
          --name-status         show only names and status of changed files
          --stat[=<width>[,<name-width>[,<count>]]]
                                generate diffstat
          --stat-width <width>  generate diffstat with a given width
          --stat-name-width <width>
                                generate diffstat with a given name width
          --stat-graph-width <width>
                                generate diffstat with a given graph width
          --stat-count <count>  generate diffstat with limited lines
          --compact-summary     generate compact summary in diffstat
          --binary              output a binary diff that can be applied
          --full-index          show full pre- and post-image object names on the "index" lines
          --color[=<when>]      show colored diff
          --ws-error-highlight <kind>
                                highlight whitespace errors in the 'context', 'old' or 'new' lines in the diff
          -z                    do not munge pathnames and use NULs as output field terminators in --raw or --numstat
          --abbrev[=<n>]        use <n> digits to display object names
          --src-prefix <prefix>
                                show the given source prefix instead of "a/"
          --dst-prefix <prefix>
                                show the given destination prefix instead of "b/"
          --line-prefix <prefix>
                                prepend an additional prefix to every line of output
          --no-prefix           do not show any source or destination prefix
          --inter-hunk-context <n>
                                show context between diff hunks up to the specified number of lines
          --output-indicator-new <char>
                                specify the character to indicate a new line instead of '+'
          --output-indicator-old <char>
                                specify the character to indicate an old line instead of '-'
          --output-indicator-context <char>
                                specify the character to indicate a context instead of ' '

      Diff rename options
          -B, --break-rewrites[=<n>[/<m>]]
                                break complete rewrite changes into pairs of delete and create
          -M, --find-renames[=<n>]
                                detect renames
          -D, --irreversible-delete
                                omit the preimage for deletes
          -C, --find-copies[=<n>]
                                detect copies
          --find-copies-harder  use unmodified files as source to find copies
          --no-renames          disable rename detection
          --rename-empty        use empty blobs as rename source
          --follow              continue listing the history of a file beyond renames
          -l <n>                prevent rename/copy detection if the number of rename/copy targets exceeds given limit

      Diff algorithm options
          --minimal             produce the smallest possible diff
          -w, --ignore-all-space
                                ignore whitespace when comparing lines
          -b, --ignore-space-change
                                ignore changes in amount of whitespace
          --ignore-space-at-eol
                                ignore changes in whitespace at EOL
          --ignore-cr-at-eol    ignore carrier-return at the end of line
          --ignore-blank-lines  ignore changes whose lines are all blank
          -I, --ignore-matching-lines <regex>
                                ignore changes whose all lines match <regex>
          --indent-heuristic    heuristic to shift diff hunk boundaries for easy reading
          --patience            generate diff using the "patience diff" algorithm
          --histogram           generate diff using the "histogram diff" algorithm
          --diff-algorithm <algorithm>
                                choose a diff algorithm
          --anchored <text>     generate diff using the "anchored diff" algorithm
          --word-diff[=<mode>]  show word diff, using <mode> to delimit changed words
          --word-diff-regex <regex>
                                use <regex> to decide what a word is
          --color-words[=<regex>]
                                equivalent to --word-diff=color --word-diff-regex=<regex>
          --color-moved[=<mode>]
                                moved lines of code are colored differently
          --color-moved-ws <mode>
                                how white spaces are ignored in --color-moved

      Other diff options
          --relative[=<prefix>]
                                when run from subdir, exclude changes outside and show relative paths
          -a, --text            treat all files as text
          -R                    swap two inputs, reverse the diff
          --exit-code           exit with 1 if there were differences, 0 otherwise
          --quiet               disable all output of the program
          --ext-diff            allow an external diff helper to be executed
          --textconv            run external text conversion filters when comparing binary files
          --ignore-submodules[=<when>]
                                ignore changes to submodules in the diff generation
          --submodule[=<format>]
                                specify how differences in submodules are shown
          --ita-invisible-in-index
                                hide 'git add -N' entries from the index
          --ita-visible-in-index
                                treat 'git add -N' entries as real in the index
          -S <string>           look for differences that change the number of occurrences of the specified string
          -G <regex>            look for differences that change the number of occurrences of the specified regex
          --pickaxe-all         show all changes in the changeset with -S or -G
          --pickaxe-regex       treat <string> in -S as extended POSIX regular expression
          -O <file>             control the order in which files appear in the output
          --rotate-to <path>    show the change in the specified path first
          --skip-to <path>      skip the output to the specified path
          --find-object <object-id>
                                look for differences that change the number of occurrences of the specified object
          --diff-filter [(A|C|D|M|R|T|U|X|B)...[*]]
                                select files by diff type
          --output <file>       output to a specific file

against real git > status in each format:
  5930fc01:
    stdout: |
      On branch main
      nothing to commit, working tree clean
      On branch main
      Changes to be committed:
        (use "git restore --staged <file>..." to unstage)
      	new file:   s

      Changes not staged for commit:
        (use "git add/rm <file>..." to update what will be committed)
        (use "git restore <file>..." to discard changes in working directory)
      	modified:   a.txt
      	modified:   s
      	deleted:    src/b.ts

      Untracked files:
        (use "git add <file>..." to include in what will be committed)
      	n/
      	sp ace
      	"\303\251"

       M a.txt
      AM s
       D src/b.ts
      ?? n/
      ?? "sp ace"
      ?? "\303\251"
      ## main
       M a.txt
      AM s
       D src/b.ts
      ?? n/m/f
      ?? "sp ace"
      ?? "\303\251"
       M a.txt
      AM s
       D src/b.ts
       M a.txt
      AM s
       D src/b.ts
      ?? n/
      ?? "sp ace"
      ?? "\303\251"
      !! x.log
      0000000       M       a   .   t   x   t  \0   A   M       s  \0       D
      0000020       s   r   c   /   b   .   t   s  \0   ?   ?       n   /  \0
      0000040   ?   ?       s   p       a   c   e  \0   ?   ?     303 251  \0
      0000060
      ?? n/m/
       M ../a.txt
      AM ../s
       D b.ts
      ?? ../n/
      ?? "../sp ace"
      ?? "../\303\251"
       D src/b.ts
      On branch main
      Changes to be committed:
        (use "git restore --staged <file>..." to unstage)
      	new file:   ../s

      Changes not staged for commit:
        (use "git add/rm <file>..." to update what will be committed)
        (use "git restore <file>..." to discard changes in working directory)
      	modified:   ../a.txt
      	modified:   ../s
      	deleted:    b.ts

      Untracked files:
        (use "git add <file>..." to include in what will be committed)
      	../n/
      	../sp ace
      	"../\303\251"

      [exit 0]
    stderr: ""
against real git > update-index, for-each-ref, hash-object and grep:
  4709df0a:
    stdout: |
      M	a.txt
      0
      a.txt: needs update
      1
      74b0002314d86d9fa3c662a1122a042fcdf4964b commit	refs/heads/main
      main
      292ff6938d747033475548d8c0588a90ed085a8b
      a.txt:1:one
      src/b.ts
      1
      [exit 0]
    stderr: ""
against real git > worktrees:
  390569db:
    stdout: |
      HEAD is now at 74b0002 init
      /tmp/hookline-folder/project/repo      74b0002 [main]
      /tmp/hookline-folder/project/repo/w/t  74b0002 [t]
      worktree /tmp/hookline-folder/project/repo
      HEAD 74b0002314d86d9fa3c662a1122a042fcdf4964b
      branch refs/heads/main

      worktree /tmp/hookline-folder/project/repo/w/t
      HEAD 74b0002314d86d9fa3c662a1122a042fcdf4964b
      branch refs/heads/t

      * main
      + t
      ?? w/
      gitdir: /tmp/hookline-folder/project/repo/.git/worktrees/t
      a.txt
      src
      /tmp/hookline-folder/project/repo/w/t
      /tmp/hookline-folder/project/repo/.git/worktrees/t
      /tmp/hookline-folder/project/repo/.git
      t
      128
      /tmp/hookline-folder/project/repo  74b0002 [main]
      [exit 0]
    stderr: |
      Preparing worktree (new branch 't')
      fatal: 'main' is already checked out at '/tmp/hookline-folder/project/repo'
