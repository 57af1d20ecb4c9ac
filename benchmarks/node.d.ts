// The little of Node that the benchmarks use. Its full types would leak into the browser's code.
declare module "node:fs" {
  export function readSync(file: number, into: Uint8Array): number;
  export function writeSync(file: number, text: string): number;
}
