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

/** All that a page is made of. The PDF, the HTML and a preview draw the same shapes. */
export type Shape = Text | Path;

/** The width of a text at size 1. */
export type Measure = (text: string, face: Face) => number;

/** The height of a digit or a capital at size 1, in either face. */
export const CAP_HEIGHT = 0.71;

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
