import type { ChildRequest, Sink } from "@/lib/machine/guest/children";
import { networkCaveat, type Guest, type Place } from "@/lib/machine/guest/guest";
import { toBytes, toText } from "@/lib/shell/bytes";
import { headOf, responseTo } from "@/lib/machine/network";
import { inputFrom } from "@/lib/machine/streams";
import type { Caveat, HttpRequest, Mishap, TracedCommand } from "@/lib/machine/types";
import { fromNative, toNative } from "../drives";
import type { PythonModule } from "./emscripten";
import { readYaml } from "./yaml";
import type { MetDifference } from "../platform/difference";

const NEWLINE = 10;

/** What `_launch.py` needs to know to start a program. */
export interface Launch {
  argv: string[];
  env: Record<string, string>;
  executable: string;
  pid: number;
  parentPid: number;
  /** The release to behave as; null for the interpreter's own. */
  version: string | null;
  system: string;
  uname: string[];
  home: string;
}

/** As in `ChildRequest`, but a sink may be one of Python's file descriptors. */
interface PythonChild extends Pick<ChildRequest, "argv" | "cwd" | "env"> {
  inheritsInput: boolean;
  stdout: number | "pipe" | "null";
  stderr: number | "pipe" | "null" | "merge";
}

/**
 * A call is one line of JSON, then any bytes. The answer is JSON, or bytes alone.
 * `bytecode` outlives the run: the standard library comes as source, and compiling it is slow.
 */
export function answerCalls(
  python: PythonModule,
  guest: Guest,
  launch: Launch,
  bytecode: Map<string, Uint8Array>,
): (call: Uint8Array) => Uint8Array {
  const nothing = new Uint8Array(0);

  function sinkOf(target: number | "pipe" | "null"): Sink {
    if (typeof target === "string") return target;
    const path = python.FS.streams[target]?.path ?? "";
    return path === "stdout" || path === "stderr" ? path : path.startsWith("/") ? { path } : "null";
  }

  const calls: Record<string, (request: never, bytes: Uint8Array) => unknown> = {
    launch: () => launch,
    on_disk: ({ path }: { path: string }) => fromNative(path),
    native: ({ path }: { path: string }) => toNative(path),
    exit: ({ code, ...place }: Place & { code: number }) => guest.exit(code, place),
    sleep: ({ seconds }: { seconds: number }) => guest.sleep(seconds * 1000),
    trace: (command: TracedCommand) => guest.trace(command),
    caveat: (caveat: Caveat) => guest.caveat(caveat),
    network: (place: Place) => guest.caveat(networkCaveat(place)),
    mishap: (mishap: Mishap) => guest.mishap(mishap),
    request({ file, line, url, ...sent }: Omit<HttpRequest, "body"> & Place, bytes) {
      if (!URL.canParse(url)) return { seconds: 0, failure: "unresolved" };
      const request = { ...sent, url: new URL(url).href, body: toText(bytes) };
      const reply = guest.request(request, { file, line });
      const response = responseTo(request, reply);
      return { seconds: reply.delaySeconds ?? 0, failure: reply.failure, text: headOf(response) + response.body };
    },
    differ: (difference: MetDifference) => guest.call("differ", () => guest.process.system.differ(difference)),
    umask: ({ mask }: { mask: number }) => guest.umask(mask),
    yaml: (_: never, bytes) => readYaml(toText(bytes)),
    missing: ({ argv }: { argv: string[] }) => guest.call("missing", () => guest.process.system.missing(argv)),
    bytecode: ({ path }: { path: string }) => bytecode.get(path) ?? nothing,
    compiled: ({ path }: { path: string }, bytes) => void bytecode.set(path, bytes),
    start: ({ inheritsInput, stdout, stderr, ...child }: PythonChild, bytes) =>
      guest.start({
        ...child,
        input: inheritsInput ? undefined : bytes,
        stdout: sinkOf(stdout),
        stderr: stderr === "merge" ? stderr : sinkOf(stderr),
      }),
    wait({ pid, seconds }: { pid: number; seconds?: number }) {
      if (seconds !== 0) guest.wait([pid], (seconds ?? Infinity) * 1000);
      const result = guest.result(pid);
      return result && { code: result.signal ? -result.signal : result.exitCode, errno: result.errno ?? null };
    },
    output: ({ pid, stream }: { pid: number; stream: "stdout" | "stderr" }) => guest.result(pid)?.[stream] ?? nothing,
    kill: ({ pid, signal }: { pid: number; signal: number }) => void guest.kill(pid, signal),
  };

  return (call) => {
    const input = inputFrom(call);
    const [name, request] = JSON.parse(toText(input.readUntil(NEWLINE))) as [string, never];
    const answer = calls[name]?.(request, input.read());
    return answer instanceof Uint8Array ? answer : toBytes(JSON.stringify(answer ?? null));
  };
}
