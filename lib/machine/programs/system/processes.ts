// The machine knows a run's own processes and the one that started it. What else runs on a real one is not known.
import { platformOf } from "../../platform/platforms";
import { compilePosixRegex } from "../../regex";
import type { RunningProcess } from "../../scheduler";
import { PARENT_PID } from "../../setup";
import { joinLines } from "../lines";
import { Unreproduced } from "../options";
import { type Call, utility } from "../utility";

interface Column {
  title: string;
  /** Positive for a column that is set to the right. */
  width: number;
  /** Undefined when it is not known. */
  of(process: RunningProcess): string | number | undefined;
}

const commandLine = ({ argv }: RunningProcess): string | undefined => argv?.join(" ");

const COLUMNS = new Map<string, Column>([
  ["pid", { title: "PID", width: 7, of: ({ pid }) => pid }],
  ["ppid", { title: "PPID", width: 7, of: ({ parent }) => parent?.pid }],
  ["comm", { title: "COMMAND", width: -15, of: ({ name }) => name }],
  ["args", { title: "COMMAND", width: -27, of: commandLine }],
  ["command", { title: "COMMAND", width: -27, of: commandLine }],
  ["cmd", { title: "CMD", width: -27, of: commandLine }],
  // A hook has no terminal. The one that started it may.
  ["tty", { title: "TT", width: -8, of: ({ parent }) => parent && "?" }],
  ["time", { title: "TIME", width: 8, of: ({ parent }) => parent && "00:00:00" }],
]);
const USUAL_COLUMNS = ["pid", "tty=TTY", "time", "comm=CMD"];

function toolsOf({ process }: Call): "procps" | "bsd" {
  const { processTools } = platformOf(process.system.setup.environment);
  if (!processTools) throw new Unreproduced("this system's processes");
  return processTools;
}

function noteOthers({ process, name }: Call, what: string): void {
  const message = `The playground runs no processes but the hook's own, so ${name} found ${what}. Script its reply to see what happens when it does.`;
  process.system.caveat({ message, program: process.argv });
}

function columnFor(written: string, call: Call): Column {
  const [name = "", title] = written.split("=");
  const column = COLUMNS.get(name);
  // BSD's ps words every other column in its own way.
  if (!column || (toolsOf(call) === "bsd" && !name.endsWith("pid"))) throw new Unreproduced(`the column ${name}`);
  const isNarrower = toolsOf(call) === "bsd";
  return { ...column, title: title ?? column.title, width: isNarrower ? 5 : column.width };
}

function cellsOf(process: RunningProcess, columns: Column[]): string[] {
  return columns.map(({ title, of }) => {
    const value = of(process);
    if (value === undefined) throw new Unreproduced(`the ${title || "details"} of process ${process.pid}`);
    return String(value);
  });
}

export const ps = utility({ options: "p|pid= o|format= w no-headers" }, (call) => {
  const pids = [...call.values("p"), ...call.operands].flatMap((list) => list.trim().split(/[, ]+/));
  if (pids.length === 0 || !pids.every((pid) => /^\d+$/.test(pid))) throw new Unreproduced("a list of all processes");
  const asked = call.has("o") ? call.values("o").flatMap((list) => list.split(/[, ]+/)) : USUAL_COLUMNS;
  const columns = asked.map((written) => columnFor(written, call));
  const { scheduler } = call.process.system;
  const found = scheduler.running().filter(({ pid }) => pids.includes(String(pid)));
  const foreign = pids.find((pid) => !scheduler.hasGiven(Number(pid)));
  if (foreign) noteOthers(call, `no process ${foreign}`);

  const titles = columns.map(({ title }) => title);
  const hasHeader = titles.some(Boolean) && !call.has("no-headers");
  const rows = [...(hasHeader ? [titles] : []), ...found.map((process) => cellsOf(process, columns))];
  const fit = (cell: string, index: number): string => {
    const width = columns[index]?.width ?? 0;
    return width > 0 ? cell.padStart(width) : cell.padEnd(-width);
  };
  call.print(joinLines(rows.map((cells) => cells.map(fit).join(" ").trimEnd())));
  return found.length > 0 ? 0 : 1;
});

export const pgrep = utility({ options: "f|full x|exact i|ignore-case l|list-name", failure: 2 }, (call) => {
  const [pattern = ""] = call.requireOperands(1, 1);
  const regex = compilePosixRegex(call.has("x") ? `^(${pattern})$` : pattern, {
    extended: true,
    ignoreCase: call.has("i"),
  });
  const { scheduler } = call.process.system;
  const ancestors = new Set<number>([PARENT_PID]);
  for (let each = scheduler.current.process; each; each = each.parent) ancestors.add(each.pid);
  const found = scheduler.running().filter((process) => {
    // With -f, procps finds the pattern in the command line of the very shell that runs pgrep. BSD's does not.
    if (toolsOf(call) === "bsd" && ancestors.has(process.pid)) return false;
    return regex.test((call.has("f") ? commandLine(process) : undefined) ?? process.name ?? "");
  });
  if (found.length === 0) noteOthers(call, `no \`${pattern}\``);
  call.print(joinLines(found.map(({ pid, name }) => (call.has("l") ? `${pid} ${name}` : String(pid)))));
  return found.length > 0 ? 0 : 1;
});
