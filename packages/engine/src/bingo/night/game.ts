import { phrase } from '@parlour/messages';
import type { Seed } from '@parlour/rng/seed';
import type { Game, Seat } from '../../game.ts';
import { fail, ok, type Result } from '../../result.ts';
import { withRepeatedDecks } from './plan-decks.ts';
import { call, mixWords, undo } from './rules/calling.ts';
import { award, claimByHost, drawLots, show, withdraw } from './rules/claims.ts';
import { correct } from './rules/corrections.ts';
import { checkNightFields, parseNightConfig, type NightConfig } from './config.ts';
import { seriesOf } from './fairness/fair-draw.ts';
import { admit, join, remove } from './rules/guests.ts';
import type { JoinMove, NightMove } from './moves.ts';
import { parseNightMove } from './parse-move.ts';
import { withPages } from './books.ts';
import { helperAt, type Helper } from './roles.ts';
import { appoint, arrive, checkRole, dismiss } from './rules/helpers.ts';
import { correctSeries, setBooks, setCards } from './rules/paper.ts';
import { cancel, enterMoney, reprice, sell, sellExtra, setPrices, unsell } from './rules/sales.ts';
import { again, back, close, endGame, next, replan, setLastBall } from './rules/programme.ts';
import { accept, decline, reveal, shout, showMarks, withAnswers } from './rules/shouts.ts';
import { HOST, openGame, type NightState } from './state.ts';
import { viewNight, type NightView } from './view.ts';

/** A whole evening: its cards, its games, their balls and their winners. */
export const nightGame: Game<NightConfig, NightState, NightMove, NightView> = {
  id: 'bingo-night',
  version: 2,
  parseConfig: (input, version) => checkNightFields(input) ?? parseNightConfig(input, version),
  start,
  parseMove: parseNightMove,
  apply,
  view: viewNight,
  isOver: ({ closed }) => closed,
};

function start(
  { title, series: given, lastBall, books = 0, cards, prices, games: planned }: NightConfig,
  seed: Seed,
): NightState {
  const basis = { seed, series: given ?? seriesOf(seed), lastBall };
  const games = withPages(books, withRepeatedDecks(planned));
  return {
    ...basis,
    title,
    books,
    cards,
    prices,
    ledger: [],
    sales: 0,
    helpers: [],
    hasGivenSeries: given !== undefined,
    past: [],
    game: openGame(basis, 1, games[0]!),
    coming: games.slice(1),
    guests: [],
    players: 0,
    phoneCards: [],
    phonesSold: [],
    cardsEach: 1,
    locked: false,
    closed: false,
  };
}

function apply(state: NightState, move: NightMove, by: Seat): Result<NightState> {
  if (state.closed) return fail('game-over', phrase('night.closed'));
  if (move.verb === 'join') {
    return by === state.guests.length + 1
      ? join(state, move)
      : fail('not-your-move', phrase('night.already-seated'));
  }
  if (by === HOST) return applyHostsMove(state, move);
  const helper = helperAt(state.helpers, by);
  if (helper) return checkRole(helper, move.verb) ?? applyHostsMove(state, move, helper);
  const guest = state.guests[by - 1];
  if (!guest || guest.removed) return fail('not-your-move', phrase('night.not-playing'));
  if (move.verb === 'marked') return showMarks(state, move, guest);
  return move.verb === 'claim'
    ? shout(state, move, guest)
    : fail('not-your-move', phrase('night.host-only'));
}

/** A helper makes some of the host's moves. */
function applyHostsMove(
  state: NightState,
  move: Exclude<NightMove, JoinMove>,
  helper?: Helper,
): Result<NightState> {
  switch (move.verb) {
    case 'call':
      return call(state, move.ball);
    case 'reveal':
      return reveal(state);
    case 'undo': {
      const undone = undo(state, move);
      return undone.ok && undone.value.game.hidden === 0 ? ok(withAnswers(undone.value)) : undone;
    }
    case 'correct':
    case 'strike':
    case 'insert':
      return correct(state, move);
    case 'words':
      return mixWords(state, move.words);
    case 'claim':
      return claimByHost(state, move);
    case 'marked':
      return fail('not-your-move', phrase('night.claim.not-yours', { serial: move.serial }));
    case 'accept':
      return accept(state, move);
    case 'decline':
      return decline(state, move.serial);
    case 'award':
    case 'award-prize':
      return award(state, move);
    case 'draw-lots':
      return drawLots(state);
    case 'withdraw':
      return withdraw(state, move);
    case 'show':
      return show(state, move.shown);
    case 'next':
      return next(state);
    case 'back':
      return back(state);
    case 'end':
      return endGame(state);
    case 'again':
      return again(state);
    case 'plan':
      return replan(state, move.games);
    case 'title':
      return ok({ ...state, title: move.title });
    case 'untitle':
      return ok({ ...state, title: '' });
    case 'last-ball':
      return setLastBall(state, move.isOn);
    case 'close':
      return close(state);
    case 'series':
      return correctSeries(state, move.series);
    case 'cards':
      return setCards(state, move.count);
    case 'books':
      return setBooks(state, move.count);
    case 'prices':
      return setPrices(state, move.prices);
    case 'sell':
      return sell(state, move, helper);
    case 'unsell':
      return unsell(state, move.serials, helper);
    case 'reprice':
      return reprice(state, move.from);
    case 'extra':
      return sellExtra(state, move, helper);
    case 'take':
    case 'pay':
      return enterMoney(state, move, helper);
    case 'cancel':
      return cancel(state, move.number, helper);
    case 'interval':
      return ok({ ...state, shown: undefined, interval: move.interval });
    case 'resume':
      return ok({ ...state, interval: undefined });
    case 'appoint':
      return appoint(state, move.role, move.name);
    case 'dismiss':
      return dismiss(state, move.number);
    case 'arrive':
      return arrive(state, helper);
    case 'cards-each':
      return ok({ ...state, cardsEach: move.count });
    case 'lock':
    case 'unlock':
      return ok({ ...state, locked: move.verb === 'lock' });
    case 'admit':
      return admit(state, move.seat);
    case 'remove':
      return remove(state, move);
  }
}
