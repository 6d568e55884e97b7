import { TYPE_BITS } from "@/lib/machine/guest/files";
import type { Guest } from "@/lib/machine/guest/guest";
import { inputFrom } from "@/lib/machine/streams";
import type { FsStream, PythonModule } from "./emscripten";
import { attributes, withErrno } from "./file-system";

/** `_host.py` writes its calls here and reads the answers. */
const HOST_DESCRIPTOR = 1023;
const READ_WRITE = 2;

interface Ends {
  read?(limit: number): Uint8Array;
  write?(bytes: Uint8Array): void;
}

/** Closes all that the last run left open, then opens the standard streams and the line to the host. */
export function openStreams(python: PythonModule, guest: Guest, answer: (call: Uint8Array) => Uint8Array): void {
  const { FS } = python;

  function open(fd: number, path: string, type: number, { read, write }: Ends): void {
    const mode = type | 0o600;
    const node = new FS.FSNode(FS.root, path, mode, 0);
    node.node_ops = { getattr: () => attributes(mode) };
    const stream_ops = withErrno(python, {
      read(_stream: FsStream, heap: Int8Array, start: number, length: number) {
        const bytes = read?.(length) ?? [];
        heap.set(bytes, start);
        return bytes.length;
      },
      write(_stream: FsStream, _heap: Int8Array, start: number, length: number) {
        if (length > 0) write?.(python.HEAPU8.slice(start, start + length));
        return length;
      },
    });
    FS.createStream({ node, path, flags: READ_WRITE, position: 0, seekable: false, stream_ops }, fd);
  }

  const { stdin, stdout, stderr } = guest.process;
  let reply = inputFrom("");
  FS.streams.length = 0;
  open(0, "stdin", TYPE_BITS[stdin.kind], { read: (limit) => guest.read(limit) });
  open(1, "stdout", TYPE_BITS[stdout.kind], { write: (bytes) => guest.write("stdout", bytes) });
  open(2, "stderr", TYPE_BITS[stderr.kind], { write: (bytes) => guest.write("stderr", bytes) });
  open(HOST_DESCRIPTOR, "host", TYPE_BITS.pipe, {
    read: (limit) => reply.read(limit),
    write: (call) => void (reply = inputFrom(answer(call))),
  });
}
