import type { Seed } from '@parlour/rng/seed';
import type { Game, Seat } from '../../game.ts';
import { parseOptions } from '../../options.ts';
import { fail, ok, type Result } from '../../result.ts';
import type { Rules } from '../rules.ts';
import { MATCH_OPTIONS, rematchConfig } from './config.ts';
import { duelGame } from './game.ts';
import { winsOf, type MatchState } from './match-state.ts';
import { viewMatch, type MatchView } from './match-view.ts';
import { parseMatchMove, type MatchMove } from './moves.ts';

export interface MatchConfig extends Rules {
  /** The name of whoever opened it, in seat 0. */
  readonly name: string;
}

/** Each player's guesses in one duel. A room sends every clue with every move. */
const MOST_GUESSES = 100;

/** Duels between two people on their own devices, for as many rematches as both want. */
export const matchGame: Game<MatchConfig, MatchState, MatchMove, MatchView> = {
  id: 'bulls-match',
  version: 2,
  parseConfig: (input) => parseOptions(MATCH_OPTIONS, input),
  start: ({ name, ...rules }: MatchConfig, seed: Seed) => ({
    names: [name],
    duel: duelGame.start({ ...rules, opponent: 'friend' }, seed),
    earlierWins: [0, 0],
  }),
  parseMove: parseMatchMove,
  apply,
  view: viewMatch,
  isOver: ({ left }) => left !== undefined,
};

function apply(state: MatchState, move: MatchMove, by: Seat): Result<MatchState> {
  const { names, duel, asked } = state;
  if (state.left !== undefined)
    return fail('game-over', `${names[state.left]} has left this match.`);
  if (move.kind === 'join') return join(state, move.name, by);
  if (by >= names.length) return fail('not-your-move', 'You are not playing in this match.');
  switch (move.kind) {
    case 'leave': {
      const resigned = duelGame.apply(duel, { kind: 'give-up' }, by);
      return ok({ ...state, duel: resigned.ok ? resigned.value : duel, left: by });
    }
    case 'rematch':
      if (!duelGame.isOver(duel)) return fail('game-open', 'Finish this duel first.');
      if (asked === by) return fail('asked', 'You have already asked for a rematch.');
      if (asked === undefined) return ok({ ...state, asked: by });
      return ok({
        names,
        duel: duelGame.start(rematchConfig(duel.config), ''),
        earlierWins: winsOf(state),
      });
    default: {
      if (names.length < 2 && move.kind !== 'secret')
        return fail('no-opponent', 'Nobody has joined yet.');
      const next = duelGame.apply(duel, move, by);
      if (next.ok && next.value.sides[by]!.clues.length > MOST_GUESSES)
        return fail('full', `A duel has up to ${MOST_GUESSES} guesses each; give up to end it.`);
      return next.ok ? ok({ ...state, duel: next.value }) : next;
    }
  }
}

function join(state: MatchState, name: string, by: Seat): Result<MatchState> {
  if (state.names.length === 2) return fail('full', 'This duel has its two players.');
  if (by !== 1) return fail('not-your-move', 'You have a seat already.');
  // Last, so that nobody is asked for a name at a full room.
  if (name === '') return fail('no-name', 'Give a name to play under.');
  return ok({ ...state, names: [...state.names, name] });
}
