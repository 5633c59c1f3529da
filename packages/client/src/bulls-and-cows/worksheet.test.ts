import { unwrap } from '@parlour/engine';
import { parseClues } from '@parlour/engine/bulls-and-cows';
import { expect, test } from 'vitest';
import { clearRows, removeRow, undoChange, writeRow } from './worksheet.ts';

const [a, b, c] = unwrap(parseClues('classic', ['1234=0/4', '2143=1/0', '5678=0/0']));

test('every change can be undone, back past the rows that it was opened with', () => {
  const added = unwrap(writeRow({ clues: [a] }, b));
  let sheet = clearRows(removeRow(unwrap(writeRow(added, c, 0)), 1));
  const seen = Array.from({ length: 5 }, () => (sheet = undoChange(sheet)).clues);
  expect(seen).toEqual([[c], [c, b], [a, b], [a], []]);
});
