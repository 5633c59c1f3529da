import { INK } from '../grid.ts';
import { shorten } from '../lines.ts';
import { roundBox, type Box, type Measure, type Shape, type Text } from '../shapes.ts';

export const MUTED = '#555555';

interface Look extends Partial<Pick<Text, 'anchor' | 'colour'>> {
  readonly size: number;
  /** The most width that it may take. */
  readonly room?: number;
  /** How small it may become to fit, before it is cut short. */
  readonly smallest?: number;
}

/** Gathers the shapes of a page of words. */
export class Pen {
  readonly shapes: Shape[] = [];
  readonly measure: Measure;

  constructor(measure: Measure) {
    this.measure = measure;
  }

  write(whole: string, x: number, y: number, look: Look): void {
    if (!whole) return;
    const { room = Infinity, smallest = look.size, anchor = 'start', colour = INK } = look;
    const fitting = room / this.measure(whole, 'words');
    const size = Math.max(smallest, Math.min(look.size, fitting));
    const text = size > fitting ? shorten(whole, room / size, this.measure) : whole;
    this.shapes.push({ kind: 'text', text, face: 'words', size, colour, x, y, anchor });
  }

  rule(x: number, y: number, width: number, colour: string = INK): void {
    this.shapes.push({ kind: 'path', path: `M${x} ${y}h${width}`, stroke: { colour, width: 0.5 } });
  }

  frame(box: Box, width: number, colour: string = INK): void {
    this.shapes.push({ kind: 'path', path: roundBox(box, 6), stroke: { colour, width } });
  }
}
