import { SystemError } from "@/lib/machine/fs/errors";
import { Halt } from "@/lib/machine/process";

type Entry = { name: string } & ({ value: unknown } | { error: SystemError });
type Ending = { exitCode: number } | { error: unknown } | { name: string; awaited: () => Promise<unknown> };

/** Unwinds an interpreter. A script that catches it gains nothing, since every later call throws it again. */
class Stop extends Error {}

/**
 * Scripts wait for their children synchronously, while the machine runs them asynchronously. So a script that has to
 * wait is stopped, and run again from the top once the answer is in. Every call that it has made before is then
 * answered from this journal, and nothing is done twice.
 */
export class Journal {
  private readonly entries: Entry[] = [];
  private position = 0;
  private ending: Ending | undefined;

  get stopped(): boolean {
    return this.ending !== undefined;
  }

  throwIfStopped(): void {
    if (this.ending) throw new Stop();
  }

  /** Performs `action` the first time that the script gets here. */
  once<Value>(name: string, action: () => Value): Value {
    this.throwIfStopped();
    if (this.position === this.entries.length) {
      try {
        this.entries.push({ name, value: action() });
      } catch (error) {
        if (!(error instanceof SystemError)) this.fail(error);
        this.entries.push({ name, error });
      }
    }
    return this.replay(name) as Value;
  }

  /** Like `once`, for an action that takes a wait. */
  awaiting<Value>(name: string, action: () => Promise<Value>): Value {
    if (this.ending || this.position === this.entries.length) this.end({ name, awaited: action });
    return this.replay(name) as Value;
  }

  exit(exitCode: number): never {
    this.end({ exitCode });
  }

  fail(error: unknown): never {
    this.end({ error });
  }

  /** Repeats `attempt`, which must end in `exit`, until it has nothing more to wait for. */
  async play(attempt: () => void | Promise<void>): Promise<number> {
    for (;;) {
      this.position = 0;
      try {
        await attempt();
      } catch (error) {
        this.ending ??= { error };
      }
      const ending = this.ending ?? { error: new Error("An interpreter ended without an exit code.") };
      this.ending = undefined;
      if ("exitCode" in ending) return ending.exitCode;
      if ("error" in ending) throw ending.error;
      this.entries.push({ name: ending.name, value: await ending.awaited() });
    }
  }

  private end(ending: Ending): never {
    this.ending ??= ending;
    throw new Stop();
  }

  private replay(name: string): unknown {
    const entry = this.entries[this.position++];
    if (entry?.name !== name) {
      this.fail(new Halt("limit", "The hook was stopped: the playground lost its place after it ran another program."));
    }
    if ("error" in entry) throw entry.error;
    return entry.value;
  }
}
