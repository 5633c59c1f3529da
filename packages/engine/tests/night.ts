// What the tests of a Bingo night share.
import { dealTickets } from '../src/bingo/tickets/deal.ts';
import { FORMATS } from '../src/bingo/formats.ts';
import { nightGame } from '../src/bingo/night/game.ts';
import { parsePattern } from '../src/bingo/patterns/parse.ts';
import { standingOf } from '../src/bingo/tickets/card.ts';
import { unwrap } from '../src/result.ts';
import { Session } from '../src/session.ts';
import { device, tryMoves, viewAfter } from './playing.ts';

export const calls = (count) => Array(count).fill('call');
export const view = (settings, ...moves) => viewAfter(nightGame, settings, ...moves);
export const refusal = (settings, ...moves) =>
  tryMoves(nightGame, settings, ...moves).problem?.message;

/** The cards of a night's first game by the call on which they win its first prize, earliest first. */
export function finishOrder(settings, count, firstSerial = 1) {
  const format = FORMATS[view(settings).format];
  const { called, series, prizes } = view(settings, ...calls(format.balls));
  const pattern = unwrap(parsePattern(format, prizes[0].pattern));
  return dealTickets(format, series, count, firstSerial)
    .map(({ serial, rows }) => ({ serial, rows, wonAt: standingOf(rows, pattern, called).wonAt }))
    .sort((a, b) => a.wonAt - b.wonAt);
}

export async function host(settings, moves = [], platform = device()) {
  const config = unwrap(nightGame.parseConfig(settings));
  const session = await Session.open(nightGame, platform, { config, seed: 'parlour' });
  for (const move of moves) unwrap(await session.play(move));
  return session;
}

/** The view of a seat, or of the audience. */
export const viewOf = (viewer, settings, ...moves) =>
  nightGame.view(unwrap(tryMoves(nightGame, settings, ...moves)), viewer);

/** The numbers of a night's card in the cells of a picture, such as `X.X/.../...`. */
export function numbersOf(format, series, serial, picture) {
  const wanted = picture.replaceAll('/', '');
  const [{ rows }] = dealTickets(FORMATS[format], series, 1, serial);
  return rows.flat().filter((number, cell) => number !== null && wanted[cell] === 'X');
}

/** A drum's calls of these balls, each once. */
export const drum = (...balls) => [...new Set(balls.flat())].map((ball) => `call ${ball}`);
