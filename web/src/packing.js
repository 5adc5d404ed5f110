// A run of the packer: it shares each round's jobs among the workers, and feeds their files to the zip.
import { Problem, download } from './problem.js';
import { Remote } from './remote.js';
import { claimStorage } from './storage.js';

/**
 * @typedef {import('./packer.js').Source} Source
 * @typedef {import('./packer.js').Task} Task
 * @typedef {Remote<import('./pack-worker.js').PackWorker>} Hand
 * @typedef {{textureSize: number, movies: boolean, workers: number}} Options
 * @typedef {object} Watcher
 * @property {AbortSignal} signal
 * @property {(share: number) => void} progress from 0 to 1
 * @property {(picture: ImageData) => void} preview
 * @property {() => boolean} wantsPreviews
 */

/** Of files on their way to the zip, past which the workers wait. */
const MOST_BYTES_QUEUED = 32 << 20;

/** @type {WebAssembly.Module | undefined} */
let compiled;

async function compile() {
  if (compiled) return compiled;
  const bytes = await download('packer.wasm');
  try {
    return (compiled = await WebAssembly.compile(bytes));
  } catch (error) {
    throw Problem.from(error, 'browser');
  }
}

/**
 * What the packer makes of a folder.
 * @param {Source[]} sources
 */
export async function survey(sources) {
  /** @type {Hand} */
  const hand = new Remote('pack-worker.js');
  try {
    const { name } = await hand.call('open', await compile(), sources, { textureSize: 256, movies: true });
    const tasks = await hand.call('nextRound', []);
    return { name, movies: tasks.filter((task) => task.isMovie).length };
  } finally {
    hand.stop(new Error('it has finished'));
  }
}

class Run {
  done = 0;
  queued = 0;
  /** @type {Promise<unknown>} */
  written = Promise.resolve();
  folder = '';
  /** @type {Uint8Array[]} whose buffers the zip is done with. New ones cost a fault for each page. */
  spares = [];
  /** @type {Remote<import('./zip-worker.js').ZipWorker>} */
  zip = new Remote('zip-worker.js');

  /**
   * @param {number} workers
   * @param {Watcher} watcher
   */
  constructor(workers, watcher) {
    this.watcher = watcher;
    /** @type {Hand[]} */
    this.hands = Array.from({ length: workers }, () => new Remote('pack-worker.js'));
  }

  /** @param {unknown} reason */
  stop(reason) {
    for (const worker of [this.zip, ...this.hands]) worker.stop(reason);
  }

  /** @param {import('./packer.js').Output} output */
  async store({ path, bytes }) {
    if (!path || !bytes) return;
    const size = bytes.length;
    this.queued += size;
    this.written = this.zip.call('add', { path: `${this.folder}/${path}`, bytes }).then(
      ({ bytes }) => {
        this.queued -= size;
        if (this.spares.length < 2 * this.hands.length) this.spares.push(bytes);
      },
      (error) => this.stop(error),
    );
    if (this.queued > MOST_BYTES_QUEUED) await this.written;
  }

  /**
   * Takes tasks from the list until it is empty, and returns the news of them.
   * @param {Hand} hand
   * @param {Iterator<Task> & Iterable<Task>} tasks
   */
  async work(hand, tasks) {
    /** @type {[number, Uint8Array][]} */
    const told = [];
    for (const task of tasks) {
      const output = await hand.call('run', { task, previews: this.watcher.wantsPreviews(), bytes: this.spares.pop() });
      if (output.news) told.push([task.job, output.news]);
      output.previews.forEach(this.watcher.preview);
      await this.store(output);
      this.watcher.progress(Math.min((this.done += task.share), 1));
    }
    return told;
  }

  async rounds() {
    /** @type {[number, Uint8Array][][]} */
    let told = [];
    for (;;) {
      const [round] = await Promise.all(
        this.hands.map((hand, own) => hand.call('nextRound', told.filter((_, other) => other !== own).flat())),
      );
      if (round.length === 0) return;
      const tasks = round.values();
      told = await Promise.all(this.hands.map((hand) => this.work(hand, tasks)));
    }
  }
}

/**
 * @param {Source[]} sources
 * @param {Options} options
 * @param {Watcher} watcher
 */
export async function pack(sources, options, watcher) {
  const [module, place] = await Promise.all([compile(), claimStorage()]);
  watcher.signal.throwIfAborted();
  const run = new Run(options.workers, watcher);
  watcher.signal.onabort = () => run.stop(watcher.signal.reason);
  try {
    await run.zip.call('open', place);
    const [{ story }] = await Promise.all(run.hands.map((hand) => hand.call('open', module, sources, options)));
    run.folder = `${story || 'game'}.pack`;
    await run.rounds();
    const index = await run.hands[0].call('finish');
    await run.store(index);
    await run.written;
    return { folder: run.folder, messages: index.messages, zip: await run.zip.call('close') };
  } finally {
    run.stop(new Error('it has finished'));
  }
}
