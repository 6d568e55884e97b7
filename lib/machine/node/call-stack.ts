import type { Place } from "@/lib/machine/guest/guest";

/** A frame of a script, as V8 and as SpiderMonkey write it. */
const SCRIPT_FRAME = /^(?:\s+at (?:async )?(?:(.*?) \()?|(.*?)@)script:(\/\S*?):(\d+):\d+\)?$/;
const ANY_FRAME = /^\s+at \S.*(?::\d+:\d+|<anonymous>|native|index \d+)\)?( \{|,)?$/;

/** The name under which the engine knows a script's code. */
export function sourceUrl(file: string): string {
  return `script:${file.split("/").map(encodeURIComponent).join("/").replaceAll("'", "%27")}`;
}

interface Frame extends Required<Place> {
  name: string | undefined;
}

function readFrame(text: string): Frame | undefined {
  const [, inV8, inSpiderMonkey, file, line] = SCRIPT_FRAME.exec(text) ?? [];
  const name = (inV8 ?? inSpiderMonkey)?.replace(/^(Object\.|Proxy\.)?eval$/, "");
  return file ? { name, file: decodeURIComponent(file), line: Number(line) } : undefined;
}

function framesOf(error: unknown): Frame[] {
  const stack = error instanceof Error ? String(error.stack) : "";
  return stack.split("\n").flatMap((text) => readFrame(text) ?? []);
}

/** Takes our own frames out of the stack traces in `text`, and gives the scripts' frames their paths. */
export function tidyStacks(text: string): string {
  if (!text.includes("script:/") && !text.includes("    at ")) return text;
  const lines = text.split("\n").map((line) => {
    const [, ending = ""] = ANY_FRAME.exec(line) ?? [];
    const frame = readFrame(line.slice(0, line.length - ending.length));
    if (!frame) return ANY_FRAME.test(line) && text.includes("script:/") ? ending : `\n${line}`;
    const place = `${frame.file}:${frame.line}`;
    return `\n    at ${frame.name ? `${frame.name} (${place})` : place}${ending}`;
  });
  return lines.join("").slice(1);
}

export class CallStack {
  /** The statement that started last. */
  latest: Place = {};

  /** Where `error` was made; by default, the script's line that is running. */
  place(error: unknown = new Error()): Place {
    const [frame] = framesOf(error);
    return frame ? { file: frame.file, line: frame.line } : this.latest;
  }
}
