import EventEmitter from "events/events.js";
import type { Runtime } from "../runtime";
import { emitted, StringDecoder, type Chunk, type ReadableStream, type WritableStream } from "./stream";

interface Options {
  input: ReadableStream;
  output?: WritableStream;
}

export function createReadline(runtime: Runtime): object {
  function createInterface(options: Options | ReadableStream): object {
    const { input, output }: Options = "input" in options ? options : { input: options };
    const lines = new EventEmitter();
    const decoder = new StringDecoder();
    let unfinished = "";
    let closed = false;
    let answer: ((line: string) => void) | undefined;

    function deliver(line: string): void {
      const asker = answer;
      answer = undefined;
      if (asker) asker(line);
      else lines.emit("line", line);
    }

    function close(): void {
      if (closed) return;
      closed = true;
      input.pause();
      lines.emit("close");
    }

    input.on("data", (chunk: Chunk) => {
      const parts = (unfinished + (typeof chunk === "string" ? chunk : decoder.write(chunk))).split(/\r?\n|\r(?!$)/);
      unfinished = parts.pop() ?? "";
      parts.forEach(deliver);
    });
    input.on("error", (error) => lines.emit("error", error));
    input.on("end", () => {
      if (unfinished) lines.emit("line", unfinished.replace(/\r$/, ""));
      close();
    });
    input.resume();

    const members = Object.assign(lines, {
      close,
      pause: () => void input.pause(),
      resume: () => void input.resume(),
      question(prompt: string, callback?: (line: string) => void) {
        output?.write(prompt);
        return new Promise<string>((resolve) => (answer = callback ?? resolve));
      },
      [Symbol.asyncIterator]: () => emitted<string>(lines, "line", "close"),
    });
    return runtime.partial("readline.Interface", members);
  }

  return { createInterface };
}
