import { expect, onTestFinished, test } from 'vitest';
import { tryMoves } from '@parlour/engine/tests/playing';
import { unwrap } from '@parlour/engine';
import { dealTicket, FORMATS } from '@parlour/engine/internal/bingo';
import { nightGame } from '@parlour/engine/internal/night';
import { say } from '@parlour/messages';
import { loadLanguage } from '@parlour/messages/load';
import { momentOf, newsFor } from './guest-news.ts';
import { guestCards } from './guest-cards.ts';
import { NO_DAUBS } from './saved-seat.ts';

const CONFIG = { format: 'us75', pattern: 'line', series: 'hall' };
const viewAfter = (...moves) => nightGame.view(unwrap(tryMoves(nightGame, CONFIG, ...moves)), 1);
const news = (view, refusal) => {
  const found = newsFor(view, guestCards(view), refusal);
  return found && { kind: found.kind, message: say(found.words) };
};
const topRow = (serial) =>
  dealTicket(FORMATS.us75, 'hall', serial)[0].map((ball) => `call ${ball}`);
const JOIN = [1, 'join Ann'];
const CLAIM = [1, 'claim'];

test('a card is claimable once it is complete as marked, and then wins', () => {
  const view = viewAfter(JOIN, ...topRow(9996));
  expect(news(viewAfter(JOIN, ...topRow(9996).slice(1)))).toBeUndefined();
  expect(news(view)).toEqual({ kind: 'claimable', message: 'Card 9996 is complete.' });
  expect(newsFor(view, guestCards(view, NO_DAUBS))).toBeUndefined();
  expect(news(viewAfter(JOIN, ...topRow(9996), CLAIM)).kind).toBe('won');
});

test('a winner who is beaten by an earlier win is told why', () => {
  const balls = [...new Set([...topRow(1), ...topRow(9996)])];
  expect(news(viewAfter(JOIN, ...balls, CLAIM)).kind).toBe('won');
  expect(news(viewAfter(JOIN, ...balls, CLAIM, 'claim 1'))).toEqual({
    kind: 'refused',
    message: `Card 9996 was complete on call ${balls.length}, but an earlier win takes the prize.`,
  });
});

test('a guest who comes late is told to wait', () => {
  const late = viewAfter('call', JOIN);
  expect(news(late).kind).toBe('waiting');
  expect(news(late).message).toContain('no other is planned');
  expect(news({ ...late, games: 2 }).message).toContain('you play from the next one');
  expect(news(viewAfter('call', JOIN, 'admit 1'))).toBeUndefined();
});

test('a card that was dealt complete is not offered for a claim', () => {
  expect(news(viewAfter(...topRow(9996), JOIN, 'admit 1'))).toEqual({
    kind: 'refused',
    message: 'Card 9996 was already complete when it was dealt.',
  });
});

test.each([
  [[], 'Not yet.'],
  [['call 2'], undefined],
  [['undo', 'call 2'], undefined],
  [['award Bo'], undefined],
])('after %j a refusal reads %s', (moves, message) => {
  const moment = momentOf(viewAfter(JOIN, 'call 1'));
  const refusal = { code: 'not-won', message: 'Not yet.', moment };
  expect(news(viewAfter(JOIN, 'call 1', ...moves), refusal)?.message).toBe(message);
});

test('a complete card outranks a late verdict, and not a claim that was never judged', () => {
  const view = viewAfter(JOIN, ...topRow(9996));
  const kindAfter = (code) => news(view, { code, message: '', moment: momentOf(view) }).kind;
  expect(['not-won', 'too-fast'].map(kindAfter)).toEqual(['claimable', 'refused']);
});

test("a guest reads their own language, and never the server's English", async () => {
  const [late, dealt] = [viewAfter('call', JOIN), viewAfter(...topRow(9996), JOIN, 'admit 1')];
  const moment = momentOf(dealt);
  await loadLanguage('et');
  onTestFinished(() => loadLanguage('en'));
  expect(news(late).message).toMatch(/^See mäng oli juba alanud/);
  expect(news(dealt).message).toMatch(/^Kaar\w+ 9996 /);
  expect(momentOf({ ...dealt, message: '' })).toBe(moment);
});

test("a correction moves a guest's marks, and a win that it takes back is explained", () => {
  const view = viewAfter(JOIN, ...topRow(9996), CLAIM, 'correct 24 to 25', 'call 75');
  expect(guestCards(view)[0].card.rows[0][1]).toMatchObject({ number: 24, marked: false });
  expect(news(view)).toEqual({
    kind: 'refused',
    message: 'A call was corrected, so the win of card 9996 is taken back.',
  });
});
