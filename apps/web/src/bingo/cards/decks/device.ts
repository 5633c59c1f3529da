// Emoji and scripts that the cards' fonts lack are drawn with this device's own.
import type { Device } from '@parlour/print/images';
import { EM, fontOf, measure, metricsOf } from '../lettering.ts';
import { loadWordsFont } from './words-font.ts';

/** Pixels to a point, which makes 360 to an inch. */
const SHARPNESS = 5;

/** The room round a line, in its size: at either end, above its baseline and below. Arabic and Thai reach far. */
const [ENDS, ABOVE, BELOW] = [0.2, 1.3, 0.6];

/** No font has it. */
const NO_CHARACTER = '\u{10FFFF}';

export async function openDevice(pictures: Device['pictures'] = new Map()): Promise<Device> {
  await loadWordsFont();
  return { pictures, measure: (text) => measure(text, 'words'), paint };
}

/** The first sign of a text that this device too would draw as an empty box. */
export function findUndrawable(text: string): string | undefined {
  const box = outlineOf(NO_CHARACTER);
  return [...new Set(text.match(/[\p{L}\p{S}\p{Co}]/gu))].find((sign) => outlineOf(sign) === box);
}

function outlineOf(sign: string): string {
  const metrics = metricsOf(sign, 'words');
  const { width, actualBoundingBoxLeft, actualBoundingBoxRight, actualBoundingBoxAscent } = metrics;
  return [width, actualBoundingBoxLeft, actualBoundingBoxRight, actualBoundingBoxAscent].join();
}

const paint: Device['paint'] = ({ text, size, colour, direction = 'ltr' }) => {
  const em = SHARPNESS * size;
  const width = Math.ceil(em * (measure(text, 'words') + 2 * ENDS));
  const height = Math.ceil(em * (ABOVE + BELOW));
  const context = new OffscreenCanvas(width, height).getContext('2d', {
    willReadFrequently: true,
  })!;
  Object.assign(context, {
    font: fontOf('words'),
    fillStyle: colour,
    direction,
    textAlign: 'left',
  });
  context.scale(em / EM, em / EM);
  context.fillText(text, ENDS * EM, ABOVE * EM);
  return {
    image: context.getImageData(0, 0, width, height),
    box: {
      x: -ENDS * size,
      y: -ABOVE * size,
      width: width / SHARPNESS,
      height: height / SHARPNESS,
    },
  };
};
