import { unwrap } from '@parlour/engine';
import { parseSituation } from '@parlour/engine/internal/solver';
import { expect, test } from 'vitest';
import { openSheet, readSheet } from './kept-sheet.ts';

const situation = (fields) => unwrap(parseSituation(fields));
const stored = {
  id: 'assistant/0',
  steps: [{ rules: 'pegs', clues: '1122=1/0,1344=0/1' }, { clues: 'damaged' }, { rules: 'pegs' }],
};

test('a stored sheet opens with its undo, passing over a damaged step', () => {
  const sheet = readSheet(stored);
  expect(sheet.clues.map(({ guess }) => guess)).toEqual(['1122', '1344']);
  expect(sheet.before).toEqual({ ...situation({ rules: 'pegs' }), id: stored.id });
});

test('a link to other clues or rules wins, and Undo leads back to what it displaced', () => {
  for (const same of [undefined, situation({ rules: 'pegs' }), situation(stored.steps[0])]) {
    expect(openSheet(stored, same)).toBe(stored);
  }
  for (const other of [situation({}), situation({ rules: 'pegs', clues: '1122=1/0' })]) {
    const sheet = readSheet(openSheet(stored, other));
    expect(sheet).toMatchObject({ ...other, before: situation(stored.steps[0]) });
    expect(sheet.id).not.toBe(stored.id);
  }
});
