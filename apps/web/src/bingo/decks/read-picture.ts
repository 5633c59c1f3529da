import { fail, ok, type Result } from '@parlour/engine';
import { phrase } from '@parlour/messages';

/** The longer side that is kept: 300 dots an inch in the largest cell on A4, and small enough for a room. */
const SIDE = 720;
/** Above the largest phone camera's. */
const MOST_MEGAPIXELS = 250;
const JPEG_QUALITY = 0.85;

/**
 * Redraws a picture small and upright, as a JPEG or a PNG, which a PDF can embed. Only its pixels
 * are kept, and so not where a photo was taken.
 */
export async function shrinkPicture(file: File): Promise<Result<Blob>> {
  const { name } = file;
  const image = new Image();
  try {
    // Its size is known once it has loaded, before the costly decoding.
    await new Promise((onload, onerror) => {
      Object.assign(image, { onload, onerror, src: URL.createObjectURL(file) });
    });
    if (image.naturalWidth * image.naturalHeight > MOST_MEGAPIXELS * 1e6)
      return fail('too-large', phrase('web.decks.many-pixels', { name, most: MOST_MEGAPIXELS }));
    await image.decode();
    return ok(await redraw(image, file.type));
  } catch {
    return fail('bad-picture', phrase('web.decks.bad-picture', { name }));
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

async function redraw(image: HTMLImageElement, type: string): Promise<Blob> {
  // A drawing need not state a size, and is sharp at any.
  const [width, height] = [image.naturalWidth || SIDE, image.naturalHeight || SIDE];
  const scale = Math.min(SIDE / Math.max(width, height), type === 'image/svg+xml' ? Infinity : 1);
  const canvas = new OffscreenCanvas(
    Math.max(1, Math.round(width * scale)),
    Math.max(1, Math.round(height * scale)),
  );
  const pen = canvas.getContext('2d', { willReadFrequently: true })!;
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  const { data } = pen.getImageData(0, 0, canvas.width, canvas.height);
  if (data.some((value, at) => at % 4 === 3 && value < 255)) return canvas.convertToBlob();
  const jpeg = await canvas.convertToBlob({ type: 'image/jpeg', quality: JPEG_QUALITY });
  if (type === 'image/jpeg') return jpeg;
  // Flat colours are both sharper and smaller as a PNG.
  const png = await canvas.convertToBlob();
  return png.size < jpeg.size ? png : jpeg;
}
