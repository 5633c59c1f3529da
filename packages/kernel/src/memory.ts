import { MAX_LEVELS } from './limits.ts';
import type { Scan, Shape } from './scan.ts';

/** The part of WebAssembly that is used here. TypeScript declares it only along with the DOM. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (pages: { initial: number; maximum?: number }) => Scan['memory'];
  Instance: new (module: object, imports: object) => { exports: unknown };
};

const LANES = 16;
const PAGE_BYTES = 65_536;
/** The SIMD scan counts five outcomes at a time, so it may run four past the last. */
const SPARE_OUTCOMES = 4;

/** The first page is left to a module's constants. */
export const FIRST_ADDRESS = PAGE_BYTES;

const compiled = new Map<Uint8Array, object>();

/** The exports of a new instance of a module, which is compiled only once. */
export function instantiate(bytes: Uint8Array, imports: object): unknown {
  if (!compiled.has(bytes)) compiled.set(bytes, new WebAssembly.Module(bytes));
  return new WebAssembly.Instance(compiled.get(bytes)!, imports).exports;
}

/** A memory of at least this many bytes. */
export function createMemory(bytes: number, { mayGrow }: { mayGrow: boolean }): Scan['memory'] {
  const initial = Math.ceil(bytes / PAGE_BYTES);
  return new WebAssembly.Memory(mayGrow ? { initial } : { initial, maximum: initial });
}

/** A scan's memory and arrays, for its shape widened to whole vectors. */
export function allocate(wanted: Shape): Pick<Scan, 'shape' | 'memory' | 'arrays'> {
  const shape = {
    ...wanted,
    columns: wholeVectors(wanted.columns + LANES),
    widest: wholeVectors(wanted.widest),
  };
  const { codes, length, rows, columns, widest, spareBytes = 0 } = shape;
  const outcomes = shape.outcomes + SPARE_OUTCOMES;

  // Memory that grows would detach the arrays, so it is measured first and never resized.
  const regions = new Regions();
  // The SIMD scan takes the addresses in this order.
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
    spare: regions.add(Uint8Array, spareBytes),
  };
  const memory = createMemory(regions.end, { mayGrow: false });
  const views = Object.entries(layout).map(([name, view]) => [name, view(memory.buffer)] as const);
  return { shape, memory, arrays: Object.fromEntries(views) as unknown as Scan['arrays'] };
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
  end = FIRST_ADDRESS;

  add<View>(Type: ArrayType<View>, length: number): (buffer: ArrayBuffer) => View {
    const start = this.end;
    this.end += wholeVectors(length * Type.BYTES_PER_ELEMENT);
    return (buffer) => new Type(buffer, start, length);
  }
}
