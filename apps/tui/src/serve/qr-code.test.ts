import { stripVTControlCharacters } from 'node:util';
import readQrCode from 'jsqr';
import { expect, test } from 'vitest';
import { drawQrCode } from './qr-code.ts';

const ADDRESS = 'http://192.168.100.200:3000';
const SCALE = 4;

test('a reader scans the code as it is drawn, white on black', () => {
  const lines = drawQrCode(ADDRESS, true).split('\n');
  for (const line of lines) expect(line.startsWith('\u001b[38;5;231;48;5;16m')).toBe(true);
  const rows = lines.flatMap((line) =>
    ['█▀', '█▄'].map((lit) =>
      [...stripVTControlCharacters(line)].map((cell) => lit.includes(cell)),
    ),
  );
  const pixels = rows.flatMap((row) =>
    Array(SCALE).fill(row.flatMap((isLit) => Array(4 * SCALE).fill(isLit ? 255 : 0))),
  );
  const size = [rows[0].length * SCALE, rows.length * SCALE];
  const read = readQrCode(Uint8ClampedArray.from(pixels.flat()), ...size, {
    inversionAttempts: 'dontInvert',
  });
  expect(read.data).toBe(ADDRESS);
  expect(rows.at(-1)).not.toContain(false);
  expect(lines.length).toBeLessThanOrEqual(19);
});
