/** There at once, unless a command has to run for it. Most words need none, and cost less than a promise does. */
export type Soon<Value> = Value | Promise<Value>;

/** A Node hook can replace the global. */
const NativePromise = Promise;

export const isPending = <Value>(value: Soon<Value>): value is Promise<Value> => value instanceof NativePromise;

export function after<Value, Result>(value: Soon<Value>, next: (value: Value) => Soon<Result>): Soon<Result> {
  return isPending(value) ? value.then(next) : next(value);
}

/** Lets each item in turn add to `results`. */
export function gather<Item, Result>(
  items: readonly Item[],
  add: (item: Item, results: Result[]) => unknown,
  results: Result[] = [],
  from = 0,
): Soon<Result[]> {
  for (let at = from; at < items.length; at++) {
    const adding = add(items[at] as Item, results);
    if (isPending(adding)) return adding.then(() => gather(items, add, results, at + 1));
  }
  return results;
}

/** For lists that may be too long to spread into `push`. */
export function append<Item>(list: Item[], more: Soon<Item[]>): Soon<unknown> {
  if (isPending(more)) return more.then((items) => append(list, items));
  for (const item of more) list.push(item);
  return list;
}
