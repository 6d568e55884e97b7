// Scripts share the JavaScript engine with us. Restoring runs after a script that may have replaced any method or
// iterator, so it uses only these functions and plain index loops.
const { ownKeys, getOwnPropertyDescriptor, defineProperty, deleteProperty } = Reflect;
const { getPrototypeOf, setPrototypeOf, isExtensible } = Reflect;
const { is, hasOwn } = Object;
const realGlobal = globalThis;

/** The globals that scripts are given as they are. */
export const SHARED_GLOBALS = `Object Function Array Number Boolean String Symbol BigInt Promise RegExp Date Math JSON
  Error AggregateError EvalError RangeError ReferenceError SyntaxError TypeError URIError DOMException Intl Reflect
  Proxy Map Set WeakMap WeakSet WeakRef FinalizationRegistry ArrayBuffer DataView Int8Array Uint8Array Uint8ClampedArray
  Int16Array Uint16Array Int32Array Uint32Array Float32Array Float64Array BigInt64Array BigUint64Array WebAssembly
  Atomics TextEncoder TextDecoder URL URLSearchParams AbortController AbortSignal Event EventTarget Blob Headers
  parseInt parseFloat isNaN isFinite decodeURI decodeURIComponent encodeURI encodeURIComponent escape unescape eval NaN Infinity
  undefined`.split(/\s+/);

/** Reached through values, not by name. */
const UNNAMED = [[].values(), new Map().values(), new Set().values(), ""[Symbol.iterator](), "".matchAll(/ /g)]
  .concat([async () => {}, function* () {}, async function* () {}] as never[])
  .map(getPrototypeOf);

interface Remembered {
  object: object;
  prototype: object | null;
  extensible: boolean;
  keys: PropertyKey[];
  descriptors: Record<PropertyKey, PropertyDescriptor>;
}

function remember(object: object): Remembered {
  const keys = ownKeys(object);
  const descriptors: Remembered["descriptors"] = Object.create(null);
  for (const key of keys) descriptors[key] = getOwnPropertyDescriptor(object, key) as PropertyDescriptor;
  return { object, prototype: getPrototypeOf(object), extensible: isExtensible(object), keys, descriptors };
}

function isUnchanged(now: PropertyDescriptor | undefined, before: PropertyDescriptor): boolean {
  if (!now || now.configurable !== before.configurable || now.enumerable !== before.enumerable) return false;
  if (hasOwn(now, "value") !== hasOwn(before, "value")) return false;
  return hasOwn(now, "value")
    ? is(now.value, before.value) && now.writable === before.writable
    : now.get === before.get && now.set === before.set;
}

function restore({ object, prototype, extensible, keys, descriptors }: Remembered): boolean {
  let restored = isExtensible(object) === extensible;
  if (getPrototypeOf(object) !== prototype && !setPrototypeOf(object, prototype)) restored = false;
  const present = ownKeys(object);
  for (let index = 0; index < present.length; index++) {
    const key = present[index] as PropertyKey;
    if (!(key in descriptors) && !deleteProperty(object, key)) restored = false;
  }
  for (let index = 0; index < keys.length; index++) {
    const key = keys[index] as PropertyKey;
    const before = descriptors[key] as PropertyDescriptor;
    if (isUnchanged(getOwnPropertyDescriptor(object, key), before)) continue;
    // Otherwise a `get` or `value` that a script left on Object.prototype would count as part of it.
    setPrototypeOf(before, null);
    if (!defineProperty(object, key, before)) restored = false;
  }
  return restored;
}

/**
 * Notes the global object, the built-in objects and `others`, with their prototypes. The function returned puts them
 * back as they were, and answers false if it could not, as after `Object.freeze`.
 */
export function rememberRealm(others: object[] = []): () => boolean {
  const objects = new Set<object>();
  function add(value: unknown): void {
    if (Object(value) !== value || objects.has(value as object)) return;
    const object = value as object;
    objects.add(object);
    add(getPrototypeOf(object));
    add(getOwnPropertyDescriptor(object, "prototype")?.value);
  }
  for (const name of [...SHARED_GLOBALS, "MessagePort", "MessageEvent"]) add(Reflect.get(realGlobal, name));
  for (const value of [...UNNAMED, ...Object.values(Object.getOwnPropertyDescriptors(Intl)).map((d) => d.value)]) {
    add(value);
  }
  for (const value of [...others, realGlobal]) add(value);
  const remembered = Array.from(objects, remember);

  return () => {
    let restored = true;
    for (let index = 0; index < remembered.length; index++) {
      if (!restore(remembered[index] as Remembered)) restored = false;
    }
    return restored;
  };
}
