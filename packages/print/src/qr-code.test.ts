import { inflateSync } from 'node:zlib';
import { parseCardLink } from '@parlour/engine/internal/bingo';
import readQrCode from 'jsqr';
import { expect, test } from 'vitest';
import { jobOf, print } from '../tests/reading.ts';
import { warnOfCodes } from './job.ts';
import { parseUrl } from './parse-job.ts';

/** Pixels to a square of the code, and squares to a side of the picture. */
const [ZOOM, SIDE] = [3, 70];

/** Reads a PDF's codes, by painting the boxes that each is filled from. */
function scan(bytes) {
  const streams = Buffer.from(bytes)
    .toString('latin1')
    .matchAll(/\nstream\n(.*?)\nendstream/gs);
  const content = [...streams].map(([, packed]) => inflateSync(Buffer.from(packed, 'latin1')));
  return [...content.join('').matchAll(/0 g (.* re) f/g)].map(([, boxes]) => {
    const width = ZOOM * SIDE;
    const pixels = new Uint8ClampedArray(4 * width * width).fill(255);
    for (const box of boxes.split(' re').slice(0, -1)) {
      const [x, y, across, down] = box
        .trim()
        .split(' ')
        .map((squares) => ZOOM * squares);
      for (let row = y; row < y + down; row++) {
        const start = (row + 4 * ZOOM) * width + x + 4 * ZOOM;
        pixels.fill(0, 4 * start, 4 * (start + across));
      }
    }
    return readQrCode(pixels, width, width).data;
  });
}

test.each(['fair', `Jõulud & ${'W'.repeat(55)}`])('each card of %j links to itself', (series) => {
  const url = 'https://hall.example/parlour/';
  const links = scan(print({ format: 'uk90', series, serials: '9-10, 10000', url }));
  expect(links[0]).toMatch(/^https:\/\/hall.example\/parlour\/bingo\/card\?series=/);
  expect(links.map((link) => parseCardLink(link).value)).toEqual(
    [9, 10, 10_000].map((serial) => ({ series, format: 'uk90', serial })),
  );
});

test.each([
  [3, 9],
  [5, undefined],
])("a deck's card of size %i links to itself, with its faces if they fit", (size, faces) => {
  const items = Array.from({ length: 40 }, (_, at) => (7919 ** 2 * (at + 1)).toString(36));
  const links = scan(print({ game: { deck: { items }, size }, count: 3, url: 'hall.example' }));
  const cards = links.map((link) => parseCardLink(link).value);
  expect(cards.map((card) => [card.serial, card.faces?.length])).toEqual(
    [1, 2, 3].map((serial) => [serial, faces]),
  );
});

test('a link too long to scan is left off, with a warning', () => {
  const fields = { count: 1, series: 'Щ'.repeat(64), url: 'hall.example' };
  expect(scan(print(fields))).toEqual([]);
  expect(warnOfCodes(jobOf(fields))).toBeDefined();
  expect(warnOfCodes(jobOf({ ...fields, url: '' }))).toBeUndefined();
});

test.each([
  [' ', undefined],
  ['192.168.1.20:3000', 'http://192.168.1.20:3000'],
  ['laptop.local', 'http://laptop.local'],
  ['Hall.example/parlour/', 'https://hall.example/parlour'],
  ['http://hall.example', 'http://hall.example'],
])('the address %j is %s', (typed, url) => {
  expect(parseUrl(typed)).toEqual({ ok: true, value: url });
});

test.each(['the hall', 'ftp://hall.example', 'hall.example?a=1', 'http://me:secret@hall.example'])(
  'the address %j is refused',
  (typed) => expect(parseUrl(typed).problem.code).toBe('bad-link'),
);

test('1,000 cards with codes make a file of about 1 MB', () => {
  expect(print({ count: 1000, url: '192.168.1.20:3000' }).length).toBeLessThan(1_200_000);
});
