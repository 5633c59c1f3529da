// Compiles the AssemblyScript into JavaScript modules of bytes, which every bundler can import.
// The bytes are JSON in a string, which costs next to nothing to load until it is used.
import { mkdirSync, writeFileSync } from 'node:fs';
import process from 'node:process';
import asc from 'assemblyscript/asc';

const MODULES = {
  scan: 'scan.ts --enable simd',
  search: 'search.ts --enable simd',
  symmetry: 'symmetry.ts --enable simd',
  heuristic: 'heuristic.ts --enable simd',
  'scalar-heuristic': 'heuristic.ts',
};
const FLAGS = [
  '-O3 --noAssert --runtime stub --importMemory --use abort= --outFile out.wasm',
  // The caller's arrays are seen as StaticArrays, but have no header to check against.
  '--uncheckedBehavior always',
  // Addresses have 32 bits, so they mix with other whole numbers.
  '--disableWarning 201',
  // Only the entry's exports meet JavaScript, so the others may take vectors.
  '--disableWarning 112',
].flatMap((flags) => flags.split(' '));

mkdirSync('dist', { recursive: true });
for (const [name, source] of Object.entries(MODULES)) {
  const { error } = await asc.main([...`assembly/${source}`.split(' '), ...FLAGS], {
    stderr: process.stderr,
    writeFile(_, bytes) {
      writeFileSync(`dist/${name}.js`, `export const bytes = '[${bytes.join()}]';\n`);
      writeFileSync(`dist/${name}.d.ts`, 'export const bytes: string;\n');
    },
  });
  if (error) throw error;
}
