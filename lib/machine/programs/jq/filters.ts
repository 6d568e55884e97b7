import { Kept } from "../../kept";
import type { Process } from "../../process";
import type { Memory } from "./memory";
import { ask, type Question, type Witness } from "./witness";

const KEPT_BYTES = 24 * 1024 * 1024;
const SEEN_CHARACTERS = 200_000;

/** jq's memory as it was when it had compiled a filter. */
interface Image {
  parts: { address: number; bytes: Uint8Array }[];
  /** The files that it looked at while compiling, such as modules and `~/.jq`. */
  questions: Question[];
}

/**
 * Compiling takes most of jq's time. Started in the same way, among the same files, jq comes to the same memory,
 * so a copy of that memory can stand in for the work.
 */
export class CompiledFilters {
  private readonly images = new Kept<Image>(KEPT_BYTES);
  /** A filter is only copied when it comes again: many, such as those with `--arg`, never do. */
  private readonly seen = new Kept<true>(SEEN_CHARACTERS);

  constructor(
    private readonly memory: Memory,
    private readonly rangesInUse: () => [start: number, end: number][],
  ) {}

  /** Does what `compile` would do, and returns whether the filter is valid. */
  compile({ argv, env, cwd, system }: Process, witness: Witness, compile: () => boolean): boolean {
    if (!witness.repeatable) return compile();
    const key = JSON.stringify([argv, env, cwd, witness.questions.splice(0)]);
    const image = this.images.get(key);
    if (image?.questions.every((question) => ask(system.fs, question) === question.answer)) {
      for (const { address, bytes } of image.parts) this.memory.bytes.set(bytes, address);
      return true;
    }

    if (!compile()) return false;
    if (!this.seen.get(key)) this.seen.set(key, true, key.length);
    else if (witness.repeatable) this.keep(key, witness.questions);
    return true;
  }

  private keep(key: string, questions: Question[]): void {
    const parts = this.rangesInUse().map(([address, end]) => ({
      address,
      bytes: this.memory.bytes.slice(address, end),
    }));
    const held = [key, ...parts.map(({ bytes }) => bytes), ...questions.map(({ answer }) => answer)];
    const size = held.reduce((sum, { length }) => sum + length, 0);
    this.images.set(key, { parts, questions }, size);
  }
}
