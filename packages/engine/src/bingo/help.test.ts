import { expect, test } from 'vitest';
import { FORMATS } from './formats.ts';
import { fullTicketNote } from './help.ts';

// The figures are C(75, 25) / C(balls, 25).
test.each([
  [24, 'A full ticket takes at least 25 balls.'],
  [25, 'A full ticket by 25 balls is a 1 in 52.6 quintillion event.'],
  [35, 'A full ticket by 35 balls is a 1 in 286 billion event.'],
  [60, 'A full ticket by 60 balls is a 1 in 1,013 event.'],
  [74, 'A full ticket by 74 balls is a 1 in 1.5 event.'],
  [75, 'With all 75 balls drawn, every ticket is full.'],
])('the chance of a full ticket by %i balls', (balls, note) => {
  expect(fullTicketNote(FORMATS.lotto75, balls)).toBe(note);
});
