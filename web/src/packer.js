// The packer's WebAssembly, as an object. wasm/host.c is the other half.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { Problem } from './problem.js';

/**
 * @typedef {{path: string, file: Blob}} Source
 * @typedef {{job: number, share: number, isMovie: boolean}} Task
 * @typedef {{text: string, damaged: boolean}} Message
 * @typedef {object} Output what one call made
 * @property {string} [path] of the file in `bytes`, within the pack
 * @property {Uint8Array} [bytes]
 * @property {Uint8Array} [news] for the other workers
 * @property {Task[]} tasks
 * @property {ImageData[]} previews
 * @property {Message[]} messages
 */

const READ_AHEAD = 1 << 20;

export class Packer {
  /** @type {import('./ffmpeg.js').Transcode | undefined} */
  transcode;
  /** @type {ArrayBufferLike | undefined} for the next file that is stored */
  spare;
  /** @type {any} */
  #wasm;
  /** @type {Source[]} */
  #sources = [];
  /** @type {Output} */
  #output = { tasks: [], previews: [], messages: [] };
  /** @type {Uint8Array} */
  #movie = new Uint8Array();
  #reader = new FileReaderSync();
  /** @type {{file: number, offset: number, bytes: Uint8Array} | undefined} */
  #last;

  /**
   * @param {WebAssembly.Module} module
   * @param {Source[]} sources
   */
  static async make(module, sources) {
    const it = new Packer();
    it.#sources = sources;
    it.#wasm = (await WebAssembly.instantiate(module, it.#imports(module))).exports;
    it.#wasm._initialize();
    for (const { path, file } of sources) {
      const text = it.#copyIn(new TextEncoder().encode(`${path}\0`));
      it.#call('folder', () => it.#wasm.pp_web_add_source(text, file.size));
    }
    return it;
  }

  /**
   * Memory may have grown since the last view of it was made.
   * @param {number} at which comes signed from WebAssembly
   * @param {number} [size]
   */
  #view(at, size) {
    return new Uint8Array(this.#wasm.memory.buffer, at >>> 0, size);
  }

  /** @param {number} at */
  #text(at) {
    const rest = this.#view(at);
    return new TextDecoder().decode(rest.subarray(0, rest.indexOf(0)));
  }

  /**
   * @param {string} text
   * @param {number} at
   * @param {number} room
   */
  #putText(text, at, room) {
    const to = this.#view(at, room);
    to[new TextEncoder().encodeInto(text, to.subarray(0, room - 1)).written] = 0;
  }

  /** @param {Uint8Array} bytes */
  #copyIn(bytes) {
    const at = this.#wasm.pp_web_allocate(bytes.length);
    if (!at) throw new Problem('worker', 'out of memory');
    this.#view(at).set(bytes);
    return at;
  }

  /**
   * For the C, a failure is false and a message.
   * @param {number} message
   * @param {number} room
   * @param {string} prefix
   * @param {() => void} work
   */
  #attempt(message, room, prefix, work) {
    try {
      work();
      return true;
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) throw error;
      this.#putText(prefix + Problem.from(error, 'game').message, message, room);
      return false;
    }
  }

  /**
   * Each read is a round trip to the browser. So a job's second from one file, as for its textures,
   * takes what follows too.
   * @param {number} file
   * @param {number} offset
   * @param {number} size
   */
  #read(file, offset, size) {
    const last = this.#last?.file === file && offset >= this.#last.offset ? this.#last : undefined;
    if (last && offset + size <= last.offset + last.bytes.length) return last.bytes.subarray(offset - last.offset).subarray(0, size);
    const piece = this.#sources[file].file.slice(offset, offset + Math.max(size, last ? READ_AHEAD : 0));
    const bytes = new Uint8Array(this.#reader.readAsArrayBuffer(piece));
    if (bytes.length < size) throw new Error('it has become shorter');
    this.#last = { file, offset, bytes };
    return bytes.subarray(0, size);
  }

  /**
   * The C library links a few calls for streams, which the packer never makes.
   * @param {WebAssembly.Module} module
   */
  #imports(module) {
    const unused = WebAssembly.Module.imports(module).map(({ name }) => [name, () => {
      throw new Error(`the packer called ${name}`);
    }]);
    /** @type {Record<string, (...args: number[]) => unknown>} */
    const env = {
      js_read: (file, offset, to, size, message, room) =>
        this.#attempt(message, room, 'cannot read it: ', () => this.#view(to).set(this.#read(file, offset, size))),
      js_digest: (at, size, digits) => this.#putText(bytesToHex(sha256(this.#view(at, size))), digits, 65),
      js_store: (path, at, size) => {
        const buffer = this.spare && this.spare.byteLength >= size ? this.spare : new ArrayBuffer(size + (size >> 2));
        this.#output.path = this.#text(path);
        (this.#output.bytes = new Uint8Array(buffer, 0, size)).set(this.#view(at, size));
      },
      js_transcode: (file, before, after, mayBeAbsent, size, message, room) =>
        this.#attempt(message, room, '', () => {
          if (!this.transcode) throw new Error('ffmpeg is not loaded');
          this.#movie = this.transcode(this.#sources[file].file, this.#text(before), this.#text(after), !!mayBeAbsent);
          new DataView(this.#wasm.memory.buffer).setUint32(size >>> 0, this.#movie.length, true);
        }),
      js_take_movie: (to) => {
        this.#view(to).set(this.#movie);
        this.#movie = new Uint8Array();
      },
      js_task: (job, share, isMovie) => this.#output.tasks.push({ job, share, isMovie: !!isMovie }),
      js_news: (at, size) => (this.#output.news = this.#view(at, size).slice()),
      js_preview: (at, width, height) =>
        this.#output.previews.push(new ImageData(new Uint8ClampedArray(this.#view(at, 4 * width * height)), width)),
      js_message: (text, damaged) => this.#output.messages.push({ text: this.#text(text), damaged: !!damaged }),
    };
    return { env, wasi_snapshot_preview1: Object.fromEntries(unused) };
  }

  /**
   * @param {import('./problem.js').Kind} kind of its failure
   * @param {() => number} call
   */
  #call(kind, call) {
    this.#output = { tasks: [], previews: [], messages: [] };
    this.#last = undefined;
    if (call()) return this.#output;
    const message = this.#text(this.#wasm.pp_web_error());
    const lacksFiles = /^(there is no executable|data\/ holds none)/.test(message);
    throw new Problem(lacksFiles ? 'folder' : message.includes('out of memory') ? 'worker' : kind, message);
  }

  /**
   * @param {number} textureSize
   * @param {boolean} movies
   */
  open(textureSize, movies) {
    this.#call('game', () => this.#wasm.pp_web_open(textureSize, movies));
    return { name: this.#text(this.#wasm.pp_web_game_name()), story: this.#text(this.#wasm.pp_web_story_name()) };
  }

  nextRound() {
    return this.#call('worker', () => this.#wasm.pp_web_next_round()).tasks;
  }

  /**
   * @param {number} job
   * @param {boolean} previews
   */
  run(job, previews) {
    return this.#call('changed', () => this.#wasm.pp_web_run(job, previews));
  }

  /**
   * @param {number} job
   * @param {Uint8Array} news
   */
  learn(job, news) {
    this.#call('worker', () => this.#wasm.pp_web_learn(job, this.#copyIn(news), news.length));
  }

  finish() {
    return this.#call('worker', () => this.#wasm.pp_web_finish());
  }
}
