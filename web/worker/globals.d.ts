// What the build defines.

declare const VERSION: string;
declare const PROGRAM: { name: string; integrity: string };
