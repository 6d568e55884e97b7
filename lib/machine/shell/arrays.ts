import { toBytes } from "@/lib/shell/bytes";

/** Indexed arrays are sparse. */
type ArrayValue = string[] | Map<string, string>;
export type Value = string | ArrayValue | undefined;
export type Key = string | number;

const BUCKETS = 1024;

function bucketOf(key: string): number {
  let hash = 2166136261;
  for (const byte of toBytes(key)) hash = Math.imul(hash, 16777619) ^ ((byte << 24) >> 24);
  return hash & (BUCKETS - 1);
}

/** In bash's order, which for an associative array is that of its hash table. */
export function entriesOf(value: Value): [string, string][] {
  if (value === undefined) return [];
  if (typeof value === "string") return [["0", value]];
  if (Array.isArray(value)) return Object.entries(value);
  const hashed = [...value].reverse().map((entry) => ({ entry, bucket: bucketOf(entry[0]) }));
  return hashed.sort((a, b) => a.bucket - b.bucket).map(({ entry }) => entry);
}

export function valuesOf(value: Value): string[] {
  return Array.isArray(value) ? Object.values(value) : entriesOf(value).map(([, element]) => element);
}

export function elementOf(value: Value, key: Key = 0): string | undefined {
  if (value instanceof Map) return value.get(String(key));
  if (Array.isArray(value)) return value[Number(key)];
  return key === 0 ? value : undefined;
}

export function removeElement(array: ArrayValue, key: Key): void {
  if (array instanceof Map) return void array.delete(String(key));
  Reflect.deleteProperty(array, key);
  while (array.length > 0 && array.at(-1) === undefined) array.pop();
}

export function copyOf(value: Value): Value {
  return value instanceof Map ? new Map(value) : Array.isArray(value) ? value.slice() : value;
}
