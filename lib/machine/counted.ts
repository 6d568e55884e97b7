/** A number with its noun, as in "1 hook" and "2 hooks". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
