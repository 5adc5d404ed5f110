// The files of a folder that was picked or dropped, or of the example, as the packer's sources.
import { BlobReader, BlobWriter, ZipReader } from '@zip.js/zip.js/lib/zip-core-native.js';
import { Problem, download } from './problem.js';

/** @typedef {import('./packer.js').Source} Source */

// As the command has them.
const MAX_FILES = 200000;
const MAX_DEPTH = 120;

/** @param {string[]} folders from the game's own */
function isWanted(folders) {
  if (!/^(data|sh2e)$/i.test(folders[0] ?? 'data')) return false;
  if (folders.length <= MAX_DEPTH) return true;
  throw new Problem('folder', `Folders are nested more than ${MAX_DEPTH} deep at ${folders.join('/')}.`);
}

/**
 * @param {Source[]} files whose paths start with the name of the folder
 * @returns {Source[]}
 */
function withinTheFolder(files) {
  const name = files[0]?.path.split('/')[0];
  const sources = files
    .map(({ path, file }) => ({ path: path.slice(path.indexOf('/') + 1), file }))
    .filter(({ path }) => isWanted(path.split('/').slice(0, -1)))
    .sort((a, b) => Number(a.path > b.path) - Number(a.path < b.path));
  if (sources.some(({ path }) => /^data\//i.test(path))) return sources;
  if (name?.toLowerCase() === 'data') throw new Problem('folder', 'That is data itself. Choose the folder above it.');
  throw new Problem('folder', name ? `There is no data folder in “${name}”.` : 'It is empty.');
}

/** @param {FileList} files */
export async function fromPicker(files) {
  return withinTheFolder([...files].map((file) => ({ path: file.webkitRelativePath, file })));
}

/**
 * @param {FileSystemDirectoryEntry} folder
 * @param {string[]} within the names that lead to it from the game's own
 * @param {Source[]} files
 */
async function walk(folder, within, files) {
  const reader = folder.createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return;
    await Promise.all(entries.map(async (entry) => {
      if (files.length > MAX_FILES) throw new Problem('folder', `It has over ${MAX_FILES} files.`);
      if (entry.isFile) {
        const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
        files.push({ path: entry.fullPath.slice(1), file });
      } else if (isWanted([...within, entry.name])) {
        await walk(/** @type {FileSystemDirectoryEntry} */ (entry), [...within, entry.name], files);
      }
    }));
  }
}

/** @param {DataTransfer} dropped */
export async function fromDrop(dropped) {
  const entries = [...dropped.items].map((item) => item.webkitGetAsEntry());
  const [entry] = entries;
  if (entries.length !== 1 || !entry?.isDirectory) throw new Problem('folder', 'Drop one folder, and not files or a zip.');
  /** @type {Source[]} */
  const files = [];
  await walk(/** @type {FileSystemDirectoryEntry} */ (entry), [], files);
  if (files.length === 0) throw new Problem('folder', `There is no data folder in “${entry.name}”.`);
  return withinTheFolder(files);
}

export async function fromExample() {
  const options = { useWebWorkers: false };
  const zip = new ZipReader(new BlobReader(new Blob([await download('fogtown.zip')])), options);
  const files = [];
  for (const entry of await zip.getEntries()) {
    if (!entry.directory) files.push({ path: entry.filename, file: await entry.getData(new BlobWriter()) });
  }
  return withinTheFolder(files);
}
