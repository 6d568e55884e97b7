import { toNative, WINDOWS_TEMP } from "../drives";
import { MANAGED_FOLDER, PLATFORM_BASICS } from "./names";
import { type Platform, words } from "./platform";
import type { WindowsChoice } from "./windows-choice";

const { home, managedFolder } = PLATFORM_BASICS.windows;
const STORE_APPS = `${home}/AppData/Local/Microsoft/WindowsApps`;
const NPM_SHIMS = `${home}/AppData/Roaming/npm`;
const PYTHON = "/c/Program Files/Python312";
const USER_PROGRAMS = `${home}/.local/bin`;

/** Programs that are not Git Bash's own, by their folder. */
const FOLDERS = {
  "/mingw64/bin": words("git curl"),
  "/c/Program Files/nodejs": words("node"),
  [PYTHON]: words("python py python3"),
  [NPM_SHIMS]: words("tsx"),
  [USER_PROGRAMS]: words("jq uv bun"),
  "/c/Windows/System32": words("cmd"),
};

const ABSENT = {
  ...Object.fromEntries(
    words(`afplay apt apt-get aplay brew dpkg free getent ip lsb_release mawk notify-send open osascript paplay pbcopy
      pgrep pkill rev say setsid systemctl xclip xdg-open zsh`).map((name) => [name, undefined]),
  ),
  flock: "Take the lock with `mkdir`, which fails when the folder exists.",
  wget: "Use `curl`.",
};
const WITHOUT_JQ = "Write the hook in Node, which reads JSON by itself.";

/** Windows 11 with Node and python.org's Python. Nothing here was recorded: see docs/fidelity.md. */
export function windowsWith({ gitBash, powerShellTool, storeStub, jq }: Required<WindowsChoice>): Platform {
  const absent = { ...ABSENT, ...(jq === "absent" && { jq: WITHOUT_JQ }), ...(!gitBash && { git: undefined }) };
  const standIns: Record<string, string> = { sh: "bash", py: "python", ...(storeStub && { python3: "store-stub" }) };

  function pathOf(name: string): string | undefined {
    if (Object.hasOwn(absent, name)) return undefined;
    if (standIns[name] === "store-stub") return `${STORE_APPS}/${name}`;
    const [folder] = Object.entries(FOLDERS).find(([, names]) => names.includes(name)) ?? [];
    return folder ? `${folder}/${name}` : gitBash ? `/usr/bin/${name}` : undefined;
  }

  return {
    ...PLATFORM_BASICS.windows,
    ignoresCase: true,
    hookStreams: "pipe",
    variables: {
      PATH: ["/usr/bin", ...Object.keys(FOLDERS), STORE_APPS].join(":"),
      LANG: "en_US.UTF-8",
      ...(gitBash && { SHELL: "/usr/bin/bash", MSYSTEM: "MINGW64" }),
      OS: "Windows_NT",
      USERNAME: "user",
      USERPROFILE: toNative(home),
      APPDATA: toNative(`${home}/AppData/Roaming`),
      LOCALAPPDATA: toNative(`${home}/AppData/Local`),
      TEMP: toNative(WINDOWS_TEMP),
      TMP: toNative(WINDOWS_TEMP),
    },
    folders: ["/usr/bin", "/dev", "/etc", "/c/Users", "/c/Windows"],
    temporaryFolders: [WINDOWS_TEMP, "/c"],
    links: { "/bin": "usr/bin", "/tmp": WINDOWS_TEMP, [MANAGED_FOLDER]: managedFolder },
    layOut: (programs) =>
      Object.fromEntries(
        [...programs, "py", "cygpath", "cmd"].flatMap((name) => {
          const path = pathOf(name);
          return path ? [[path, standIns[name] ?? name]] : [];
        }),
      ),
    hasSealedSystem: true,
    addedPrograms: USER_PROGRAMS,
    absent,
    splitsShebang: false,
    shOptions: [],
    regexLibrary: "apple",
    python: `${PYTHON}/python`,
    versions: { python: "3.12.10", jq: "1.7.1" },
    identity: {
      uname: { s: "MINGW64_NT-10.0-26100", r: "3.6.4", v: "2025-07-16", m: "x86_64", o: "Msys", p: "unknown" },
      osType: "msys",
      machineType: "x86_64-pc-msys",
      system: "win32",
      processor: "x64",
    },
    shells: { forHooks: gitBash ? "sh" : "powershell", forClaude: powerShellTool ? "PowerShell" : "Bash" },
    dropsReturns: true,
    writesReturns: jq === "crlf" ? ["jq"] : [],
  };
}
