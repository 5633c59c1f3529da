import type { Measurement } from './table.ts';
import { PARLOUR, timePairs, untilShown, wholeProcess } from './timing.ts';

const SUBCOMMANDS = ['bulls score 4286 1234', 'bingo --json', 'bingo lottery --json'];

/** Each screen, with text that its first complete frame holds. */
const SCREENS = { '': 'Bulls and Cows', bulls: 'Type a guess', bingo: 'Corner game' };

/** How long the command takes to answer, and to draw, against bare Node. */
export async function measure(): Promise<Measurement[]> {
  const bareNode = wholeProcess(['-e', '0']);
  const measurements: Measurement[] = [];
  for (const words of SUBCOMMANDS) {
    measurements.push({
      name: `parlour ${words}`,
      ...(await timePairs(wholeProcess([PARLOUR, ...words.split(' ')]), bareNode)),
      target: { on: 'ratio', bound: 'at most', limit: 2.5 },
    });
  }
  for (const [word, text] of Object.entries(SCREENS)) {
    measurements.push({
      name: `First frame of parlour ${word}`.trimEnd(),
      ...(await timePairs(untilShown(word ? [PARLOUR, word] : [PARLOUR], text), bareNode)),
      target: { on: 'ratio', bound: 'at most', limit: 8 },
    });
  }
  return measurements;
}
