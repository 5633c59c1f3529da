// The images in a PDF: a deck's pictures, and lines of text that its fonts lack.
import type { Box, Text } from './shapes.ts';

/** Four bytes a pixel, as a canvas gives them. */
interface Pixels {
  readonly data: ArrayLike<number>;
  readonly width: number;
  readonly height: number;
}

/** What a browser can add to a PDF, and a terminal cannot. */
export interface Device {
  /** As JPEG, by their ids. */
  readonly pictures: ReadonlyMap<string, Uint8Array>;
  /** The width at size 1 of a line in the device's own fonts. */
  measure(text: string): number;
  /** Such a line's pixels, and where they lie, from the left end of its baseline. */
  paint(line: Text): { image: Pixels; box: Box };
}

/** An image as PDFKit holds it, which its published types leave out. */
export interface Jpeg {
  readonly label: string;
  readonly width: number;
  readonly height: number;
  readonly obj: unknown;
  embed(document: PDFKit.PDFDocument): void;
}

export function embedJpeg(document: PDFKit.PDFDocument, bytes: Uint8Array): Jpeg {
  const jpeg = (document as unknown as { openImage(bytes: Uint8Array): Jpeg }).openImage(bytes);
  jpeg.embed(document);
  return jpeg;
}

/** With their transparency, since a line may lie on a coloured band. In a browser, PDFKit cannot read such a PNG. */
export function embedPixels(document: PDFKit.PDFDocument, pixels: Pixels): unknown {
  const { data, width, height } = pixels;
  const [colours, opacity] = [new Uint8Array(3 * width * height), new Uint8Array(width * height)];
  for (let at = 0; at < opacity.length; at++) {
    for (let part = 0; part < 3; part++) colours[3 * at + part] = data[4 * at + part]!;
    opacity[at] = data[4 * at + 3]!;
  }
  /* eslint-disable no-restricted-syntax -- These are names in PDF's own syntax. */
  const embed = (bytes: Uint8Array, entries: object): unknown => {
    const size = { Width: width, Height: height, BitsPerComponent: 8 };
    const image = document.ref({ Type: 'XObject', Subtype: 'Image', ...size, ...entries });
    image.end(bytes);
    return image;
  };
  const mask = embed(opacity, { ColorSpace: 'DeviceGray' });
  return embed(colours, { ColorSpace: 'DeviceRGB', SMask: mask });
}
