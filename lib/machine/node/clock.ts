import type { Guest } from "@/lib/machine/guest/guest";

const FIELDS = ["FullYear", "Month", "Date", "Day", "Hours", "Minutes", "Seconds"];
const LOCALE_METHODS = ["toLocaleString", "toLocaleDateString", "toLocaleTimeString"] as const;
const TIME_WITHOUT_ZONE = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d(\.\d+)?)?$/;

function datePart(date: Date): string {
  const [weekday = "", day, month, year] = date.toUTCString().split(" ");
  return day === "Date" ? "Invalid Date" : `${weekday.slice(0, 3)} ${month} ${day} ${year}`;
}

const timePart = (date: Date): string => `${date.toUTCString().slice(-12, -4)} GMT+0000 (Coordinated Universal Time)`;
const inUtc = (value: unknown): unknown =>
  typeof value === "string" && TIME_WITHOUT_ZONE.test(value) ? `${value}Z` : value;

/** A `Date` on the virtual clock and, like the whole machine, in UTC. */
export function createDate(guest: Guest): DateConstructor {
  const now = (): number => Math.floor(guest.now());
  class VirtualDate extends Date {
    static override name = "Date";
    static override now = now;
    static override parse = (text: string): number => Date.parse(inUtc(text) as string);
    static override [Symbol.hasInstance] = (value: unknown): boolean => value instanceof Date;

    constructor(...parts: unknown[]) {
      super(
        parts.length === 0
          ? now()
          : parts.length === 1
            ? (inUtc(parts[0]) as string)
            : Date.UTC(...(parts as [number])),
      );
    }

    override getTimezoneOffset(): number {
      return 0;
    }

    override toDateString(): string {
      return datePart(this);
    }

    override toTimeString(): string {
      return timePart(this);
    }

    override toString(): string {
      return Number.isNaN(this.getTime()) ? "Invalid Date" : `${datePart(this)} ${timePart(this)}`;
    }
  }

  const define = (name: string, value: unknown): boolean =>
    Reflect.defineProperty(VirtualDate.prototype, name, { value, writable: true, configurable: true });
  for (const field of FIELDS) {
    for (const verb of ["get", "set"]) define(verb + field, Reflect.get(Date.prototype, `${verb}UTC${field}`));
  }
  for (const method of LOCALE_METHODS) {
    define(method, function (this: Date, locale = "en-US", options = {}) {
      return Date.prototype[method].call(this, locale, { timeZone: "UTC", ...options });
    });
  }
  return new Proxy(VirtualDate, { apply: () => new VirtualDate().toString() }) as unknown as DateConstructor;
}
