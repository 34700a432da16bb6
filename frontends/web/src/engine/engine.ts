import motion from "#wasm/motion.wasm?url";
import shots from "#wasm/shots.wasm?url";
import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { Pool } from "./pool.ts";
import type { Catalogue, Part } from "./types.ts";

interface Engine {
  pool: Pool;
  catalogue: Catalogue;
}

async function load(part: Part): Promise<Engine> {
  const response = await fetch({ shots, motion }[part]);
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  // Not compileStreaming, which needs the host to know the type of a .wasm file.
  const pool = new Pool(part, await WebAssembly.compile(await response.arrayBuffer()));
  return { pool, catalogue: await pool.catalogue() };
}

const engines: Partial<Record<Part, Promise<Engine>>> = {};

/** Undefined while it loads, which it does when it is first wanted. */
export function useLoaded(part: Part): Engine | Error | undefined {
  const [loaded, setLoaded] = useState<Partial<Record<Part, Engine | Error>>>({});
  useEffect(() => {
    const keep = (result: Engine | Error) => setLoaded((all) => ({ ...all, [part]: result }));
    (engines[part] ??= load(part)).then(keep, (error: unknown) => keep(new Error(String(error))));
  }, [part]);
  return loaded[part];
}

export const EngineContext = createContext<Engine | undefined>(undefined);

export function useEngine(): Engine {
  const engine = useContext(EngineContext);
  if (!engine) throw new Error("the engine has not loaded");
  return engine;
}

export function choicesOf(catalogue: Catalogue, subcommand: string, option: string): string[] {
  return catalogue.subcommands[subcommand]?.[option]?.choices ?? [];
}
