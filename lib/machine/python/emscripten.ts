/** The parts of Pyodide's Emscripten module that we use. It ships no types for them. */

export interface FsNode {
  id: number;
  parent: FsNode;
  name: string;
  mode: number;
  node_ops: object;
  stream_ops: object;
}

export interface FsStream {
  fd: number;
  node: FsNode;
  path: string;
  flags: number;
  position: number;
  seekable: boolean;
  stream_ops: object;
}

export interface EmscriptenFs {
  root: FsNode;
  currentPath: string;
  streams: (FsStream | null)[];
  FSNode: new (parent: FsNode, name: string, mode: number, device: number) => FsNode;
  ErrnoError: new (errno: number) => Error;
  createStream(stream: Partial<FsStream>, fd: number): FsStream;
  getPath(node: FsNode): string;
  lookupNode(parent: FsNode, name: string): FsNode;
  hashAddNode(node: FsNode): void;
  hashRemoveNode(node: FsNode): void;
  chmod(path: string, mode: number): void;
  mkdirTree(path: string): void;
  writeFile(path: string, content: Uint8Array): void;
}

export interface PythonModule {
  FS: EmscriptenFs;
  ENV: Record<string, string>;
  HEAPU8: Uint8Array;
  ERRNO_CODES: Record<string, number>;
  ___stack_low: number;
  stackSave(): number;
  stackRestore(pointer: number): void;
  stringToNewUTF8(text: string): number;
  _sbrk(increment: number): number;
  _Py_Initialize(): void;
  _PyRun_SimpleString(code: number): number;
}

export type WasmImports = Record<string, (...parameters: never[]) => unknown>;

export interface ModuleSettings {
  API: object;
  thisProgram: string;
  noInitialRun: boolean;
  preRun: ((module: PythonModule) => void)[];
  instantiateWasm(
    imports: { env: WasmImports; wasi_snapshot_preview1: WasmImports },
    receive: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
  ): object;
}
