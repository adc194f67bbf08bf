// The part of the module that wasm-bindgen generates which the page and `scripts/check-web` use.

export default function startGame(options: {
  module_or_path: WebAssembly.Module;
}): Promise<{ memory: WebAssembly.Memory }>;
export function checksumOfCode(code: string): number | undefined;
export function replayVerifies(path: string): boolean;
