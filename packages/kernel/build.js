// Compiles the AssemblyScript into JavaScript modules of bytes, which every bundler can import.
import { mkdirSync, writeFileSync } from 'node:fs';
import process from 'node:process';
import asc from 'assemblyscript/asc';

const MODULES = ['scan', 'search', 'symmetry'];
const FLAGS = [
  '-O3 --noAssert --runtime stub --enable simd --importMemory --use abort= --outFile out.wasm',
  // The caller's arrays are seen as StaticArrays, but have no header to check against.
  '--uncheckedBehavior always',
].flatMap((flags) => flags.split(' '));

mkdirSync('dist', { recursive: true });
for (const name of MODULES) {
  const { error } = await asc.main([`assembly/${name}.ts`, ...FLAGS], {
    stderr: process.stderr,
    writeFile(_, bytes) {
      writeFileSync(`dist/${name}.js`, `export const bytes = new Uint8Array([${bytes.join()}]);\n`);
      writeFileSync(`dist/${name}.d.ts`, 'export const bytes: Uint8Array;\n');
    },
  });
  if (error) throw error;
}
