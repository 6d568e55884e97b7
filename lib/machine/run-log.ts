import { LIMITS } from "./limits";
import type { Caveat, ProgramCall, TracedCommand } from "./types";

const MOST_CAVEATS = 50;

/** What one run did, collected for its result. */
export class RunLog {
  readonly commands: TracedCommand[] = [];
  readonly programCalls: ProgramCall[] = [];
  readonly caveats: Caveat[] = [];
  /** For each exit code, the line from which a script last exited with it. */
  readonly exits = new Map<number, { file: string; line: number }>();
  /** The line that is running. */
  place: { file?: string; line?: number } = {};
  private readonly linesTaken = new Map<string | undefined, Set<number>>();

  trace(command: TracedCommand): void {
    const lines = this.linesTaken.get(command.file) ?? new Set();
    if (this.commands.length < LIMITS.tracedCommands || !lines.has(command.line)) this.commands.push(command);
    this.linesTaken.set(command.file, lines.add(command.line));
    this.place = command;
  }

  call(call: ProgramCall): void {
    if (this.programCalls.length < LIMITS.tracedCommands) this.programCalls.push(call);
  }

  caveat(caveat: Caveat): void {
    const { file, line } = caveat.file === undefined && caveat.line === undefined ? this.place : caveat;
    const known = this.caveats.some(
      (other) => other.message === caveat.message && other.file === file && other.line === line,
    );
    if (!known && this.caveats.length < MOST_CAVEATS) this.caveats.push({ ...caveat, file, line });
  }
}
