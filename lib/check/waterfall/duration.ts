/** Seconds in words, such as "1.5 s", "90 s" or "6 min 5 s". */
export function durationOf(seconds: number): string {
  if (seconds < 120) return `${Number(seconds.toFixed(seconds < 1 ? 2 : 1))} s`;
  if (seconds >= 5400) return `${Number((seconds / 3600).toFixed(1))} h`;
  const whole = Math.round(seconds);
  const minutes = `${Math.floor(whole / 60)} min`;
  return whole % 60 === 0 ? minutes : `${minutes} ${whole % 60} s`;
}

/** Anything shorter is rounding, or too brief to speak of. */
export const isNoticeable = (seconds: number): boolean => seconds >= 0.005;

export const timesOf = (count: number): string => ["once", "twice"][count - 1] ?? `${count} times`;
