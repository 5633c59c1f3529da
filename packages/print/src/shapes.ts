/** A rectangle, in points from the top left. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** `figures` sets the numbers, and `words` whatever a person may have typed. */
export type Face = 'figures' | 'words';

export interface Text {
  readonly kind: 'text';
  readonly text: string;
  readonly face: Face;
  readonly size: number;
  readonly colour: string;
  readonly x: number;
  /** The baseline. */
  readonly y: number;
  /** Which part of the line lies at `x`, from left to right whichever way it reads. */
  readonly anchor: 'start' | 'middle' | 'end';
  readonly direction?: 'rtl';
  /** How wide it may be, for whatever draws it in another font than was measured. */
  readonly room?: number;
}

/** An outline, in SVG's path notation. */
export interface Path {
  readonly kind: 'path';
  readonly path: string;
  readonly fill?: string;
  readonly stroke?: { readonly colour: string; readonly width: number; readonly dash?: number };
}

/** A QR code: a square of squares, of which the true ones are black. */
export interface Code {
  readonly kind: 'code';
  readonly rows: readonly (readonly boolean[])[];
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

/** One of a deck's pictures, as large as it can be in the middle of a box. */
export interface Picture extends Box {
  readonly kind: 'picture';
  readonly id: string;
  /** What stands in its place, where its bytes are not at hand. */
  readonly instead: readonly Shape[];
}

/** Shapes that many cards share, moved right and down. A file holds each such array only once. */
export interface Stamp {
  readonly kind: 'stamp';
  readonly shapes: readonly Shape[];
  readonly x: number;
  readonly y: number;
}

/** All that a page is made of. The PDF, the HTML and a preview draw the same shapes. */
export type Shape = Text | Path | Code | Picture | Stamp;

/** The width of a text at size 1. */
export type Measure = (text: string, face: Face) => number;

/** The height of a digit or a capital at size 1, in either face. */
export const CAP_HEIGHT = 0.71;

/** From one baseline to the next, at size 1. */
export const LEADING = 1.2;

/** A code's black squares, with neighbours in a row joined. */
export function runsOf({ rows }: Code): [column: number, row: number, length: number][] {
  const runs: [number, number, number][] = [];
  for (const [row, squares] of rows.entries()) {
    for (let column = 0; column < squares.length; column++) {
      if (!squares[column]) continue;
      if (squares[column - 1]) runs.at(-1)![2]++;
      else runs.push([column, row, 1]);
    }
  }
  return runs;
}

/** A code as the attributes of one SVG path, whose lines are a square thick. */
export function svgOfCode(code: Code): { d: string; transform: string } {
  const { rows, x, y, size } = code;
  let [across, down] = [0, 0];
  const steps = runsOf(code).map(([column, row, length]) => {
    const step = `m${column - across} ${row - down}h${length}`;
    [across, down] = [column + length, row];
    return step;
  });
  const transform = `translate(${x.toFixed(2)} ${y.toFixed(2)})scale(${(size / rows.length).toFixed(3)})`;
  return { d: `M0 .5${steps.join('')}`, transform };
}

/** A text's anchor as SVG has it, where a line that reads from the right starts there. */
export function svgAnchor({ anchor, direction }: Text): Text['anchor'] {
  if (direction !== 'rtl' || anchor === 'middle') return anchor;
  return anchor === 'start' ? 'end' : 'start';
}

export function roundBox({ x, y, width, height }: Box, radius: number): string {
  const corner = (dx: number, dy: number): string =>
    `a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}`;
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  return (
    `M${x + radius} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}` +
    `h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`
  );
}

export function star(x: number, y: number, radius: number): string {
  const points = Array.from({ length: 10 }, (_, index) => {
    const [angle, reach] = [(index * Math.PI) / 5, index % 2 ? 0.45 * radius : radius];
    return `${x + reach * Math.sin(angle)} ${y - reach * Math.cos(angle)}`;
  });
  return `M${points.join('L')}z`;
}
