import { currentLanguage } from '@parlour/messages';
import { create, type Font } from 'fontkit';
import { embedJpeg, embedPixels, type Device, type Jpeg } from './images.ts';
import { PDFDocument } from './pdfkit.ts';
import {
  runsOf,
  type Box,
  type Code,
  type Face,
  type Measure,
  type Path,
  type Picture,
  type Shape,
  type Stamp,
  type Text,
} from './shapes.ts';
import { round } from './svg.ts';

/** The files `public/fonts/FACE.ttf`, of which a package holds one copy for both apps. */
export type Fonts = Readonly<Record<Face, Uint8Array>>;

const ANCHORS = { middle: 0.5, end: 1 };

/** A ligature would hide two letters of a series code in one. */
const PLAIN_LETTERS = { features: { liga: false, calt: false } as unknown as [] };

/** The first character of a text that a font cannot draw, if there is one. */
export function findMissing(text: string, font: Font): string | undefined {
  return [...text].find((letter) => !font.hasGlyphForCodePoint(letter.codePointAt(0)!));
}

/** A PDFKit document that draws shapes, can repeat a drawing cheaply, and stays in memory. */
export class Document extends PDFDocument {
  // Only declared, because PDFKit writes its first bytes before a subclass's fields are set.
  declare private output?: { bytes: Uint8Array; length: number };
  private recording: string[] | undefined;
  /** The images that the shapes being recorded use. */
  private recordedImages: Record<string, unknown> | undefined;
  private readonly stamps = new Map<readonly Shape[], () => void>();
  private readonly pictures = new Map<string, Jpeg>();
  private paintedLines = 0;
  private readonly figures: Font;
  private readonly words: Font;
  private readonly device: Device | undefined;

  constructor(fonts: Fonts, title: string, device?: Device) {
    // An empty font keeps PDFKit from looking for Helvetica's metrics, which no bundle holds.
    super({
      autoFirstPage: false,
      font: '',
      lang: currentLanguage(),
      info: { Title: title, Creator: 'Parlour' },
    });
    for (const [face, bytes] of Object.entries(fonts)) this.registerFont(face, bytes);
    this.figures = create(fonts.figures) as Font;
    this.words = create(fonts.words) as Font;
    this.device = device;
  }

  readonly measure: Measure = (text, face) =>
    this.deviceFor(text)?.measure(text) ??
    this.font(this.faceFor(text, face), 1).widthOfString(
      text,
      face === 'words' ? PLAIN_LETTERS : {},
    );

  draw(shapes: readonly Shape[]): void {
    for (const shape of shapes) {
      if (shape.kind === 'text') this.drawText(shape);
      else if (shape.kind === 'code') this.drawCode(shape);
      else if (shape.kind === 'picture') this.drawPicture(shape);
      else if (shape.kind === 'stamp') this.drawStamp(shape);
      else this.drawPath(shape);
    }
  }

  /** Gives the operators that draw these shapes, for `addContent` on a page that {@link lend}s their fonts. */
  record(shapes: readonly Shape[]): string {
    const outer = this.recording;
    const operators = (this.recording = []);
    this.draw(shapes);
    this.recording = outer;
    return operators.join('\n');
  }

  /** Lets recorded operators use a font on this page. PDFKit does so only for text that it sets. */
  lend(face: Face): void {
    const { _font: font } = this.font(face) as unknown as { _font: { id: string; ref(): unknown } };
    (this.page.fonts as Record<string, unknown>)[font.id] = font.ref();
  }

  /** Stores shapes in the file once, as a form XObject, and gives a way to draw them on any page. */
  stamp(name: string, shapes: readonly Shape[]): () => void {
    // PDFKit would write a form without a stream, which is no form.
    if (shapes.length === 0) return () => undefined;
    const images = (this.recordedImages = {});
    const operators = this.record(shapes);
    this.recordedImages = undefined;
    const form = this.ref({
      Type: 'XObject',
      // eslint-disable-next-line no-restricted-syntax -- It is a name in PDF's own syntax.
      Subtype: 'Form',
      // A book's stub lies left of its card.
      BBox: [-this.page.width, 0, this.page.width, this.page.height],
      Resources: {
        Font: this.page.fonts as unknown,
        ...(Object.keys(images).length > 0 && { XObject: images }),
      },
    });
    form.end(operators);
    return () => {
      (this.page.xobjects as Record<string, unknown>)[name] = form;
      this.addContent(`/${name} Do`);
    };
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.end();
    return this.output!.bytes.slice(0, this.output!.length);
  }

