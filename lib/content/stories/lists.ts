/** The list with one item replaced, or removed when there is no replacement. */
export function replaced<Item>(list: readonly Item[], index: number, item: Item | undefined): Item[] {
  return item === undefined ? list.toSpliced(index, 1) : list.with(index, item);
}

export function movedUp<Item>(list: readonly Item[], index: number): Item[] {
  return list.toSpliced(index - 1, 2, ...list.slice(index - 1, index + 1).reverse());
}
