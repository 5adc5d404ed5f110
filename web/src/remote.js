// Calls from the page to the functions of a worker.
import { Problem } from './problem.js';

/** @typedef {Record<string, (...args: any[]) => any>} Functions */

/**
 * An object's `bytes` are moved, and not copied.
 * @param {any} value
 * @returns {ArrayBuffer[]}
 */
function movable(value) {
  return value?.bytes instanceof Uint8Array ? [value.bytes.buffer] : [];
}

/**
 * In the worker. It holds a lock for as long as it lives, by which the page learns of its death.
 * @param {Functions} functions
 */
export function serve(functions) {
  const port = /** @type {Worker} */ (/** @type {unknown} */ (self));
  port.onmessage = async ({ data: { id, name, args } }) => {
    try {
      const result = await functions[name](...args);
      port.postMessage({ id, result }, movable(result));
    } catch (error) {
      const { kind, message } = Problem.from(error, 'worker');
      port.postMessage({ id, failure: { kind, message } });
    }
  };
  const lock = `worker ${Math.random()}`;
  navigator.locks?.request(lock, () => new Promise(() => port.postMessage({ lock })));
  port.postMessage({ ready: true });
}

/** @template {Functions} F */
export class Remote {
  /** @type {Map<number, {resolve: (result: any) => void, reject: (error: unknown) => void}>} */
  #waiting = new Map();
  #calls = 0;
  /** @type {unknown} */
  #death;
  #worker;
  #ready;

  /**
   * A worker that starts from a blob inherits the page's security policy. One from a file would not.
   * @param {string} script
   */
  constructor(script) {
    const source = `import ${JSON.stringify(new URL(script, import.meta.url).href)};`;
    const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
    this.#worker = new Worker(url, { type: 'module' });
    this.#ready = this.#expect(0).finally(() => URL.revokeObjectURL(url));
    this.#ready.catch(() => {}); // a call reports it
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = (event) =>
      this.stop(
        event.message ? new Problem('worker', event.message) : new Problem('download', `${script} could not be fetched`),
      );
  }

  /** @param {number} id */
  #expect(id) {
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  /** @param {{id?: number, lock?: string, result?: unknown, failure?: Problem}} message */
  #hear({ id = 0, lock, result, failure }) {
    if (lock) {
      navigator.locks.request(lock, () => this.stop(new Problem('worker', 'a worker died')));
      return;
    }
    const call = this.#waiting.get(id);
    this.#waiting.delete(id);
    if (failure) call?.reject(new Problem(failure.kind, failure.message));
    else call?.resolve(result);
  }

  /**
   * @template {keyof F} N
   * @param {N} name
   * @param {Parameters<F[N]>} args
   * @returns {Promise<Awaited<ReturnType<F[N]>>>}
   */
  async call(name, ...args) {
    await this.#ready;
    if (this.#death) throw this.#death;
    const id = ++this.#calls;
    this.#worker.postMessage({ id, name, args }, movable(args[0]));
    return this.#expect(id);
  }

  /** @param {unknown} reason with which every call now fails */
  stop(reason) {
    this.#death ??= reason;
    this.#worker.terminate();
    for (const call of this.#waiting.values()) call.reject(this.#death);
    this.#waiting.clear();
  }
}
