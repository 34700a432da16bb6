import type { Catalogue, Options, Outcome, Request } from "./types.ts";

interface Runtime {
  HEAPU8: Uint8Array;
  ccall(name: string, result: "string", types: string[], values: unknown[]): string;
  ccall(name: string, result: "number", types: string[], values: unknown[]): number;
  addFunction(callback: (done: number, total: number) => void, signature: string): number;
}

export type Factory = (settings: {
  instantiateWasm(imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void): void;
}) => Promise<Runtime>;

export interface Library {
  catalogue(): Catalogue;
  run(request: Request): Outcome;
}

/** Each option's values, as the request layer takes them. */
export function spelled(options: Options): Record<string, string[]> {
  return Object.fromEntries(
    Object.entries(options)
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => [name, value === true ? [] : [value].flat().map(String)]),
  );
}

/** The functions of binding/exports.cpp. `onProgress` gets a share from 0 to 1. */
export async function instantiate(
  create: Factory,
  compiled: WebAssembly.Module,
  onProgress: (share: number) => void,
): Promise<Library> {
  const runtime = await create({
    instantiateWasm: (imports, done) => {
      done(new WebAssembly.Instance(compiled, imports));
    },
  });
  const onStep = runtime.addFunction((done, total) => {
    onProgress(total > 0 ? done / total : 0);
  }, "vii");

  return {
    catalogue: () => JSON.parse(runtime.ccall("tickarc_catalogue", "string", [], [])) as Catalogue,
    run({ subcommand, options, files = [] }) {
      for (const { name, bytes } of files) {
        const place = runtime.ccall(
          "tickarc_add_file",
          "number",
          ["string", "number"],
          [name, bytes.length],
        );
        runtime.HEAPU8.set(bytes, place);
      }
      const request = JSON.stringify({ subcommand, options: spelled(options) });
      return JSON.parse(
        runtime.ccall("tickarc_run", "string", ["string", "number"], [request, onStep]),
      ) as Outcome;
    },
  };
}
