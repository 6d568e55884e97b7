import type { Guest, Place } from "@/lib/machine/guest/guest";
import { absolutePath, nativePath, onDisk } from "../paths";
import type { Platform } from "../platform/platform";
import { platformOf } from "../platform/platforms";
import { CallStack } from "./call-stack";
import type { Command } from "./command-line";
import { EventLoop } from "./event-loop";
import { StandardOutput } from "./output";

export type Callback = (...parameters: unknown[]) => unknown;

/** Looked up by `await`, by loaders and by formatters, which do not expect to find them. */
const PROBED_MEMBERS = new Set(["then", "default", "toJSON", "inspect", "__esModule", "constructor", "href", "type"]);

/** The state of one Node process. A replay starts with a new one. */
export class Runtime {
  readonly loop: EventLoop;
  readonly output: Record<"stdout" | "stderr", StandardOutput>;
  readonly stack = new CallStack();
  readonly env: Record<string, string>;
  readonly platform: Platform;
  cwd: string;

  constructor(
    readonly guest: Guest,
    readonly command: Command,
  ) {
    this.loop = new EventLoop(guest);
    const open = (name: "stdout" | "stderr"): StandardOutput =>
      new StandardOutput(guest, this.loop, name, command.launcher === "bun");
    this.output = { stdout: open("stdout"), stderr: open("stderr") };
    this.platform = platformOf(guest.process.system.setup.environment);
    this.cwd = guest.fs.realPath(guest.process.cwd);
    this.env = new Proxy<Record<string, string>>(
      { ...guest.process.env },
      { set: (variables, name, value) => Reflect.set(variables, name, String(value)) },
    );
  }

  /** A path of the disk as Node gives it to a script. */
  shown(path: string): string {
    return nativePath(path, this.guest.process.system.setup.environment);
  }

  /** The reverse, made absolute. */
  locate(path: string): string {
    return absolutePath(this.cwd, onDisk(path, this.guest.process.system.setup.environment));
  }

  caveat(message: string, place: Place = this.stack.place()): void {
    this.guest.caveat({ message, ...place });
  }

  /** Our modules hold what hooks use, not all of Node's. Asking one for anything else gives a caveat. */
  partial<Members extends object>(name: string, members: Members, absent: string[] = []): Members {
    return new Proxy(members, {
      get: (target, member) => {
        if (
          typeof member === "string" &&
          !(member in target) &&
          !PROBED_MEMBERS.has(member) &&
          !absent.includes(member)
        ) {
          this.caveat(
            `The playground has no \`${name}.${member}\`. If it is not a typo, it will work on your machine.`,
          );
        }
        return Reflect.get(target, member);
      },
    });
  }
}

export function withCode<Failure extends Error>(error: Failure, code: string, more: object = {}): Failure {
  return Object.assign(error, { code }, more);
}

export function wrongType(name: string, expected: string, value: unknown): TypeError {
  const received = value === undefined || value === null ? String(value) : `type ${typeof value}`;
  const message = `The "${name}" argument must be of type ${expected}. Received ${received}`;
  return withCode(new TypeError(message), "ERR_INVALID_ARG_TYPE");
}
