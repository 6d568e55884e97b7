export interface Zone {
  /** Minutes east of Greenwich. */
  offset: number;
  name: string;
}

const UTC: Zone = { offset: 0, name: "UTC" };

/** What `TZ` means at that moment. The machine's own zone is UTC. */
export function zoneAt(milliseconds: number, tz = ""): Zone {
  const [, name, hours] = /^([A-Za-z]{3,})([+-]?\d+)$/.exec(tz) ?? [];
  if (name) return { name, offset: -60 * Number(hours) };
  const timeZone = tz.replace(/^:/, "");
  if (!timeZone.includes("/")) return timeZone === "GMT" ? { ...UTC, name: timeZone } : UTC;
  const label = (timeZoneName: "short" | "longOffset"): string =>
    new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName })
      .formatToParts(milliseconds)
      .find(({ type }) => type === "timeZoneName")?.value ?? "";
  try {
    return { offset: parseOffset(label("longOffset").slice(3)), name: label("short") };
  } catch {
    // The C library takes a zone that it does not know for UTC.
    return { ...UTC, name: timeZone.split("/")[0] ?? "" };
  }
}

/** `+05:30`, `-0800` or `+2`, in minutes. */
export function parseOffset(text: string): number {
  const [, sign, hours = 0, minutes = 0] = /^([+-])(\d\d?):?(\d\d)?$/.exec(text) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}
