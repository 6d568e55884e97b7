import { LIMITS } from "./limits";
import { normalisePath } from "./paths";
import type { Caveat, HttpRequest, Mishap, ProgramCall, TracedCommand } from "./types";
import type { MetDifference } from "./platform/difference";

/** Of each: caveats, mishaps, requests and differences. */
const MOST_NOTES = 50;

/** What one run did, collected for its result. */
export class RunLog {
  readonly commands: TracedCommand[] = [];
  readonly programCalls: ProgramCall[] = [];
  readonly caveats: Caveat[] = [];
  readonly mishaps: Mishap[] = [];
  readonly requests: HttpRequest[] = [];
  readonly differences: MetDifference[] = [];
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

  differ(difference: MetDifference): void {
    const { file, line } = this.placeOf(difference);
    const known = this.differences.some(
      (other) => other.id === difference.id && other.file === file && other.line === line,
    );
    if (!known && this.differences.length < MOST_NOTES) this.differences.push({ ...difference, file, line });
  }

  caveat(caveat: Caveat): void {
    const { file, line } = this.placeOf(caveat);
    const known = this.caveats.some(
      (other) => other.message === caveat.message && other.file === file && other.line === line,
    );
    const hasRoom = this.caveats.length < MOST_NOTES || caveat.kind !== undefined;
    if (!known && hasRoom) this.caveats.push({ ...caveat, file, line });
  }

  /** One for each subject. Sourcing a file opens it first, and is the more telling of the two. */
  mishap(mishap: Mishap): void {
    const { file, line } = this.placeOf(mishap);
    const subject = normalisePath(mishap.subject);
    const known = this.mishaps.find((other) => other.subject === subject);
    if (known?.kind === "unopened") known.kind = mishap.kind;
    if (!known && this.mishaps.length < MOST_NOTES) this.mishaps.push({ kind: mishap.kind, subject, file, line });
  }

  request(request: HttpRequest): void {
    if (this.requests.length < MOST_NOTES) this.requests.push(request);
  }

  private placeOf(note: RunLog["place"]): RunLog["place"] {
    return note.file === undefined && note.line === undefined ? this.place : note;
  }
}
