import { BSD_OPTIONS } from "./bsd-options";
import { MANAGED_FOLDER, PLATFORM_BASICS } from "./names";
import { type Platform, words } from "./platform";

const TEMPORARY = "/var/folders/zz/playground/T/";
const HOMEBREW = "/opt/homebrew/bin";

/** Programs that lie outside /usr/bin. */
const FOLDERS = {
  "/bin":
    words(`bash sh dash cat chmod cp date echo expr hostname kill ln ls mkdir mv ps pwd realpath rm rmdir sleep sync
    test [ unlink`),
  "/sbin": words("md5 md5sum sha1sum sha256sum sha512sum"),
  "/usr/local/bin": words("node bun tsx uv"),
};

/** What Homebrew's coreutils, findutils, gnu-sed and grep bring, with and without a `g` before the name. */
const GNU_TOOLS = words(`base64 basename cat chmod comm cp cut date dirname du egrep env fgrep find fold grep head id
  install ln ls mkdir mktemp mv nl nproc paste readlink realpath rm rmdir sed seq shuf sleep sort stat tac tail tee
  timeout touch tr truncate uniq wc xargs`);

const ABSENT = {
  ...Object.fromEntries(GNU_TOOLS.map((name) => [`g${name}`, undefined])),
  ...Object.fromEntries(
    words(`apt apt-get aplay dpkg free getent gawk ip lsb_release mawk notify-send paplay setsid shuf systemctl xclip
      xdg-open`).map((name) => [name, undefined]),
  ),
  flock: "Take the lock with `mkdir`, which fails when the folder exists.",
  nproc: "Write `getconf _NPROCESSORS_ONLN`.",
  python: "Write `python3`.",
  tac: "Write `sed '1!G;h;$!d'`.",
  timeout: "Leave it out, and set the hook's own `timeout`.",
};

function stockProgram(name: string): string {
  if (name === "bash" || name === "sh") return "bash-3.2";
  return Object.hasOwn(BSD_OPTIONS, name) ? `bsd-${name}` : name;
}

function layOut(programs: string[]): Record<string, string> {
  const stock = [...programs, "md5"].filter((name) => !Object.hasOwn(ABSENT, name));
  return Object.fromEntries(
    stock.map((name) => {
      const [folder = "/usr/bin"] = Object.entries(FOLDERS).find(([, names]) => names.includes(name)) ?? [];
      return [`${folder}/${name}`, stockProgram(name)];
    }),
  );
}

/** macOS 15 with Apple's command line tools. */
export const MACOS: Platform = {
  ...PLATFORM_BASICS.macos,
  ignoresCase: true,
  // Opening /dev/stdin copies the descriptor, whatever it is.
  hookStreams: "pipe",
  variables: {
    PATH: "/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin",
    SHELL: "/bin/zsh",
    LANG: "en_US.UTF-8",
    TMPDIR: TEMPORARY,
  },
  folders: ["/Applications", "/Library", "/Users", "/dev", "/etc", "/opt", "/usr/local/bin", "/usr/sbin", "/var/log"],
  temporaryFolders: ["/private/tmp", "/var/tmp", TEMPORARY],
  links: { "/tmp": "private/tmp", [MANAGED_FOLDER]: PLATFORM_BASICS.macos.managedFolder },
  layOut,
  hasSealedSystem: true,
  addedPrograms: "/usr/local/bin",
  absent: ABSENT,
  splitsShebang: true,
  shOptions: ["xpg_echo"],
  regexLibrary: "apple",
  processTools: "bsd",
  shells: { forHooks: "sh", forClaude: "Bash" },
  python: "/usr/bin/python3",
  versions: { python: "3.9.6", jq: "1.7.1" },
  identity: {
    uname: { s: "Darwin", r: "24.6.0", v: "Darwin Kernel Version 24.6.0", m: "arm64", o: "Darwin", p: "arm" },
    osType: "darwin24",
    machineType: "arm64-apple-darwin24",
    system: "darwin",
    processor: "arm64",
  },
};

/** Homebrew replaces nothing, so `#!/bin/bash` and `/bin/sh` are still bash 3.2. */
export const MACOS_WITH_HOMEBREW: Platform = {
  ...MACOS,
  variables: { ...MACOS.variables, PATH: `${HOMEBREW}:${MACOS.variables.PATH}` },
  layOut: (programs) => ({
    ...layOut(programs),
    ...Object.fromEntries(["bash", ...GNU_TOOLS].map((name) => [`${HOMEBREW}/${name}`, name])),
    ...Object.fromEntries(GNU_TOOLS.map((name) => [`${HOMEBREW}/g${name}`, name])),
  }),
  absent: Object.fromEntries(Object.entries(ABSENT).filter(([name]) => !GNU_TOOLS.includes(name.replace(/^g/, "")))),
};
