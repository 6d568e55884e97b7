import { type Halt, Signal, SIGPIPE } from "../../process";
import { wasCutOff, type Scheduler } from "../../scheduler";
import { Capture, Reader } from "../../streams";

/** What a Linux pipe holds before its writer has to wait. */
const CAPACITY = 65_536;

export const BROKEN_PIPE = new Signal(SIGPIPE).exitCode;

export class PipeEnd extends Reader {
  /** How long the writer took. */
  waitedMs = 0;
}

/**
 * The writer runs to its end before the reader starts. One that never ends is cut short,
 * which is right as long as the reader stops early, as in `yes | head`.
 */
export class Pipe extends Capture {
  readonly input = new PipeEnd(() => this.bytes(), "pipe");
  private cutShort: Halt | undefined;

  constructor(private readonly scheduler: Scheduler) {
    super();
  }

  /** Whether the writer would still have been waiting when the reader left. */
  get broken(): boolean {
    return this.bytes().length - this.input.position > CAPACITY;
  }

  async fill(writer: () => Promise<number>): Promise<number> {
    const { steps, now } = this.scheduler;
    try {
      const status = await writer();
      await this.scheduler.untilClosed(this);
      this.input.waitedMs = this.scheduler.now - now;
      return status;
    } catch (error) {
      if (!wasCutOff(error) || this.bytes().length === 0) throw error;
      this.cutShort = error;
      this.scheduler.forgive(steps);
      return BROKEN_PIPE;
    }
  }

  /** A writer that used up an input which was cut short has been cut short itself. */
  follows(earlier: Pipe): boolean {
    if (!earlier.cutShort || earlier.input.position < earlier.bytes().length) return false;
    this.cutShort ??= earlier.cutShort;
    return true;
  }

  /** After the reader: halts if it wanted more than a writer that was cut short had given. */
  checkComplete(): void {
    if (this.cutShort && this.input.position === this.bytes().length) throw this.cutShort;
  }

  protected override overflow(): never {
    this.cutShort = this.halt("a pipe carried");
    throw new Signal(SIGPIPE);
  }
}
