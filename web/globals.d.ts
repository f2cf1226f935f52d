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
