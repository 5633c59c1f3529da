/* eslint-disable no-restricted-syntax -- This is markup, and no person reads it. */
import { svgAnchor, svgOfCode, type Shape, type Stamp, type Text } from './shapes.ts';

const KANA = /[\p{sc=Hira}\p{sc=Kana}]/u;

/** Makes any text safe to stand in markup. */
export function escape(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** To a hundredth of a point, which no printer can better. */
export function round(points: number): number {
  return Math.round(100 * points) / 100;
}

/** Writes shapes as SVG. Thousands share a look, so each look is written once, as a class. */
export class Svg {
  private readonly classes = new Map<string, string>();
  private readonly stamps = new Map<readonly Shape[], string>();

  /** What the stamps that have been drawn refer to. */
  readonly definitions: string[] = [];

  /** The style sheet for all that has been drawn. */
  get rules(): string {
    return [...this.classes].map(([look, name]) => `.${name}{${look}}`).join('\n');
  }

  draw(shapes: readonly Shape[]): string {
    return shapes.map((shape) => this.element(shape)).join('');
  }

  private element(shape: Shape): string {
    if (shape.kind === 'text') return this.text(shape);
    if (shape.kind === 'picture') return this.draw(shape.instead);
    if (shape.kind === 'stamp') return this.stamp(shape);
    if (shape.kind === 'code') {
      const { d, transform } = svgOfCode(shape);
      return `<path stroke="#000" transform="${transform}" d="${d}"/>`;
    }
    const { path, fill = 'none', stroke } = shape;
    const look = this.classOf({
      fill,
      stroke: stroke?.colour,
      'stroke-width': stroke && round(stroke.width),
      'stroke-dasharray': stroke?.dash,
    });
    const outline = path.replace(/\d+\.[\de-]+/g, (number) => `${round(Number(number))}`);
    return `<path class="${look}" d="${outline}"/>`;
  }

  private stamp({ shapes, x, y }: Stamp): string {
    if (!this.stamps.has(shapes)) {
      const id = `f${this.stamps.size}`;
      this.stamps.set(shapes, id);
      this.definitions.push(`<g id="${id}">${this.draw(shapes)}</g>`);
    }
    return `<use href="#${this.stamps.get(shapes)}" x="${round(x)}" y="${round(y)}"/>`;
  }

  private text(shape: Text): string {
    const { text, face, size, colour, x, y, room, direction } = shape;
    const look = this.classOf({
      font: `${face === 'figures' ? 700 : 600} ${round(size)}px var(--${face})`,
      fill: colour,
      direction,
      'text-anchor': svgAnchor(shape),
    });
    // Japanese shares characters with Chinese, but draws them its own way.
    const language = KANA.test(text) ? ' lang="ja"' : '';
    const limit = room === undefined ? '' : ` data-room="${round(room)}"`;
    return `<text class="${look}" x="${round(x)}" y="${round(y)}"${language}${limit}>${escape(text)}</text>`;
  }

  private classOf(properties: Record<string, string | number | undefined>): string {
    const look = Object.entries(properties)
      .flatMap(([name, value]) => (value === undefined ? [] : `${name}:${value}`))
      .join(';');
    if (!this.classes.has(look)) this.classes.set(look, `s${this.classes.size}`);
    return this.classes.get(look)!;
  }
}
