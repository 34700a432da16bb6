import type { Answer, Catalogue, Outcome, Part, Request } from "./types.ts";
import type { Order, Reply } from "./worker.ts";

/** The library's refusal of a request, with its message. */
export class InputError extends Error {}

interface Handling {
  signal?: AbortSignal;
  /** Goes before the requests that are not, and may take the last free worker. */
  urgent?: boolean;
  onProgress?: (share: number) => void;
}

interface Job extends Handling {
  request: Order["request"];
  resolve: (outcome: Outcome | Catalogue) => void;
  reject: (reason: unknown) => void;
}

/** In milliseconds: about what a new worker costs, so a dropped job may have that long to end. */
const grace = 60;

/**
 * Runs requests in workers. A static host cannot share memory with a worker, so the only way to
 * stop a request is to end its worker. They share one compiled module, which makes that cheap.
 */
export class Pool {
  readonly #part: Part;
  readonly #compiled: WebAssembly.Module;
  readonly #idle: Worker[] = [];
  #waiting: Job[] = [];
  #free = Math.min(Math.max(navigator.hardwareConcurrency, 3), 7);

  constructor(part: Part, compiled: WebAssembly.Module) {
    this.#part = part;
    this.#compiled = compiled;
  }

  async catalogue(): Promise<Catalogue> {
    return (await this.#submit("catalogue", {})) as Catalogue;
  }

  async run(request: Request, handling: Handling = {}): Promise<Answer> {
    const outcome = (await this.#submit(request, handling)) as Outcome;
    if ("error" in outcome) throw new InputError(outcome.error);
    return outcome;
  }

  #submit(request: Order["request"], handling: Handling) {
    return new Promise<Outcome | Catalogue>((resolve, reject) => {
      handling.signal?.throwIfAborted();
      handling.signal?.addEventListener("abort", reject);
      this.#waiting.push({ ...handling, request, resolve, reject });
      this.#startNext();
    });
  }

  #startNext() {
    this.#waiting = this.#waiting.filter((job) => !job.signal?.aborted);
    const job = this.#waiting.find(({ urgent }) => urgent) ?? this.#waiting[0];
    if (!job || this.#free < (job.urgent ? 1 : 2)) return;
    this.#waiting.splice(this.#waiting.indexOf(job), 1);
    this.#start(job);
    this.#startNext();
  }

  #start(job: Job) {
    --this.#free;
    const worker =
      this.#idle.pop() ?? new Worker(new URL("worker.ts", import.meta.url), { type: "module" });
    const running = new AbortController();
    const whileRunning = { signal: running.signal };
    const release = (reusable: boolean) => {
      if (running.signal.aborted) return;
      running.abort();
      if (reusable) this.#idle.push(worker);
      else worker.terminate();
      ++this.#free;
      this.#startNext();
    };
    const fail = (message: string) => {
      job.reject(new Error(message));
      release(false);
    };
    const receive = ({ data }: MessageEvent<Reply>) => {
      if ("progress" in data) job.onProgress?.(data.progress);
      if ("crash" in data) fail(data.crash);
      if (!("outcome" in data)) return;
      job.resolve(data.outcome);
      release(true);
    };

    job.signal?.addEventListener("abort", () => setTimeout(release, grace, false), whileRunning);
    worker.addEventListener("message", receive, whileRunning);
    worker.addEventListener("error", () => fail("a worker could not be loaded"), whileRunning);
    worker.postMessage({
      part: this.#part,
      compiled: this.#compiled,
      request: job.request,
    } satisfies Order);
  }
}
