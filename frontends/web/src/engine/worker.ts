import motion from "#wasm/motion.mjs";
import shots from "#wasm/shots.mjs";
import { instantiate, type Library } from "./module.ts";
import type { Catalogue, Outcome, Part, Request } from "./types.ts";

export interface Order {
  part: Part;
  compiled: WebAssembly.Module;
  request: Request | "catalogue";
}

export type Reply = { progress: number } | { outcome: Outcome | Catalogue } | { crash: string };

/** In milliseconds: about as often as a progress bar is seen to move. */
const progressInterval = 100;

let library: Library | undefined;
let lastReport = 0;

function reply(message: Reply) {
  postMessage(message);
}

function report(progress: number) {
  if (performance.now() - lastReport < progressInterval) return;
  lastReport = performance.now();
  reply({ progress });
}

onmessage = async ({ data: { part, compiled, request } }: MessageEvent<Order>) => {
  try {
    library ??= await instantiate({ shots, motion }[part], compiled, report);
    lastReport = performance.now();
    reply({ outcome: request === "catalogue" ? library.catalogue() : library.run(request) });
  } catch (error) {
    reply({ crash: String(error) });
  }
};
