/** The options of one of Apple's utilities, from its source. Any other is refused. */
export interface BsdOptions {
  /** Those that are reproduced, in the notation of `OptionSpec`. Each key is the GNU option of the same effect. */
  options: string;
  /** Those that it has and the playground lacks. */
  unreproduced?: string;
  /** Those that change nothing that a hook can see. */
  ignored?: string;
  /** The option that `-5` is short for. */
  numeric?: string;
  /** Options may follow operands, as they may in every GNU tool. */
  permutes?: boolean;
  /** Words that start with a dash and are operands all the same. */
  operandLike?: RegExp;
  version?: string;
  /** The exit code for trouble, when that is not 1. */
  failure?: number;
  /** The exit code for a wrong option, when that is another. */
  misuse?: number;
  /** For GNU's options that it refuses: what to write instead. */
  instead?: Record<string, string>;
}

const GREP: BsdOptions = {
  options: `E|extended-regexp F|fixed-strings G|basic-regexp e|regexp= f|file= i|y|ignore-case w|word-regexp x|line-regexp
    z|null-data s|no-messages v|invert-match m|max-count= b|byte-offset n|line-number line-buffered H|with-filename
    h|no-filename label= o|only-matching q|quiet|silent binary-files= a|text I r|R|recursive include= exclude= exclude-dir=
    L|files-without-match l|files-with-matches c|count null B|before-context= A|after-context= C|context= color|colour?
    U|binary`,
  unreproduced: "D J M O S V X Z d p u 0 1 2 3 4 5 6 7 8 9 mmap include-dir devices directories decompress xz lzma",
  numeric: "C",
  permutes: true,
  version: "grep (BSD grep, GNU compatible) 2.6.0-FreeBSD",
  failure: 2,
  instead: { "-P": "Use `grep -E`, with `[0-9]` for `\\d` and `[[:space:]]` for `\\s`." },
};

/** Tests and actions of GNU's find that Apple's lacks, each with what to write instead. */
export const GNU_FIND_TESTS: Record<string, string | undefined> = {
  "-daystart": undefined,
  "-executable": "Write `-perm -100`.",
  "-fls": undefined,
  "-fprint": undefined,
  "-fprint0": undefined,
  "-fprintf": undefined,
  "-printf": "Use `-print`, or `-exec` with `basename`.",
  "-readable": "Write `-perm -400`.",
  "-regextype": "Use several `-name` tests.",
  "-used": undefined,
  "-writable": "Write `-perm -200`.",
  "-xtype": undefined,
};

export const BSD_OPTIONS: Record<string, BsdOptions> = {
  awk: { options: "F= v= f=", unreproduced: "d safe", version: "awk version 20200816", failure: 2 },
  base64: {
    options: "d|D|decode w|b|break|breaks|wrap= i|input= o|output=",
    unreproduced: "h",
    permutes: true,
    misuse: 64,
  },
  basename: { options: "a s=" },
  cat: { options: "b e n s t u v", unreproduced: "l", instead: { "-A": "Write `cat -et`." } },
  chmod: { options: "R f", operandLike: /^-[rwxX]+$/, unreproduced: "A C E H I L N P V a h i n v" },
  comm: { options: "1 2 3", unreproduced: "i" },
  cp: { options: "R r a f n p v L P", ignored: "c X", unreproduced: "H N S i l s x", misuse: 64 },
  cut: { options: "b= c= d= f= s n", unreproduced: "w" },
  date: {
    options: "f= I? j R r= u v= z=",
    ignored: "n",
    instead: {
      "-d": "Let jq do it, as in `jq -nr 'now - 86400 | strftime(\"%F\")'`.",
      "--iso-8601": "Write `date -I`.",
      "--utc": "Write `date -u`.",
    },
  },
  dirname: { options: "" },
  du: { options: "s h k m", unreproduced: "A B H I L P a c d g l n r t x si", misuse: 64 },
  echo: { options: "", operandLike: /^/ },
  egrep: GREP,
  env: { options: "0 C= i u= S=", unreproduced: "P v", operandLike: /^-S/ },
  expr: { options: "", operandLike: /^/, failure: 2 },
  fgrep: GREP,
  find: { options: "E H L P d", ignored: "s x", unreproduced: "X f" },
  fold: { options: "b s w=", numeric: "w" },
  getopt: { options: "", operandLike: /^/ },
  grep: GREP,
  head: { options: "n|lines= c|bytes=", numeric: "n" },
  hostname: { options: "f s", unreproduced: "d" },
  install: { options: "c d m= v", unreproduced: "B C D M N S T U b f g h l o p s" },
  ln: { options: "f n|h s v", unreproduced: "F L P i w" },
  ls: {
    options: "1 a A d l h t r S R F p color?",
    ignored: "G",
    unreproduced: "@ % , B C D H I L O P T U W X b c e f g i k m n o q s u v w x y",
  },
  md5: { options: "q|quiet r|reverse s|string=", unreproduced: "c p t x" },
  mkdir: { options: "m= p", unreproduced: "v", misuse: 64 },
  mktemp: { options: "d|directory p= tmpdir? q|quiet t= u|dry-run", permutes: true },
  mv: { options: "f n v", unreproduced: "h i", misuse: 64 },
  nl: { options: "b= n= s= v= w=", unreproduced: "d f h i l p" },
  paste: { options: "d= s" },
  readlink: { options: "f n", instead: { "-e": "Write `readlink -f`, and test the result with `-e`." } },
  realpath: {
    options: "q",
    instead: {
      "-e": "Leave out `-e`, and test the result with `[ -e … ]`.",
      "-m": "Write `python3 -c 'import os, sys; print(os.path.realpath(sys.argv[1]))' PATH`.",
      "--relative-to": 'Cut the folder off in the shell: `"${path#"$folder"/}"`.',
    },
  },
  rm: { options: "d f r|R v", ignored: "P x", unreproduced: "I W i", misuse: 64 },
  rmdir: { options: "p", unreproduced: "v" },
  sed: {
    options: "E|r H i|I= e= f= n",
    ignored: "a l u",
    instead: { "--in-place": "Write `sed -i.bak`, and remove the backup.", "--regexp-extended": "Write `sed -E`." },
  },
  seq: { options: "f|format= s|separator= w|equal-width", unreproduced: "t terminator", operandLike: /^-[\d.]+$/ },
  stat: {
    options: "f= t= L n q",
    unreproduced: "F l r s x",
    instead: { "-c": "Try both: `stat -c %Y FILE 2>/dev/null || stat -f %m FILE`. For a size, use `wc -c`." },
  },
  tail: { options: "n|lines= c|bytes= q|quiet|silent v|verbose r", numeric: "n", unreproduced: "F b f blocks" },
  tee: { options: "a i" },
  touch: { options: "a c d= m r= t=", ignored: "f", unreproduced: "A h" },
  tr: { options: "c|C d s", ignored: "u" },
  uniq: {
    options: "c|count d|repeated i|ignore-case f|skip-fields= s|skip-chars= u|unique",
    unreproduced: "D all-repeated",
  },
  wc: { options: "c l m w L" },
  which: { options: "a s" },
  xargs: {
    options: "0|null I= L= n|max-args= P|max-procs= r|no-run-if-empty t|verbose",
    unreproduced: "E J R S o p s x exit interactive max-chars",
    instead: { "-d": "Write `tr '\\n' '\\0' | xargs -0`.", "-i": "Write `xargs -I {}`." },
  },
};
