import type { Difference } from "./difference";

const IN_NODE = "Write the hook in Node, and start it with `node` and `args`.";

/** What a hook can meet on Windows. A run notes these at their lines, and so can a reading of the files. */
export const WINDOWS_DIFFERENCES = {
  backslashes: {
    id: "windows:backslashes",
    reason: "On Windows the payload's paths are like `C:\\project\\src`, so a test for `/src/` never matches.",
    portable: 'Turn `\\` into `/` first, in bash with `path="${path//\\\\//}"`, and match a part such as `/src/`.',
  },
  shellPaths: {
    id: "windows:shell-paths",
    reason: "On Windows the payload's paths start with `C:\\`, while Git Bash's own start with `/c/`.",
    portable: 'Convert the payload\'s first: `command -v cygpath >/dev/null && path=$(cygpath -u "$path")`.',
  },
  rootedPath: {
    id: "windows:rooted-path",
    reason: "Only Git Bash has `/tmp` and `/dev`. Node and Python look for such a path on drive C:.",
    portable: "Ask for the temporary folder by `os.tmpdir()` or `tempfile.gettempdir()`, and read stdin as file 0.",
  },
  powerShellTool: {
    id: "windows:powershell-tool",
    reason: "On Windows Claude may run commands with the PowerShell tool, which a hook for `Bash` alone never sees.",
    portable: "Match `Bash|PowerShell`. An `if` names one tool, so it needs a handler for each.",
  },
  powerShellHook: {
    id: "windows:powershell-hook",
    reason: "Without Git Bash, Windows runs a hook's command in PowerShell.",
    portable: IN_NODE,
  },
  bareVariable: {
    id: "windows:bare-variable",
    reason: "In PowerShell `$CLAUDE_PROJECT_DIR` is empty, so the path loses its start.",
    portable: "Write `${CLAUDE_PROJECT_DIR}`, inside double quotes.",
  },
  storeStub: {
    id: "windows:python3",
    reason: "On Windows `python3` is often the Microsoft Store's stub, which runs nothing and exits 49.",
    portable: "Start it with `uv run`, or write the hook in Node.",
  },
  jqReturns: {
    id: "windows:jq-crlf",
    reason:
      "jq on Windows ends its lines with CRLF. `$(…)` drops the last one, but `read` and earlier lines keep `\\r`.",
    portable: "Pipe its output through `tr -d '\\r'`.",
  },
  shim: {
    id: "windows:shim",
    reason: "On Windows npm installs its programs as `.cmd` shims, which only a shell can start.",
    portable: "Start the package's own script with `node`, or let a shell start the shim.",
  },
  script: {
    id: "windows:script",
    reason: "Windows starts only real programs, such as `node.exe`. Without a shell, a `#!` line means nothing.",
    portable: "Name the interpreter as the program, and pass the script as its argument.",
  },
} satisfies Record<string, Difference>;
