import { bytes } from '../dist/scan.js';
import { allocate, instantiate } from './memory.ts';
import type { Arrays, Scan, Shape } from './scan.ts';

interface Exports extends Omit<Scan, 'shape' | 'memory' | 'arrays'> {
  readonly configure: (
    length: number,
    rows: number,
    stride: number,
    widest: number,
    addresses: number,
  ) => void;
}

/** The scan in WebAssembly SIMD. */
export function simdScan(wanted: Shape): Scan {
  const { shape, memory, arrays } = allocate(wanted);
  const { configure, ...scan } = instantiate(bytes, { env: { memory } }) as Exports;
  // The list of addresses is read once, so an array that every split overwrites can carry it.
  arrays.groups.set(Object.values(arrays).map((array: Arrays[keyof Arrays]) => array.byteOffset));
  configure(shape.length, shape.rows, shape.columns, shape.widest, arrays.groups.byteOffset);
  return { ...scan, shape, memory, arrays };
}
