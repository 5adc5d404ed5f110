// Serves build/web to this machine alone. PORT chooses the port; 0 is any that is free.
import { fileURLToPath } from 'node:url';
import { context } from 'esbuild';

const servedir = fileURLToPath(new URL('../build/web', import.meta.url));
const wanted = process.env.PORT ? { port: Number(process.env.PORT) } : {};
const { port } = await (await context({})).serve({ servedir, host: '127.0.0.1', ...wanted });
console.log(`The page is at http://127.0.0.1:${port}/ (Ctrl-C stops it)`);
