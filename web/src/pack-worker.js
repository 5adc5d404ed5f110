// A worker that runs the packer's jobs.
import { loadFfmpeg } from './ffmpeg.js';
import { Packer } from './packer.js';
import { serve } from './remote.js';

/** @type {Packer} */
let packer;

const functions = {
  /**
   * @param {WebAssembly.Module} module
   * @param {import('./packer.js').Source[]} sources
   * @param {{textureSize: number, movies: boolean}} options
   */
  async open(module, sources, { textureSize, movies }) {
    packer = await Packer.make(module, sources);
    return packer.open(textureSize, movies);
  },

  /** @param {[job: number, news: Uint8Array][]} others what the other workers did in the last round */
  nextRound(others) {
    for (const [job, news] of others) packer.learn(job, news);
    return packer.nextRound();
  },

  /** @param {{task: import('./packer.js').Task, previews: boolean, bytes?: Uint8Array}} order with a spare buffer */
  async run({ task, previews, bytes }) {
    if (task.isMovie) packer.transcode ??= await loadFfmpeg();
    packer.spare = bytes?.buffer;
    return packer.run(task.job, previews);
  },

  finish: () => packer.finish(),
};

/** @typedef {typeof functions} PackWorker */
serve(functions);
