const HEADER_BYTES = 8;
const SECTION = { functions: 3, exports: 7, code: 10 };
const OPCODE = { end: 0x0b, call: 0x10, localGet: 0x20, constant: 0x41 };
const FUNCTION_EXPORT = 0;

/** A function inside a WebAssembly module, and the import that is to be called in its place. */
export interface Diversion {
  /** Its place among the module's own functions, the index of its type, and its number of parameters. */
  from: { place: number; type: number; parameters: number };
  /** The import gets a 0 and then the function's arguments, and returns what the function would. */
  toImport: number;
  importedFunctions: number;
  /** The name under which the original is exported. */
  exportAs: string;
}

/** The format's numbers have seven bits to a byte, lowest first. */
function encodeNumber(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...encodeNumber(value >> 7)];
}

function decodeNumber(bytes: Uint8Array, start: number): { value: number; end: number } {
  const byte = bytes[start] ?? 0;
  if (byte < 0x80) return { value: byte, end: start + 1 };
  const { value, end } = decodeNumber(bytes, start + 1);
  return { value: (byte & 0x7f) | (value << 7), end };
}

function join(parts: ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

const sized = (content: ArrayLike<number>): Uint8Array => join([encodeNumber(content.length), content]);

function endOfSized(bytes: Uint8Array, start: number): number {
  const { value, end } = decodeNumber(bytes, start);
  return end + value;
}

/** A section is a count and that many items. */
function append(section: Uint8Array, item: ArrayLike<number>): Uint8Array {
  const { value: count, end } = decodeNumber(section, 0);
  return join([encodeNumber(count + 1), section.subarray(end), item]);
}

/** Moves the function's body to the end, and leaves a call of the import where it was. */
function moveBody(code: Uint8Array, { from, toImport }: Diversion): Uint8Array {
  let start = decodeNumber(code, 0).end;
  for (let place = 0; place < from.place; place++) start = endOfSized(code, start);
  const end = endOfSized(code, start);
  const noLocals = 0;
  const passOn = Array.from({ length: from.parameters }, (_, index) => [OPCODE.localGet, index]).flat();
  const call = [noLocals, OPCODE.constant, 0, ...passOn, OPCODE.call, ...encodeNumber(toImport), OPCODE.end];
  return append(join([code.subarray(0, start), sized(call), code.subarray(end)]), code.subarray(start, end));
}

/** Returns the module with one function diverted. No other function changes its code or its index. */
export function divert(wasm: Uint8Array, diversion: Diversion): Uint8Array<ArrayBuffer> {
  const parts: ArrayLike<number>[] = [wasm.subarray(0, HEADER_BYTES)];
  let movedIndex = 0;
  for (let start = HEADER_BYTES; start < wasm.length; start = endOfSized(wasm, start + 1)) {
    const id = wasm[start] ?? 0;
    let section = wasm.subarray(decodeNumber(wasm, start + 1).end, endOfSized(wasm, start + 1));
    if (id === SECTION.functions) {
      movedIndex = diversion.importedFunctions + decodeNumber(section, 0).value;
      section = append(section, encodeNumber(diversion.from.type));
    } else if (id === SECTION.exports) {
      const name = sized(new TextEncoder().encode(diversion.exportAs));
      section = append(section, [...name, FUNCTION_EXPORT, ...encodeNumber(movedIndex)]);
    } else if (id === SECTION.code) {
      section = moveBody(section, diversion);
    }
    parts.push([id], sized(section));
  }
  return join(parts);
}
