const plain = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]/g, "");

/** Whether one is the other with a single letter added, dropped, changed or swapped with its neighbour. */
function isOneSlipApart(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const [restA, restB] = [a.slice(at), b.slice(at)];
  const swapped = restA.charAt(1) + restA.charAt(0) + restA.slice(2);
  return restA.slice(1) === restB.slice(1) || restA.slice(1) === restB || restA === restB.slice(1) || swapped === restB;
}

/** The name that a misspelling was meant to be. */
export function nearest<Name extends string>(written: string, names: readonly Name[]): Name | undefined {
  const wanted = plain(written);
  return (
    names.find((name) => plain(name) === wanted) ??
    names.find((name) => wanted.length > 3 && isOneSlipApart(wanted, plain(name)))
  );
}
