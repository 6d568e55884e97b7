import { PLATFORM_BASICS } from "./names";
import type { Platform } from "./platform";

/** Debian 12. */
export const LINUX: Platform = {
  ...PLATFORM_BASICS.linux,
  ignoresCase: false,
  hookStreams: "socket",
  variables: { PATH: "/usr/local/bin:/usr/bin:/bin", SHELL: "/bin/bash", LANG: "C.UTF-8" },
  folders: ["/usr/bin", "/usr/local/bin", "/dev", "/etc", "/home", "/opt", "/var/log"],
  temporaryFolders: ["/tmp", "/var/tmp", "/dev/shm"],
  links: { "/bin": "usr/bin" },
  layOut: (programs) => Object.fromEntries(programs.map((name) => [`/usr/bin/${name}`, name])),
  hasSealedSystem: false,
  addedPrograms: "/usr/bin",
  absent: {},
  splitsShebang: false,
  shOptions: [],
  regexLibrary: "gnu",
  processTools: "procps",
  shells: { forHooks: "sh", forClaude: "Bash" },
  python: "/usr/bin/python3",
  versions: { python: "3.11.2", jq: "1.6" },
  identity: {
    uname: { s: "Linux", r: "6.1.0", v: "#1 SMP Debian", m: "x86_64", o: "GNU/Linux", p: "unknown" },
    osType: "linux-gnu",
    machineType: "x86_64-pc-linux-gnu",
    system: "linux",
    processor: "x64",
  },
};
