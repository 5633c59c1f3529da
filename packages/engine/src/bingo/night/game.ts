import type { Seed } from '@parlour/rng/seed';
import type { Game, Seat } from '../../game.ts';
import { checkFields } from '../../input.ts';
import { fail, ok, type Result } from '../../result.ts';
import { quote } from '../../words.ts';
import { call, mixWords, undo } from './calling.ts';
import { join, remove, sell, setCardsEach, setPrinted } from './cards.ts';
import { award, claimByGuest, claimByHost, show, withdraw } from './claims.ts';
import { parseNightConfig, type NightConfig } from './config.ts';
import { seriesOf } from './fair-draw.ts';
import { again, back, close, endGame, next, replan } from './programme.ts';
import { HOST, openGame, type NightState } from './state.ts';
import { viewNight, type NightView } from './view.ts';

type Rule = (state: NightState, rest: string) => Result<NightState>;

/** The host's moves that are one word. */
const BARE_MOVES = {
  ...{ undo, next, back, end: endGame, again, close },
  lock: (state) => ok({ ...state, locked: true }),
  unlock: (state) => ok({ ...state, locked: false }),
} satisfies Record<string, Rule>;

/** All the host's moves, by their first word. */
const HOST_MOVES = {
  ...BARE_MOVES,
  ...{ call, words: mixWords, claim: claimByHost, award, withdraw, show, plan: replan },
  ...{ cards: setPrinted, sell, 'cards-each': setCardsEach, remove },
} satisfies Record<string, Rule>;

/** The first word of a move. Guests have only `join` and `claim`. */
export type NightVerb = keyof typeof HOST_MOVES | 'join';

/** A move's first word, and the rest of its text. */
export interface NightMove {
  readonly verb: NightVerb;
  readonly rest: string;
}

/** A whole evening: its cards, its games, their balls and their winners. */
export const nightGame: Game<NightConfig, NightState, NightMove, NightView> = {
  id: 'bingo-night',
  version: 1,
  parseConfig: (input) =>
    checkFields(input, [
      'title',
      'series',
      'cards',
      'lastBall',
      'games',
      'format',
      'prizes',
      'pattern',
    ]) ?? parseNightConfig(input),
  start,
  parseMove,
  apply,
  view: viewNight,
  isOver: ({ closed }) => closed,
};

/** The text of a move: `nightMove('claim', 17, 'Anna')`. */
export function nightMove(verb: NightVerb, ...details: readonly (string | number)[]): string {
  return [verb, ...details].join(' ').trimEnd();
}

/** The move that awards the open prize: to a serial, or else to a card checked by eye. */
export function winningMove(serial: number | undefined, name: string): string {
  return serial === undefined ? nightMove('award', name) : nightMove('claim', serial, name);
}

function start(
  { title, series: given, lastBall, cards, games }: NightConfig,
  seed: Seed,
): NightState {
  const basis = { seed, series: given ?? seriesOf(seed), lastBall };
  return {
    ...{ ...basis, title, cards, hasGivenSeries: given !== undefined },
    ...{ past: [], game: openGame(basis, 1, games[0]!), coming: games.slice(1) },
    ...{ guests: [], phoneCards: [], cardsEach: 1, locked: false, closed: false },
  };
}

function parseMove(text: string): Result<NightMove> {
  const [verb = '', ...words] = text.split(' ');
  const isKnown = verb === 'join' || Object.hasOwn(HOST_MOVES, verb);
  if (!isKnown || (words.length > 0 && Object.hasOwn(BARE_MOVES, verb))) {
    return fail('unknown-move', `${quote(text)} is not a move in a Bingo night.`);
  }
  return ok({ verb: verb as NightVerb, rest: words.join(' ') });
}

function apply(state: NightState, { verb, rest }: NightMove, by: Seat): Result<NightState> {
  if (state.closed) return fail('game-over', 'This night is closed.');
  if (verb === 'join') {
    return by === state.guests.length + 1
      ? join(state, rest)
      : fail('not-your-move', 'You have a seat already.');
  }
  if (by === HOST) return HOST_MOVES[verb](state, rest);
  const guest = state.guests[by - 1];
  if (!guest || guest.removed) return fail('not-your-move', 'You are not playing in this room.');
  return verb === 'claim'
    ? claimByGuest(state, rest, by)
    : fail('not-your-move', 'Only the host can do that.');
}
