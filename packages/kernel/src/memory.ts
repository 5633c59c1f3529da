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

const compiled = new Map<string, object>();

/** The exports of a new instance of a module from ../dist, which is compiled only once. */
export function instantiate(bytes: string, imports: object): unknown {
  if (!compiled.has(bytes)) {
    compiled.set(bytes, new WebAssembly.Module(new Uint8Array(JSON.parse(bytes) as number[])));
  }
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
  let end = FIRST_ADDRESS;
  const reserve = <View>(Type: ArrayType<View>, size: number): ((buffer: ArrayBuffer) => View) => {
    const start = end;
    end += wholeVectors(size * Type.BYTES_PER_ELEMENT);
    return (buffer) => new Type(buffer, start, size);
  };
  // The SIMD scan takes the addresses in this order.
  const layout = {
    terms: reserve(Uint8Array, rows * columns),
    termsOfCode: reserve(Uint32Array, codes * length),
    set: reserve(Uint16Array, codes),
    outcomes: reserve(Uint8Array, outcomes),
    parts: reserve(Uint16Array, outcomes),
    capacities: reserve(Uint16Array, MAX_LEVELS),
    counts: reserve(Uint16Array, outcomes * widest),
    bounds: reserve(Uint16Array, widest),
    keys: reserve(Int32Array, 2 * codes),
    groups: reserve(Int32Array, 4 * 256),
    sums: reserve(Uint8Array, 255 * LANES),
    unsorted: reserve(Uint32Array, codes),
    spare: reserve(Uint8Array, spareBytes),
  };
  const memory = createMemory(end, { mayGrow: false });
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
