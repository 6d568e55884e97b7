export class Memory {
  constructor(readonly wasm: WebAssembly.Memory) {}

  get bytes(): Uint8Array {
    return new Uint8Array(this.wasm.buffer);
  }

  get words(): Int32Array {
    return new Int32Array(this.wasm.buffer);
  }

  word(address: number): number {
    return this.words[address >> 2] ?? 0;
  }

  string(address: number): string {
    return new TextDecoder().decode(this.bytes.subarray(address, this.bytes.indexOf(0, address)));
  }
}

export const cString = (text: string): Uint8Array => new TextEncoder().encode(`${text}\0`);
