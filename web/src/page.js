// The page: one step of it is shown at a time.
import { fromDrop, fromExample, fromPicker } from './folder.js';
import { pack, survey } from './packing.js';
import { Problem, advice } from './problem.js';
import { clearStorage } from './storage.js';

const PREVIEWS = 8;
const MESSAGES_SHOWN = 200;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new TypeError(`the page has no #${id}`);
  return element;
}

/** @param {string} id */
const part = (id) => find(id, HTMLElement);
const picker = find('picker', HTMLInputElement);
const bar = find('bar', HTMLProgressElement);
const save = find('save', HTMLAnchorElement);

/** @type {import('./packer.js').Source[]} */
let sources = [];
let running = new AbortController();
let step = 'choose';
let saved = false;

/**
 * Text is only ever set as text, since it may hold the names of files.
 * @param {string} next
 * @param {Record<string, string>} texts by the id of their element
 */
function show(next, texts = {}) {
  step = next;
  for (const [id, text] of Object.entries(texts)) part(id).textContent = text;
  for (const section of document.querySelectorAll('main > section')) section.toggleAttribute('hidden', section.id !== next);
  part('previews').hidden = next !== 'packing' && next !== 'done';
  part(next).querySelector('h2')?.focus();
}

/** @param {number} bytes */
const sizeOf = (bytes) => (bytes < 1e9 ? `${(bytes / 1e6).toFixed(1)} MB` : `${(bytes / 1e9).toFixed(2)} GB`);

/** @param {number} seconds */
const timeOf = (seconds) => (seconds < 90 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`);

/**
 * @param {unknown} error
 * @param {import('./problem.js').Kind} otherwise
 */
function fail(error, otherwise) {
  const { kind, message } = Problem.from(error, otherwise);
  part('retry').hidden = step !== 'packing' || kind === 'changed';
  show('failed', { 'failed-title': advice[kind].title, remedy: advice[kind].remedy, detail: message });
}

/** @param {Promise<import('./packer.js').Source[]>} reading */
async function look(reading) {
  show('reading');
  try {
    sources = await reading;
    const { name, movies } = await survey(sources);
    const bytes = sources.reduce((sum, { file }) => sum + file.size, 0);
    part('movies-row').hidden = movies === 0;
    show('found', { game: name, files: sources.length.toLocaleString('en'), size: sizeOf(bytes), 'movie-count': `${movies}` });
  } catch (error) {
    fail(error, 'folder');
  }
}

/** @param {ImageData} picture */
function preview(picture) {
  if (part('pictures').childElementCount >= PREVIEWS) return;
  const canvas = Object.assign(document.createElement('canvas'), { width: picture.width, height: picture.height });
  canvas.getContext('2d')?.putImageData(picture, 0, 0);
  part('pictures').append(canvas);
}

/**
 * @param {string} id of a list, which is hidden with its heading if it is empty
 * @param {import('./packer.js').Message[]} messages
 */
function list(id, messages) {
  const lines = messages.slice(0, MESSAGES_SHOWN).map(({ text }) => text);
  if (messages.length > lines.length) lines.push(`and ${messages.length - lines.length} more`);
  part(id).replaceChildren(...lines.map((textContent) => Object.assign(document.createElement('li'), { textContent })));
  part(`${id}-box`).hidden = messages.length === 0;
}

async function start() {
  const started = performance.now();
  const seconds = () => (performance.now() - started) / 1000;
  const { signal } = (running = new AbortController());
  const options = {
    textureSize: Number(find('texture-size', HTMLSelectElement).value),
    workers: Number(find('workers', HTMLSelectElement).value),
    movies: find('movies', HTMLInputElement).checked,
  };
  let share = 0;
  const progress = (/** @type {number} */ done) => void (share = done);
  const showProgress = () => {
    const left = share > 0.02 && seconds() > 1 ? `, about ${timeOf((seconds() * (1 - share)) / share)} left` : '';
    bar.value = share;
    part('left').textContent = `${Math.floor(100 * share)}%${left}`;
  };
  const ticking = setInterval(showProgress, 400);
  const wantsPreviews = () => part('pictures').childElementCount < PREVIEWS;
  part('pictures').replaceChildren();
  showProgress();
  show('packing');
  try {
    const { folder, messages, zip } = await pack(sources, options, { signal, progress, preview, wantsPreviews });
    const damaged = messages.filter((message) => message.damaged);
    list('damaged', damaged);
    list('notes', messages.filter((message) => !message.damaged));
    Object.assign(save, { href: URL.createObjectURL(zip), download: `${folder}.zip` });
    saved = false;
    show('done', {
      'done-title': damaged.length ? 'Packed, but for some damaged files' : 'Your pack is ready',
      summary: `${sizeOf(zip.size)}, made in ${timeOf(seconds())}.`,
      save: `Save ${folder}.zip`,
      folder,
    });
  } catch (error) {
    await clearStorage();
    if (signal.aborted) show('found');
    else fail(error, 'worker');
  } finally {
    clearInterval(ticking);
  }
}

function startAgain() {
  URL.revokeObjectURL(save.href);
  picker.value = '';
  clearStorage();
  show('choose');
}

const takesDrops = () => ['choose', 'found', 'failed'].includes(step);

part('pick').onclick = () => picker.click();
picker.onchange = () => picker.files && look(fromPicker(picker.files));
part('example').onclick = () => look(fromExample());
part('options').onsubmit = (event) => {
  event.preventDefault();
  start();
};
part('cancel').onclick = () => running.abort();
part('retry').onclick = () => show('found');
save.onclick = () => (saved = true);
for (const button of document.querySelectorAll('.again')) button.addEventListener('click', startAgain);

document.ondragover = (event) => {
  event.preventDefault();
  part('choose').classList.add('over');
};
document.ondragleave = () => part('choose').classList.remove('over');
document.ondrop = (event) => {
  event.preventDefault();
  part('choose').classList.remove('over');
  if (event.dataTransfer && takesDrops()) look(fromDrop(event.dataTransfer));
};
window.onbeforeunload = (event) => {
  if (step === 'packing' || (step === 'done' && !saved)) event.preventDefault();
};

// Two for each core, since each spends some time waiting for files.
find('workers', HTMLSelectElement).value = `${Math.min(2 * (navigator.hardwareConcurrency || 1), 4)}`;
clearStorage();
