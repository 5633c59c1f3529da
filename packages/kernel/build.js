// Compiles assembly/scan.ts into a JavaScript module of bytes, which every bundler can import.
import { mkdirSync, writeFileSync } from 'node:fs';
import process from 'node:process';
import asc from 'assemblyscript/asc';

const flags = '-O3 --noAssert --runtime stub --enable simd --importMemory --outFile scan.wasm';
const { error } = await asc.main(['assembly/scan.ts', ...flags.split(' ')], {
  stderr: process.stderr,
  writeFile(_, bytes) {
    mkdirSync('dist', { recursive: true });
    writeFileSync('dist/scan.js', `export const bytes = new Uint8Array([${bytes.join()}]);\n`);
    writeFileSync('dist/scan.d.ts', 'export const bytes: Uint8Array;\n');
  },
});
if (error) throw error;
