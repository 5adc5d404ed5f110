// Converts movies with ffmpeg.wasm, which is 32 MB, and so is loaded only when there is one.
import { Problem, download } from './problem.js';

/** @typedef {(movie: Blob, before: string, after: string, mayBeAbsent: boolean) => Uint8Array} Transcode */

const FOLDER = '/game';
const INPUT = `${FOLDER}/movie`;
const OUTPUT = '/output';

/** @returns {Promise<Transcode>} */
export async function loadFfmpeg() {
  const wasmBinary = await download('ffmpeg-core.wasm');
  const { default: create } = await import(new URL('ffmpeg-core.js', import.meta.url).href).catch(() => {
    throw new Problem('download', 'ffmpeg-core.js could not be fetched');
  });
  const core = await create({ wasmBinary });
  core.FS.mkdir(FOLDER);
  return (movie, before, after, mayBeAbsent) => {
    /** @type {string[]} */
    const said = [];
    core.setLogger((/** @type {{message: string}} */ { message }) => said.push(message));
    core.FS.mount(core.FS.filesystems.WORKERFS, { blobs: [{ name: 'movie', data: movie }] }, FOLDER);
    core.FS.writeFile(OUTPUT, '');
    try {
      if (core.exec(...before.split(' '), INPUT, ...after.split(' '), OUTPUT) === 0) return core.FS.readFile(OUTPUT);
    } finally {
      core.reset();
      core.FS.unlink(OUTPUT);
      core.FS.unmount(FOLDER);
    }
    if (mayBeAbsent && said.some((line) => line.includes('matches no streams'))) return new Uint8Array();
    const last = said.filter((line) => line && !line.startsWith('Aborted')).at(-1) ?? 'it stopped';
    throw new Error(`ffmpeg could not convert it: ${last.replace(`${INPUT}: `, '').replace(/^\[.*?\] /, '')}`);
  };
}
