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

/** A file that is named after its contents, and its size as it travels. */
interface SiteFile {
  name: string;
  bytes: number;
}

/** A file of the program, with the sizes of the wasm modules in it. */
interface ProgramFile extends SiteFile {
  modules: number[];
}

declare const MQTT_CLIENT: SiteFile;
declare const PROGRAM: ProgramFile;
declare const PARTS: Record<string, ProgramFile>;
