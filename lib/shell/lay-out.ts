import { parseShell, type Command, type List, type Statement } from "./parse";
import { everyCommand, innerLists } from "./read";

/** What fits on one line of a script or of a settings file. */
export const LINE_WIDTH = 100;
const INDENT = "  ";

/** The line is broken at `at`, where the blanks and the `;` around it go. */
interface Break {
  at: number;
  depth: number;
}

const commandsOf = ({ first, rest }: Statement): Command[] =>
  [first, ...rest.map(({ pipeline }) => pipeline)].flatMap(({ commands }) => commands);

function bodiesOf(command: Command): List[] {
  if (command.type === "function") return bodiesOf(command.body);
  if (command.type === "if") return [...command.branches.map(({ body }) => body), command.otherwise ?? []];
  if (command.type === "while" || command.type === "until") return [command.body];
  const isShortGroup = /^(group|subshell)$/.test(command.type) && command.end - command.start < LINE_WIDTH / 4;
  return isShortGroup ? [] : innerLists(command);
}

function breaksInCommand(text: string, command: Command, depth: number): Break[] {
  if (command.type !== "case") return bodiesOf(command).flatMap((body) => breaksIn(text, body, depth + 1));
  const clauses = command.clauses.flatMap(({ patterns: [first] }) =>
    first ? [{ at: first.start - (text[first.start - 1] === "(" ? 1 : 0), depth: depth + 1 }] : [],
  );
  return [...clauses, { at: text.lastIndexOf("esac", command.end), depth }];
}

function breaksIn(text: string, list: List, depth: number): Break[] {
  const breaks = list.flatMap((statement): Break[] => {
    const commands = commandsOf(statement);
    const [start, end] = [commands[0]?.start ?? 0, commands.at(-1)?.end ?? 0];
    const inner = commands.flatMap((command) => breaksInCommand(text, command, depth));
    const isLong = inner.length === 0 && end - start > LINE_WIDTH;
    const continued = commands.slice(1).map(({ start }) => ({ at: startOf(text, start), depth: depth + 1 }));
    return [{ at: startOf(text, start), depth }, ...inner, ...(isLong ? continued : [])];
  });
  const last = list.at(-1);
  if (!last || depth === 0) return breaks;
  const end = commandsOf(last).at(-1)?.end ?? 0;
  const gap = /^[\s;&]*/.exec(text.slice(end))?.[0] ?? "";
  return [...breaks, { at: end + gap.length, depth: depth - 1 }];
}

/** A `!` or a `time` belongs to the command that follows it. */
function startOf(text: string, start: number): number {
  const prefix = /(?:(?<![^\s;&|(])(?:!|time(?: -p)?) +)*$/.exec(text.slice(Math.max(start - 40, 0), start));
  return start - (prefix?.[0].length ?? 0);
}

const simpleCommands = (text: string, statements: List): string =>
  everyCommand(statements)
    .map(({ type, start, end }) => (type === "simple" ? text.slice(start, end).trim() : type))
    .join("\n");

/** A one-line command as a script is written: a statement a line, with bodies indented. Any other text stays as it is. */
export function layOut(text: string): string {
  const { statements, error } = parseShell(text);
  if (error || text.includes("\n")) return text;
  const breaks = breaksIn(text, statements, 0).sort((a, b) => a.at - b.at);
  const lines = breaks.map(({ at, depth }, index) => {
    const line = text.slice(index === 0 ? 0 : at, breaks[index + 1]?.at);
    return INDENT.repeat(depth) + line.trim().replace(/(?: +|(?<![;\\]));$/, "");
  });
  const laidOut = lines.join("\n") || text;
  const again = parseShell(laidOut);
  const isSame = !again.error && simpleCommands(laidOut, again.statements) === simpleCommands(text, statements);
  return isSame ? laidOut : text;
}
