import { git } from "../git/git";
import type { Programs } from "../process";
import { awk } from "./awk/awk";
import { cp, install, ln, mv } from "./files/copy";
import { chmod, mkdir, mktemp, rm, rmdir, touch, truncate, unlink } from "./files/create";
import { find } from "./files/find";
import { du, ls, stat } from "./files/list";
import { basename, dirname, readlink, realpath } from "./files/names";
import { curl } from "./http/curl";
import { wget } from "./http/wget";
import { jq } from "./jq/jq";
import { perl } from "./perl/perl";
import { sed } from "./sed/sed";
import { arch, getconf, hostname, id, nproc, printenv, tput, tty, uname, which, whoami } from "./system/identity";
import { flock, getopt, nice, nohup, setsid, stdbuf, sync, yes } from "./system/launchers";
import { expr, seq, shuf } from "./system/numbers";
import { pgrep, ps } from "./system/processes";
import { xargs } from "./system/xargs";
import { cmp, diff } from "./text/diff";
import { base64, cksum, DIGESTS, od } from "./text/encode";
import { grep, grepWith } from "./text/grep";
import { cat, comm, fold, nl, paste, rev, tac, tee, wc } from "./text/simple";
import { cut, head, tail } from "./text/slices";
import { sort, uniq } from "./text/sort";
import { tr } from "./text/tr";
import { date } from "./time/date";

export const PROGRAMS: Programs = {
  ...{ git, jq, awk, mawk: awk, perl, sed, grep, egrep: grepWith("-E"), fgrep: grepWith("-F") },
  ...{ cat, cmp, comm, cut, diff, fold, head, nl, paste, rev, sort, tac, tail, tee, tr, uniq, wc },
  ...{ base64, cksum, od, ...DIGESTS },
  ...{ chmod, cp, du, find, install, ln, ls, mkdir, mktemp, mv, rm, rmdir, stat, touch, truncate, unlink },
  ...{ basename, dirname, readlink, realpath },
  ...{ curl, wget },
  ...{ date, expr, seq, shuf },
  ...{ arch, getconf, hostname, id, nproc, pgrep, printenv, ps, tput, tty, uname, which, whoami },
  ...{ flock, getopt, nice, nohup, setsid, stdbuf, sync, xargs, yes },
};
