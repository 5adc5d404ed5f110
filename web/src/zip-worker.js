// A worker that streams the pack's files into a zip. They are compressed already, so it only stores.
import { Uint8ArrayReader, ZipWriter, configure } from '@zip.js/zip.js/lib/zip-core-native.js';
import { serve } from './remote.js';

/**
 * @typedef {object} Sink
 * @property {(bytes: Uint8Array<ArrayBuffer>) => void} write
 * @property {() => Promise<Blob>} close
 */

/**
 * @param {FileSystemFileHandle} file in the browser's own storage
 * @returns {Promise<Sink>}
 */
async function onDisk(file) {
  const access = await file.createSyncAccessHandle();
  return {
    write(bytes) {
      if (access.write(bytes) !== bytes.length) throw new DOMException('the disk is full', 'QuotaExceededError');
    },
    async close() {
      access.close();
      return new Blob([await file.getFile()], { type: 'application/zip' });
    },
  };
}

/**
 * A page that is not served securely has no storage. The browser decides where its blobs are kept.
 * @returns {Sink}
 */
function inBlobs() {
  /** @type {Blob[]} */
  const parts = [];
  return {
    write: (bytes) => void parts.push(new Blob([bytes])),
    close: async () => new Blob(parts, { type: 'application/zip' }),
  };
}

/** The library's own copies each piece. */
class InPlaceReader extends Uint8ArrayReader {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    super(bytes);
    this.bytes = bytes;
  }

  /**
   * @param {number} index
   * @param {number} length
   */
  async readUint8Array(index, length) {
    return this.bytes.subarray(index, index + length);
  }
}

configure({ chunkSize: 4 << 20 });

/** @type {Sink} */
let sink;
/** @type {ZipWriter<unknown>} */
let zip;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

const functions = {
  /** @param {string | null} name of a file in the browser's own storage */
  async open(name) {
    const storage = name && (await navigator.storage.getDirectory());
    sink = storage ? await onDisk(await storage.getFileHandle(name, { create: true })) : inBlobs();
    zip = new ZipWriter(new WritableStream({ write: sink.write }), { level: 0, useWebWorkers: false });
  },

  /**
   * One at a time, since the library would hold in memory any that overlapped. It gives the bytes back.
   * @param {{path: string, bytes: Uint8Array}} file
   */
  async add({ path, bytes }) {
    await (queue = queue.then(() => zip.add(path, new InPlaceReader(bytes))));
    return { bytes };
  },

  async close() {
    await zip.close();
    return sink.close();
  },
};

/** @typedef {typeof functions} ZipWorker */
serve(functions);
