import { expect, test } from 'vitest';
import { askInFormat, askUnder, oddsInvitation, USUAL_QUESTION } from './paced-question.ts';

test.each([
  [{ pattern: 'full' }, 'uk90', {}],
  [{ pattern: 'kite' }, 'uk90', { pattern: 'line' }],
  [{ pattern: 'XX.../X..../...../...../....X' }, 'lotto75', {}],
  [{ pattern: 'XX.../X..../...../...../....X' }, 'uk90', { pattern: 'line' }],
  [{ tickets: 50_000 }, 'uk90', { tickets: 10_000 }],
  [{ tickets: 50_000, balls: 60, seconds: 5 }, 'speed30', { balls: 30 }],
])('%j asked in %s changes only %j', (asked, format, changes) => {
  const question = { ...USUAL_QUESTION, ...asked };
  expect(askInFormat(question, format)).toEqual({ ...question, format, ...changes });
});

test('a house rule goes into the link and to another format, and leaves nothing when lifted', () => {
  const ruled = askUnder({ ...USUAL_QUESTION, tickets: 1 }, { twoCards: true, cardsEach: 3 });
  expect(oddsInvitation(askInFormat(ruled, 'tombola')).options).toMatchObject({
    format: 'tombola',
    tickets: '2',
    'two-cards': true,
    'cards-each': '3',
  });
  expect(askUnder(ruled, { twoCards: false })).toStrictEqual({ ...USUAL_QUESTION, tickets: 2 });
});
