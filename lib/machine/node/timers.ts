import type { Timer } from "./event-loop";
import { wrongType, type Callback, type Runtime } from "./runtime";

const LONGEST_DELAY = 2 ** 31 - 1;

export interface Timeout {
  ref(): Timeout;
  unref(): Timeout;
  hasRef(): boolean;
  refresh(): Timeout;
  close(): Timeout;
}

export interface Timers {
  setTimeout(callback: Callback, delay?: unknown, ...parameters: unknown[]): Timeout;
  setInterval(callback: Callback, delay?: unknown, ...parameters: unknown[]): Timeout;
  setImmediate(callback: Callback, ...parameters: unknown[]): Timeout;
  clearTimeout(timeout?: Timeout): void;
  clearInterval(timeout?: Timeout): void;
  clearImmediate(timeout?: Timeout): void;
}

export function createTimers({ guest, loop }: Runtime): Timers {
  function schedule(callback: Callback, delay: number, parameters: unknown[], repeats = false): Timeout {
    if (typeof callback !== "function") throw wrongType("callback", "function", callback);
    const timer: Timer = {
      referenced: true,
      dueAt: 0,
      fire() {
        if (repeats) timeout.refresh();
        else timeout.close();
        callback.apply(timeout, parameters);
      },
    };
    const reference = (referenced: boolean): Timeout => {
      timer.referenced = referenced;
      return timeout;
    };
    const timeout: Timeout = {
      ref: () => reference(true),
      unref: () => reference(false),
      hasRef: () => timer.referenced,
      refresh() {
        timer.dueAt = guest.now() + delay;
        loop.timers.add(timer);
        return timeout;
      },
      close() {
        loop.timers.delete(timer);
        return timeout;
      },
    };
    return timeout.refresh();
  }

  const milliseconds = (delay: unknown): number =>
    Number(delay) >= 1 && Number(delay) <= LONGEST_DELAY ? Math.trunc(Number(delay)) : 1;
  const clear = (timeout?: Timeout): void => void timeout?.close?.();
  return {
    setTimeout: (callback, delay, ...parameters) => schedule(callback, milliseconds(delay), parameters),
    setInterval: (callback, delay, ...parameters) => schedule(callback, milliseconds(delay), parameters, true),
    setImmediate: (callback, ...parameters) => schedule(callback, 0, parameters),
    clearTimeout: clear,
    clearInterval: clear,
    clearImmediate: clear,
  };
}
