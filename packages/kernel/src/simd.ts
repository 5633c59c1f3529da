import { bytes } from '../dist/scan.js';
import { MAX_LEVELS, type Arrays, type Scan, type Shape } from './scan.ts';

/** The part of WebAssembly that is used here. TypeScript declares it only along with the DOM. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (pages: { initial: number }) => { buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: Exports };
};

interface Exports extends Omit<Scan, 'shape' | 'arrays'> {
  configure(length: number, rows: number, stride: number, widest: number, addresses: number): void;
}

const LANES = 16;
const PAGE_BYTES = 65_536;
/** The kernel counts five outcomes at a time, so it may run four past the last. */
const SPARE_OUTCOMES = 4;

let compiled: object | undefined;

/** The scan in WebAssembly SIMD. Its shape is widened to whole vectors. */
export function simdKernel(wanted: Shape): Scan {
  const shape = {
    ...wanted,
    columns: wholeVectors(wanted.columns + LANES),
    widest: wholeVectors(wanted.widest),
  };
  const { codes, length, rows, columns, widest } = shape;
  const outcomes = shape.outcomes + SPARE_OUTCOMES;

  // Memory that grows would detach the arrays, so it is measured first and never resized.
  const regions = new Regions();
  const addresses = regions.add(Uint32Array, LANES);
  const layout = {
    terms: regions.add(Uint8Array, rows * columns),
    termsOfCode: regions.add(Uint32Array, codes * length),
    set: regions.add(Uint16Array, codes),
    outcomes: regions.add(Uint8Array, outcomes),
    parts: regions.add(Uint16Array, outcomes),
    capacities: regions.add(Uint16Array, MAX_LEVELS),
    counts: regions.add(Uint16Array, outcomes * widest),
    bounds: regions.add(Uint16Array, widest),
    keys: regions.add(Int32Array, 2 * codes),
    groups: regions.add(Int32Array, 4 * 256),
    sums: regions.add(Uint8Array, 255 * LANES),
    unsorted: regions.add(Uint32Array, codes),
  };
  const memory = new WebAssembly.Memory({ initial: Math.ceil(regions.end / PAGE_BYTES) });
  const views = Object.entries(layout).map(([name, view]) => [name, view(memory.buffer)] as const);
  const list = addresses(memory.buffer);
  list.set(views.map(([, view]) => view.byteOffset));

  compiled ??= new WebAssembly.Module(bytes);
  const { exports } = new WebAssembly.Instance(compiled, { env: { memory } });
  exports.configure(length, rows, columns, widest, list.byteOffset);
  const { copyColumn, split, tally, mostGroups, bound } = exports;
  const arrays = Object.fromEntries(views) as unknown as Arrays;
  return { shape, arrays, copyColumn, split, tally, mostGroups, bound };
}

function wholeVectors(count: number): number {
  return Math.ceil(count / LANES) * LANES;
}

interface ArrayType<View> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBuffer, byteOffset: number, length: number): View;
}

/** Lays arrays out one after another, each on a vector's boundary. */
class Regions {
  end = 0;

  add<View>(Type: ArrayType<View>, length: number): (buffer: ArrayBuffer) => View {
    const start = this.end;
    this.end += wholeVectors(length * Type.BYTES_PER_ELEMENT);
    return (buffer) => new Type(buffer, start, length);
  }
}
