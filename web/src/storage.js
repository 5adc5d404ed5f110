// The zip's place in the browser's own storage. Each tab holds a lock for its own, so that what a
// closed tab left can be cleared away.
const name = `pack-${Date.now()}-${Math.random()}.zip`;
const storage = navigator.storage?.getDirectory().catch(() => null);

/** It resolves once this tab's lock is held. */
const locked = new Promise((resolve) => {
  if (navigator.locks) navigator.locks.request(name, () => new Promise(() => resolve(null))).catch(resolve);
  else resolve(null);
});

/** Removes this tab's zip, and any whose tab has closed. */
export async function clearStorage() {
  const folder = await storage;
  if (!folder) return;
  const inUse = (await navigator.locks.query()).held?.map((lock) => lock.name);
  for await (const other of folder.keys()) {
    if (other !== name && (!/^pack-.*\.zip$/.test(other) || inUse?.includes(other))) continue;
    // A worker that has just been stopped holds its file for a moment more.
    for (let tries = 0; tries < 30; tries++) {
      const error = await folder.removeEntry(other).catch((/** @type {DOMException} */ error) => error);
      if (error?.name !== 'NoModificationAllowedError') break;
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  }
}

/** The name for a new zip, or null if there is no storage. */
export async function claimStorage() {
  await locked;
  await clearStorage();
  return (await storage) ? name : null;
}
