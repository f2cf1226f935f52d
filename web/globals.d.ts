// What miniquad's gl.js defines, and what the program exports.

interface GorakuExports {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  resize(width: number, height: number): void;
  goraku_work(): number;
}

declare var importObject: { env: Record<string, Function> };
declare var wasm_memory: WebAssembly.Memory;
declare var wasm_exports: GorakuExports;

// What the build defines.

/** A file of the program: its size as it travels, and the sizes of the wasm modules in it. */
interface ProgramFile {
  name: string;
  bytes: number;
  modules: number[];
}

declare const PROGRAM: ProgramFile;
declare const PARTS: Record<string, ProgramFile>;
