import { SystemError, type Errno } from "@/lib/machine/fs/errors";
import { withCode } from "../runtime";

const NUMBERS: Partial<Record<Errno, number>> = {
  EPERM: 1,
  ENOENT: 2,
  ENXIO: 6,
  E2BIG: 7,
  EBADF: 9,
  EACCES: 13,
  EEXIST: 17,
  ENOTDIR: 20,
  EISDIR: 21,
  EINVAL: 22,
  ENOTEMPTY: 39,
  ELOOP: 40,
};
/** Where libuv's wording differs from the C library's. */
const WORDING: Partial<Record<Errno, string>> = {
  EEXIST: "file already exists",
  EISDIR: "illegal operation on a directory",
  ELOOP: "too many symbolic links encountered",
};

export const errorNumber = (code: Errno): number => -(NUMBERS[code] ?? 0);

/** Runs `action`, and words a failure as Node does. */
export function systemCall<Value>(syscall: string, paths: unknown[], action: () => Value): Value {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof SystemError)) throw error;
    const { code } = error;
    const named = paths.filter((path) => typeof path !== "number").map(String);
    const subject = [syscall, named.map((path) => `'${path}'`).join(" -> ")].join(" ").trim();
    const failure = Object.assign(new Error(`${code}: ${WORDING[code] ?? error.message.toLowerCase()}, ${subject}`), {
      errno: errorNumber(code),
    });
    throw withCode(failure, code, { syscall, ...(named.length > 0 && { path: named[0] }) });
  }
}
