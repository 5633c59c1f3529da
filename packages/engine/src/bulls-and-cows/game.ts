import type { Seed } from '@parlour/rng/seed';
import type { Game } from '../game.ts';
import { fieldsOf } from '../input.ts';
import { fail, ok, type Result } from '../result.ts';
import type { Invitation } from '../share.ts';
import { counted, quote } from '../words.ts';
import { parseGuess, parseSecret, pickSecret, type Code } from './code.ts';
import { NOTES, type Note, type Notes } from './notes.ts';
import { guessDigits, parseRules, ruleOptions, type Rules } from './rules.ts';
import { score, type Clue } from './score.ts';

/** The settings of one round. */
export interface BullsConfig extends Rules {
  /** A secret that someone chose, in place of the seed's. */
  readonly secret?: Code;
}

/** How a round stands. */
export type BullsStatus = 'playing' | 'won' | 'given-up';

/** Everything about a round, its secret included. */
export interface BullsState {
  readonly rules: Rules;
  readonly secret: Code;
  readonly status: BullsStatus;
  readonly clues: readonly Clue[];
  readonly notes: Notes;
}

/** As text: `guess 1234`, `note 5 ruled-out` or `give up`. */
export type BullsMove =
  | { readonly kind: 'guess'; readonly text: string }
  | { readonly kind: 'note'; readonly digit: string; readonly note: Note }
  | { readonly kind: 'give-up' };

/** What the player sees of a round. */
export interface BullsView {
  readonly rules: Rules;
  readonly status: BullsStatus;
  readonly clues: readonly Clue[];
  readonly notes: Notes;
  /** Shown once the round is over. */
  readonly secret?: Code;
  /** How the round ended, or a remark on the last guess. */
  readonly message?: string;
}

/** The move that ends a round and shows its secret. */
export const GIVE_UP = 'give up';

/** The move that makes a guess. */
export function guessMove(guess: string): string {
  return `guess ${guess}`;
}

/** One round of Bulls and Cows against the computer's secret. */
export const bullsGame: Game<BullsConfig, BullsState, BullsMove, BullsView> = {
  id: 'bulls-and-cows',
  version: 1,
  parseConfig,
  start: ({ length, symbols, repeats, secret }, seed) => {
    const rules = { length, symbols, repeats };
    return {
      rules,
      secret: secret ?? pickSecret(rules, seed),
      status: 'playing',
      clues: [],
      notes: {},
    };
  },
  parseMove,
  apply,
  view,
  isOver: ({ status }) => status !== 'playing',
};

/** The link or command that gives someone else this round. */
export function bullsInvitation(config: BullsConfig, seed: Seed): Invitation {
  const source: Invitation['options'] =
    config.secret === undefined ? { seed } : { secret: config.secret };
  return { path: ['bulls'], options: { ...ruleOptions(config), ...source } };
}

function parseConfig(input: unknown): Result<BullsConfig> {
  const rules = parseRules(input);
  const { secret: chosen } = fieldsOf(input);
  if (!rules.ok || chosen === undefined) return rules;
  if (typeof chosen !== 'string') return fail('not-text', 'A secret must be given as text.');
  const secret = parseSecret(rules.value, chosen);
  return secret.ok ? ok({ ...rules.value, secret: secret.value }) : secret;
}

function parseMove(text: string): Result<BullsMove> {
  if (text === GIVE_UP) return ok({ kind: 'give-up' });
  const [verb, ...words] = text.split(' ');
  if (verb === 'guess') return ok({ kind: 'guess', text: words.join(' ') });
  const note = NOTES.find((name) => name === words[1]);
  if (verb === 'note' && note && words.length === 2) {
    return ok({ kind: 'note', digit: words[0]!, note });
  }
  return fail('unknown-move', `${quote(text)} is not a move in Bulls and Cows.`);
}

function apply(state: BullsState, move: BullsMove): Result<BullsState> {
  if (state.status !== 'playing') return fail('game-over', 'This round is over; start a new one.');
  switch (move.kind) {
    case 'give-up':
      return ok({ ...state, status: 'given-up' });
    case 'note':
      if (!guessDigits(state.rules).includes(move.digit)) {
        return fail('digit-out-of-range', `${quote(move.digit)} is not a digit in this game.`);
      }
      return ok({ ...state, notes: { ...state.notes, [move.digit]: move.note } });
    case 'guess': {
      const guess = parseGuess(state.rules, move.text);
      if (!guess.ok) return guess;
      const clue = { guess: guess.value, ...score(state.secret, guess.value) };
      const status = guess.value === state.secret ? 'won' : 'playing';
      return ok({ ...state, status, clues: [...state.clues, clue] });
    }
  }
}

function view(state: BullsState): BullsView {
  const { rules, status, clues, notes, secret } = state;
  const message = messageFor(state);
  return {
    rules,
    status,
    clues,
    notes,
    ...(status !== 'playing' && { secret }),
    ...(message && { message }),
  };
}

function messageFor({ status, clues, secret }: BullsState): string | undefined {
  if (status === 'won') return `You cracked it in ${counted(clues.length, 'guess', 'guesses')}!`;
  if (status === 'given-up') return `The secret was ${secret}.`;
  const last = clues.at(-1)?.guess;
  const first = clues.findIndex(({ guess }) => guess === last) + 1;
  return first < clues.length ? `You already tried ${last} as guess ${first}.` : undefined;
}
