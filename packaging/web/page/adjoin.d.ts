// The module that Emscripten writes, as far as the page uses it.

export interface FileNode {
  id: number;
  mode: number;
  mtime: number;
  usedBytes: number;
  stream_ops: {
    read(stream: unknown, target: Int8Array, offset: number, length: number, position: number): number;
  };
}

export interface FileSystem {
  ErrnoError: new (code: number) => Error;
  analyzePath(path: string): { exists: boolean; path: string };
  chdir(path: string): void;
  isDir(mode: number): boolean;
  lookupPath(path: string): { node: FileNode; path: string };
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array<ArrayBuffer>;
  rename(from: string, to: string): void;
  rmdir(path: string): void;
  unlink(path: string): void;
  writeFile(path: string, bytes: Uint8Array, options?: { canOwn: boolean }): void;
}

export interface Program {
  AL: { currentCtx: { audioCtx: AudioContext } | null };
  FS: FileSystem;
  /** What viewer/platform/page.hpp reaches. */
  page: object;
  callMain(): void;
  pauseMainLoop(): void;
}

export default function createProgram(options: {
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): object;
  printErr(line: string): void;
}): Promise<Program>;
