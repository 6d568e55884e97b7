import type { Task } from "../messages";
import { Sandbox } from "../sandbox";
import type { Venue } from "../venue";

/** Long enough to stay warm from one edit to the next: Python is slow to start. */
const IDLE_MS = 60_000;

/** Sandboxes beside the live run's, which are opened when they are needed and closed when they no longer are. */
export class Pool {
  private readonly idle = new Map<Sandbox, ReturnType<typeof setTimeout>>();

  constructor(private readonly venue?: Venue) {}

  take(): Sandbox {
    for (const [sandbox, timer] of this.idle) {
      clearTimeout(timer);
      this.idle.delete(sandbox);
      if (!sandbox.closed) return sandbox;
    }
    return new Sandbox(this.venue);
  }

  giveBack(sandbox: Sandbox): void {
    const close = (): void => {
      this.idle.delete(sandbox);
      sandbox.close();
    };
    this.idle.set(sandbox, setTimeout(close, IDLE_MS));
  }

  /** Starts one ahead of its first task. A rehearsal has it load the interpreters that the hooks need. */
  async warmUp(rehearsal?: Task): Promise<void> {
    const sandbox = this.take();
    // If it fails, the sandbox is closed, and the replay meets the fault for itself.
    if (rehearsal) await sandbox.run(rehearsal, () => false).catch(() => undefined);
    this.giveBack(sandbox);
  }

  /** Lets go of whatever the idle ones still hold. */
  empty(): void {
    for (const sandbox of this.idle.keys()) sandbox.close();
  }
}
