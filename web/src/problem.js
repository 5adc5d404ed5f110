/** @typedef {'folder' | 'game' | 'changed' | 'worker' | 'space' | 'download' | 'browser'} Kind */

/** A failure that the page has a remedy for. */
export class Problem extends Error {
  /**
   * @param {Kind} kind
   * @param {string} detail
   */
  constructor(kind, detail) {
    super(detail);
    this.kind = kind;
  }

  /**
   * @param {unknown} error
   * @param {Kind} otherwise its kind, unless it shows another
   */
  static from(error, otherwise) {
    if (error instanceof Problem) return error;
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    return new Problem(isFull ? 'space' : otherwise, error instanceof Error ? error.message : String(error));
  }
}

/** @type {Record<Kind, {title: string, remedy: string}>} */
export const advice = {
  folder: {
    title: 'That is not the game’s folder',
    remedy: 'Choose the folder where the game is installed: the one that holds both data and sh2pc.exe.',
  },
  game: {
    title: 'This copy of the game cannot be packed',
    remedy:
      'Put the executable that is named below beside data, and choose the folder again. If a mod replaced it, ' +
      'it may still be there as sh2pc.bak; otherwise copy it from your discs.',
  },
  changed: {
    title: 'A file of the game changed while it was being packed',
    remedy: 'Keep its drive connected, close any program that writes to it, and choose the folder again.',
  },
  worker: {
    title: 'Packing stopped unexpectedly',
    remedy: 'The browser may have run out of memory. Close other tabs, and try again with fewer workers.',
  },
  space: {
    title: 'There is not enough space',
    remedy:
      'The zip is built in the browser’s own storage. Free some disk space, and do not use a private window; ' +
      'or leave out the movies, or choose smaller textures.',
  },
  download: {
    title: 'A part of this page did not load',
    remedy: 'Check your connection, and try again.',
  },
  browser: {
    title: 'This browser cannot run the packer',
    remedy: 'It needs WebAssembly with SIMD. Update it, or try a current Chrome, Edge, Firefox or Safari.',
  },
};

/**
 * One of the page's own files.
 * @param {string} name
 */
export async function download(name) {
  const response = await fetch(new URL(name, import.meta.url)).catch(() => null);
  const bytes = response?.ok ? await response.arrayBuffer().catch(() => null) : null;
  if (!bytes) throw new Problem('download', `${name} could not be fetched`);
  return bytes;
}
