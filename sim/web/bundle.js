// Puts the page, its styles, its script and the WebAssembly into one file.
//
//   node bundle.js ENGINE.wasm OUTPUT.html

import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

import { buildSync } from 'esbuild';

const [engine, output] = process.argv.slice(2);
if (!engine || !output) throw new Error('usage: node bundle.js ENGINE.wasm OUTPUT.html');

/** @param {string} path */
const here = (path) => join(import.meta.dirname, path);

/**
 * @param {string} entry
 * @param {import('esbuild').BuildOptions} [options]
 */
function bundle(entry, options) {
  const { outputFiles } = buildSync({
    entryPoints: [here(entry)],
    bundle: true,
    minify: true,
    write: false,
    target: 'es2022',
    loader: { '.txt': 'text', '.toml': 'text' },
    ...options,
  });
  return outputFiles?.[0]?.text ?? '';
}

/** The game's colours, as CSS variables of the same names. */
function palette() {
  const lines = readFileSync(here('../../firmware/art/palette.txt'), 'utf8').matchAll(/^\w (\w+) +(\w{6})\s*$/gm);
  return `:root{${Array.from(lines, ([, name, colour]) => `--${name}:#${colour}`).join(';')}}`;
}

/** @param {string} text */
const allowed = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

const style = palette() + bundle('page/styles/index.css');
const script = bundle('page/main.ts', {
  format: 'esm',
  define: { WORKER_SCRIPT: JSON.stringify(bundle('page/engine/worker.ts')) },
});
// The browser then refuses to fetch anything, or to run any other script.
const policy = `default-src 'none'; script-src ${allowed(script)} 'wasm-unsafe-eval'; \
style-src ${allowed(style)}; worker-src blob:; img-src data:; base-uri 'none'; form-action 'none'`;

/** @type {Record<string, string>} */
const parts = {
  head: `<meta http-equiv="Content-Security-Policy" content="${policy}">\n<style>${style}</style>`,
  scripts: `<script id="engine" type="text/plain">${gzipSync(readFileSync(engine), { level: 9 }).toString('base64')}</script>
<script type="module">${script}</script>`,
};
const page = readFileSync(here('page/index.html'), 'utf8').replace(/<!-- (head|scripts) -->/g, (_, name) => parts[name] ?? '');

mkdirSync(dirname(output), { recursive: true });
writeFileSync(output, page);
console.log(`Wrote ${output}: ${Math.ceil(gzipSync(page).length / 1000)} KB gzipped`);
