import { toBytes } from "@/lib/shell/bytes";
import type { Guest, Place } from "@/lib/machine/guest/guest";
import type { EventLoop } from "./event-loop";

/** What one write gets into each kind of stream on Linux before it would have to wait for the reader. */
const CAPACITY = { socket: 219_264, pipe: 65_536, file: Infinity };

interface Write {
  bytes: Uint8Array;
  done?: () => void;
}

/** `process.stdout` or `process.stderr`. What does not fit waits for the event loop, and is lost if Node exits first. */
export class StandardOutput {
  private readonly waiting: Write[] = [];
  /** For each `cork` that is not yet undone. */
  private corks = 0;
  private readonly corked: Write[] = [];
  private readonly capacity: number;
  /** Written since the loop last turned. */
  private burst = 0;
  /** Once the script has used the stream, its descriptor no longer blocks. */
  isOpen = false;

  constructor(
    private readonly guest: Guest,
    private readonly loop: EventLoop,
    private readonly name: "stdout" | "stderr",
    blocks: boolean,
  ) {
    this.capacity = blocks ? Infinity : CAPACITY[guest.process[name].kind];
  }

  /** Says whether all of it went through. If not, `done` is called once it has. */
  write(data: Uint8Array | string, done?: () => void): boolean {
    const bytes = toBytes(data);
    this.isOpen = true;
    if (this.corks > 0) {
      this.guest.step();
      this.corked.push({ bytes, done });
      return false;
    }
    const isBehind = this.waiting.length > 0;
    if (!isBehind && bytes.length <= this.capacity) {
      if (this.burst === 0) this.later(() => (this.burst = 0), false);
      this.burst += bytes.length;
      this.guest.write(this.name, bytes);
      return true;
    }
    // Without a call of the machine, an endless loop of writes would go unnoticed.
    this.guest.step();
    this.waiting.push({ bytes, done });
    if (!isBehind) this.flush();
    return false;
  }

  cork(): void {
    this.corks++;
  }

  uncork(fully = false): void {
    this.corks = fully ? 0 : Math.max(0, this.corks - 1);
    if (this.corks > 0) return;
    for (const { bytes, done } of this.corked.splice(0)) if (this.write(bytes, done) && done) this.loop.nextTick(done);
  }

  /** `fs.writeSync` on the descriptor. Gives how much was written, and nothing writes the rest. */
  writeOnce(bytes: Uint8Array, place: Place): number {
    const taken = this.isOpen ? bytes.subarray(0, this.capacity) : bytes;
    this.guest.write(this.name, taken);
    if (taken.length === bytes.length) return taken.length;
    const message = `\`fs.writeSync\` wrote only a part of this ${this.name}. How much it takes depends on how fast that is read.`;
    this.guest.caveat({ kind: "race", message, ...place });
    return taken.length;
  }

  /** Called as the process exits at `place`. `early` is set unless it ran out of work. */
  abandon(place: Place | undefined, early: boolean): void {
    if (this.waiting.length > 0) this.guest.mishap({ kind: "unflushed", subject: this.name, ...place });
    else if (early && this.burst > this.capacity) {
      const message = `Node exited right after many writes to ${this.name}. How much of that is lost depends on how fast it is read.`;
      this.guest.caveat({ kind: "race", message, ...place });
    }
  }

  private flush(): void {
    let room = this.capacity;
    for (let next = this.waiting[0]; next && room > 0; next = this.waiting[0]) {
      const part = next.bytes.subarray(0, room);
      this.guest.write(this.name, part);
      room -= part.length;
      next.bytes = next.bytes.subarray(part.length);
      if (next.bytes.length > 0) break;
      this.waiting.shift();
      if (next.done) this.loop.nextTick(next.done);
    }
    if (this.waiting.length > 0) this.later(() => this.flush(), true);
  }

  /** After the time that the reader takes to empty the stream. */
  private later(task: () => void, referenced: boolean): void {
    const fire = (): void => {
      this.loop.timers.delete(timer);
      task();
    };
    const timer = { dueAt: this.guest.now() + 1, referenced, fire };
    this.loop.timers.add(timer);
  }
}
