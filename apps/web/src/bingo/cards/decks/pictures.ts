// A worker cannot decode an SVG, so the page makes a job's pictures ready for it.
import { decksOf, picturesOf, type Job } from '@parlour/print/job';
import { loadMedia } from '../../decks/media.ts';
import { addressOfBundled } from '../../faces/use-picture.ts';

/** Pixels across a card that fills a page, which makes about 300 to an inch. */
const PAGE_WIDE = 2200;

/** How many are decoded at a time. A thousand at once would exhaust a phone. */
const BATCH = 8;

/** Gives the address of a room's picture. */
type Source = ((id: string) => string) | undefined;

/** A job's pictures as JPEG, no larger than its cells need. Any that cannot be found are left out. */
export async function drawPictures(job: Job, source: Source): Promise<Map<string, Uint8Array>> {
  const columns = Math.min(...decksOf(job).map(({ rows }) => rows));
  const side = PAGE_WIDE / columns / Math.sqrt(job.perPage);
  const pictures = new Map<string, Uint8Array>();
  for (const ids = picturesOf(job); ids.length > 0;) {
    await Promise.allSettled(
      ids.splice(0, BATCH).map(async (id) => {
        const bundled = addressOfBundled(id);
        const blob = bundled ? undefined : await loadMedia(id);
        const address = blob ? URL.createObjectURL(blob) : (bundled ?? source?.(id));
        if (!address) return;
        try {
          pictures.set(id, await asJpeg(address, side, bundled !== undefined));
        } finally {
          if (blob) URL.revokeObjectURL(address);
        }
      }),
    );
  }
  return pictures;
}

async function asJpeg(address: string, side: number, isVector: boolean): Promise<Uint8Array> {
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  const scale = Math.min(side / Math.max(image.width, image.height), isVector ? Infinity : 1);
  const [width, height] = [Math.ceil(scale * image.width), Math.ceil(scale * image.height)];
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d')!;
  // JPEG has no transparency, and would make it black.
  Object.assign(context, { fillStyle: 'white', imageSmoothingQuality: 'high' });
  context.fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0, width, height);
  const jpeg = await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.9 });
  return new Uint8Array(await jpeg.arrayBuffer());
}