  override addContent(operator: string): this {
    if (this.recording) this.recording.push(operator);
    else super.addContent(operator);
    return this;
  }

  /** Where PDFKit hands its output to its stream. Taking it here keeps the whole job synchronous. */
  override push(chunk: Uint8Array | null): boolean {
    if (!chunk) return false;
    // Keeping the chunks, some twenty tiny ones a page, would take many times the file's size.
    const output = (this.output ??= { bytes: new Uint8Array(), length: 0 });
    if (output.length + chunk.length > output.bytes.length) {
      const larger = new Uint8Array(2 * (output.length + chunk.length));
      larger.set(output.bytes);
      output.bytes = larger;
    }
    output.bytes.set(chunk, output.length);
    output.length += chunk.length;
    return true;
  }

  private drawText(line: Text): void {
    const { text, face, size, colour, x, y, anchor } = line;
    const left = anchor === 'start' ? x : x - ANCHORS[anchor] * size * this.measure(text, face);
    const painted = this.deviceFor(text)?.paint(line);
    if (painted) {
      const { image, box } = painted;
      const place = { ...box, x: left + box.x, y: y + box.y };
      return this.drawImage(`line${this.paintedLines++}`, embedPixels(this, image), place);
    }
    const options = { lineBreak: false, baseline: 'alphabetic' } as const;
    this.font(this.faceFor(text, face), size).fillColor(colour);
    this.text(text, left, y, { ...options, ...(face === 'words' && PLAIN_LETTERS) });
  }

  private drawPath({ path, fill, stroke }: Path): void {
    this.save();
    if (fill) this.fillColor(fill).path(path).fill();
    if (stroke) {
      if (stroke.dash) this.dash(stroke.dash, {});
      this.lineWidth(stroke.width).lineJoin('round').strokeColor(stroke.colour);
      this.path(path).stroke();
    }
    this.restore();
  }

  private drawStamp({ shapes, x, y }: Stamp): void {
    if (!this.stamps.has(shapes))
      this.stamps.set(shapes, this.stamp(`f${this.stamps.size}`, shapes));
    this.addContent(`q 1 0 0 1 ${round(x)} ${round(y)} cm`);
    this.stamps.get(shapes)!();
    this.addContent('Q');
  }

  private drawPicture({ id, instead, ...box }: Picture): void {
    const bytes = this.device?.pictures.get(id);
    if (!bytes) return this.draw(instead);
    if (!this.pictures.has(id)) this.pictures.set(id, embedJpeg(this, bytes));
    const picture = this.pictures.get(id)!;
    const scale = Math.min(box.width / picture.width, box.height / picture.height);
    const [width, height] = [scale * picture.width, scale * picture.height];
    const [x, y] = [box.x + (box.width - width) / 2, box.y + (box.height - height) / 2];
    this.drawImage(picture.label, picture.obj, { x, y, width, height });
  }

  private drawImage(name: string, image: unknown, { x, y, width, height }: Box): void {
    (this.recordedImages ?? (this.page.xobjects as Record<string, unknown>))[name] = image;
    this.save().transform(width, 0, 0, -height, x, y + height);
    this.addContent(`/${name} Do`).restore();
  }

  /** The device, if it must draw a text because the fonts cannot. */
  private deviceFor(text: string): Device | undefined {
    return this.device && findMissing(text, this.words) !== undefined ? this.device : undefined;
  }

  /** As one fill, so that no seam shows between rows, and in whole numbers, which pack well. */
  private drawCode(code: Code): void {
    const square = code.size / code.rows.length;
    const boxes = runsOf(code).map(([column, row, length]) => `${column} ${row} ${length} 1 re`);
    this.save().transform(square, 0, 0, square, code.x, code.y);
    this.addContent(`0 g ${boxes.join(' ')} f`).restore();
  }

  /** The figures' font has few letters, and a language may label its cards with others. */
  private faceFor(text: string, face: Face): Face {
    return face === 'figures' && findMissing(text, this.figures) === undefined ? face : 'words';
  }
}
