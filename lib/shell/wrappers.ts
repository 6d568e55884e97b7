/** A program that starts the command written after it. Lists of options are separated by spaces. */
export interface Wrapper {
  /** With its subcommand, if it needs one. */
  name: string;
  /** Options whose value may be the next word. */
  valued?: string;
  /** Options with which the words that follow are not a command to start. */
  inert?: string;
  /** Options whose value is a whole command line, in place of the words that follow. */
  scripted?: string;
  /** Joins its words, and has a shell read them again. */
  joins?: true;
  /** A sample of each operand that comes before the command. */
  operands?: string[];
  /** Takes `NAME=value` before the command. */
  assigns?: true;
  /** Part of a shell, so no other program can start it. */
  builtin?: true;
  /** Finds the program in a project's packages, and may run a script that has no run bit. */
  runner?: true;
  /**
   * Claude Code's rules drop it: always, when its first option holds its own value, or when it has no options. Deny
   * rules and `if` also try a command without a wrapper of the last two kinds.
   */
  claude?: "drops" | "drops when joined" | "drops when bare" | "tries both";
}

export const WRAPPERS: Wrapper[] = [
  {
    name: "sudo",
    valued:
      "-u --user -g --group -h --host -p --prompt -C --close-from -D --chdir -R --chroot -r --role -t --type -T --command-timeout -U --other-user -a --auth-type -c --login-class",
    inert: "-e --edit -l --list -v --validate -K --remove-timestamp -V --version",
    assigns: true,
    claude: "tries both",
  },
  {
    name: "env",
    valued: "-u --unset -C --chdir -a --argv0 -P",
    scripted: "-S --split-string",
    assigns: true,
    claude: "tries both",
  },
  { name: "command", inert: "-v -V", builtin: true, claude: "drops" },
  { name: "exec", valued: "-a", builtin: true, claude: "tries both" },
  { name: "time", valued: "-f --format -o --output", claude: "drops" },
  { name: "timeout", valued: "-s --signal -k --kill-after", operands: ["5"], claude: "drops" },
  { name: "nohup", claude: "drops" },
  { name: "nice", valued: "-n --adjustment", claude: "drops" },
  {
    name: "xargs",
    valued:
      "-a --arg-file -d --delimiter -E -I -J -L -n --max-args -P --max-procs -R -S -s --max-chars --process-slot-var",
    claude: "drops when bare",
  },
  { name: "npx", valued: "-p --package -w --workspace", scripted: "-c --call", runner: true },
  { name: "builtin", builtin: true, claude: "drops" },
  { name: "noglob", builtin: true, claude: "drops" },
  { name: "nocorrect", builtin: true, claude: "tries both" },
  { name: "stdbuf", valued: "-i --input -o --output -e --error", claude: "drops when joined" },
  { name: "gtimeout", valued: "-s --signal -k --kill-after", operands: ["5"] },
  { name: "doas", valued: "-u -a", inert: "-C -L", claude: "tries both" },
  { name: "setsid", claude: "tries both" },
  { name: "ionice", valued: "-c --class -n --classdata", inert: "-p --pid -P --pgid -u --uid", claude: "tries both" },
  {
    name: "chrt",
    valued: "-T --sched-runtime -P --sched-period -D --sched-deadline",
    inert: "-p --pid -m --max",
    operands: ["1"],
    claude: "tries both",
  },
  { name: "taskset", inert: "-p --pid", operands: ["1"], claude: "tries both" },
  {
    name: "flock",
    valued: "-w --wait --timeout -E --conflict-exit-code",
    scripted: "-c --command",
    operands: ["/tmp/lock"],
    claude: "tries both",
  },
  { name: "chroot", valued: "--userspec --groups", operands: ["/"] },
  { name: "watch", valued: "-n --interval -q --equexit", joins: true, claude: "tries both" },
  {
    name: "strace",
    valued: "-a -b -e -E --env -I -o --output -O -p --attach -P --trace-path -s --string-limit -S -u --user -U -X",
    claude: "tries both",
  },
  { name: "caffeinate", valued: "-t -w" },
  { name: "unbuffer" },
  { name: "busybox" },
  { name: "direnv exec", operands: ["."] },
  { name: "bunx", valued: "-p --package", runner: true },
  { name: "npm exec", valued: "--package -w --workspace", scripted: "-c --call", runner: true },
  { name: "pnpm exec", runner: true },
  { name: "pnpm dlx", valued: "--package", runner: true },
  { name: "yarn exec", runner: true },
  { name: "yarn dlx", valued: "-p --package", runner: true },
  { name: "uvx", valued: "--from --with -p --python", runner: true },
  {
    name: "uv run",
    valued: "--with --with-requirements -p --python --project --directory --package --extra --group --env-file",
    runner: true,
  },
  { name: "pipx run", valued: "--spec --python", runner: true },
  { name: "poetry run", runner: true },
  { name: "pipenv run", runner: true },
  { name: "conda run", valued: "-n --name -p --prefix --cwd", runner: true },
  { name: "bundle exec", runner: true },
  { name: "devbox run", valued: "-c --config", runner: true },
];
