import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useEngine } from "./engine.ts";
import type { Pool } from "./pool.ts";
import type { Answer, Request } from "./types.ts";

export type Ask = (request: Request) => Promise<Answer>;
type Compute<T> = (ask: Ask, rough: boolean) => Promise<T>;

export interface Work<T> {
  /** The newest that there is. While `busy`, or with an `error`, it may be of earlier inputs. */
  value?: T;
  error?: string;
  busy: boolean;
  /** From 0 to 1, where the library counts steps. */
  progress?: number;
}

/** The value, unless the newest inputs were refused. */
export function accepted<T>({ value, error }: Work<T>): T | undefined {
  return error === undefined ? value : undefined;
}

/** In milliseconds. A rough answer that is quicker is shown, so that a picture follows a slider. */
const patience = 400;

/** Computes the newest of the tasks that it is given, and drops the rest. */
class Scheduler<T> {
  readonly #pool: Pool;
  readonly #publish: (change: Partial<Work<T>>) => void;
  #next?: { compute: Compute<T>; passes: boolean[] };
  #running?: { stop: AbortController; sparedUntil: number };

  constructor(pool: Pool, publish: (change: Partial<Work<T>>) => void) {
    this.#pool = pool;
    this.#publish = publish;
  }

  want(compute: Compute<T>, roughFirst: boolean) {
    this.#next = { compute, passes: roughFirst ? [true, false] : [false] };
    this.#publish({ busy: true, progress: undefined });
    if (!this.#running) return void this.#drain();
    const { stop, sparedUntil } = this.#running;
    setTimeout(() => stop.abort(), sparedUntil - performance.now());
  }

  stop() {
    this.#next = undefined;
    this.#running?.stop.abort();
  }

  async #drain() {
    let first = true;
    for (let task = this.#next; task; task = this.#next) {
      const [rough = false, ...rest] = task.passes;
      const following = rest.length > 0 ? { ...task, passes: rest } : undefined;
      this.#next = following;
      const succeeded = await this.#pass(task.compute, rough, first);
      first = this.#next !== following;
      if (!succeeded && !first) this.#next = undefined;
    }
    this.#running = undefined;
    this.#publish({ busy: false });
  }

  async #pass(compute: Compute<T>, rough: boolean, first: boolean) {
    const stop = new AbortController();
    this.#running = { stop, sparedUntil: performance.now() + (first ? patience : 0) };
    const shares: number[] = [];
    const ask: Ask = async (request) => {
      const index = shares.push(0) - 1;
      const onProgress = (share: number) => {
        shares[index] = share;
        if (!stop.signal.aborted)
          this.#publish({ progress: shares.reduce((a, b) => a + b) / shares.length });
      };
      const answer = await this.#pool.run(request, {
        signal: stop.signal,
        urgent: first,
        onProgress,
      });
      shares[index] = 1;
      return answer;
    };
    try {
      this.#publish({ value: await compute(ask, rough), error: undefined, progress: undefined });
      return true;
    } catch (error) {
      if (!stop.signal.aborted)
        this.#publish({ error: error instanceof Error ? error.message : String(error) });
      stop.abort();
      return false;
    }
  }
}

/** Runs `compute`, which must be memoised, whenever it changes: roughly first if asked, then in full. */
export function useWork<T>(compute: Compute<T>, { roughFirst = false } = {}): Work<T> {
  const { pool } = useEngine();
  const [work, setWork] = useState<Work<T>>({ busy: true });
  const [scheduler] = useState(
    () => new Scheduler<T>(pool, (change) => setWork((old) => ({ ...old, ...change }))),
  );
  useLayoutEffect(() => scheduler.want(compute, roughFirst), [scheduler, compute, roughFirst]);
  useLayoutEffect(() => () => scheduler.stop(), [scheduler]);
  return work;
}

/** `value`, but the same object for as long as its JSON is the same. */
export function useSettled<T>(value: T): T {
  const json = JSON.stringify(value);
  return useMemo(() => JSON.parse(json) as T, [json]);
}
