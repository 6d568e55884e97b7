const MESSAGES = {
  EACCES: "Permission denied",
  EBADF: "Bad file descriptor",
  EEXIST: "File exists",
  EINVAL: "Invalid argument",
  EISDIR: "Is a directory",
  ELOOP: "Too many levels of symbolic links",
  ENAMETOOLONG: "File name too long",
  ENOENT: "No such file or directory",
  ENOEXEC: "Exec format error",
  ENOTDIR: "Not a directory",
  ENOTEMPTY: "Directory not empty",
  ENXIO: "No such device or address",
  EPERM: "Operation not permitted",
  E2BIG: "Argument list too long",
} as const;

export type Errno = keyof typeof MESSAGES;

/** `message` is the C library's text for the errno, as utilities print it. */
export class SystemError extends Error {
  constructor(
    readonly code: Errno,
    readonly path?: string,
  ) {
    super(MESSAGES[code]);
  }
}

/** For a catch block: lets everything through but a failed system call. */
export function asSystemError(error: unknown): SystemError {
  if (error instanceof SystemError) return error;
  throw error;
}
