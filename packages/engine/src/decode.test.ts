import { expect, test } from 'vitest';
import { decodeText } from './decode.ts';

test.each([
  ['UTF-8', Buffer.from('Õie 7'), 'Õie 7'],
  ['UTF-8 with a mark', Buffer.from('\uFEFFÕie 7'), 'Õie 7'],
  ['UTF-16', Buffer.from('\uFEFFÕie 7', 'utf16le'), 'Õie 7'],
  ['big-endian UTF-16', Buffer.from('\uFEFFÕie 7', 'utf16le').swap16(), 'Õie 7'],
  ['Windows-1252', Buffer.from('Zoé;7', 'latin1'), 'Zo\uFFFD;7'],
])('%s keeps its digits and separators', (_, bytes, text) => {
  expect(decodeText(bytes)).toBe(text);
});
