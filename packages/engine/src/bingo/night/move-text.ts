// Moves as the text that is played and stored.
import type { CorrectionMove, MarksMove, NightVerb } from './moves.ts';
import { withoutRepeatedDecks } from './plan-decks.ts';
import type { GamePlan } from './plan.ts';
import type { Shown } from './state.ts';

/** The text of a move: `nightMove('claim', 17, 'Anna')`. Empty details are left out. */
export function nightMove(verb: NightVerb, ...details: readonly (string | number)[]): string {
  return [verb, ...details.filter((detail) => detail !== '')].join(' ');
}

/** "17", or "17+18" for a prize that needs two cards. */
export function formatClaimed({ serial, partner }: Shown): string {
  return partner ? `${serial}+${partner}` : String(serial);
}

/** The move that awards the open prizes to a card, or else one, from 0, to a card checked by eye. */
export function winningMove(card: Shown | undefined, name: string, prize?: number): string {
  if (card) return nightMove('claim', formatClaimed(card), name);
  return prize === undefined ? nightMove('award', name) : nightMove('award-prize', prize + 1, name);
}

/** A guest shows the host these marks, or the host accepts them from a paper card. */
export function markedMove(
  serial: number,
  marks: readonly number[],
  verb: MarksMove['verb'] = 'marked',
): string {
  return nightMove(verb, serial, marks.join());
}

/** The move that replaces the games that have not begun. */
export function planMove(games: readonly GamePlan[]): string {
  return nightMove('plan', JSON.stringify(withoutRepeatedDecks(games)));
}

/** A move of the takings: what was sold or paid, and then any buyer or purpose. */
export function takingsMove(
  verb: 'sell' | 'extra' | 'take' | 'pay',
  what: string,
  note: string,
): string {
  return nightMove(verb, note.trim() ? `${what}: ${note}` : what);
}

/** The move that mends the call of ball `at`. Striking it out takes no `ball`. */
export function correctingMove(verb: CorrectionMove['verb'], at: number, ball: string): string {
  return {
    correct: `correct ${at} to ${ball}`,
    strike: `strike ${at}`,
    insert: `insert ${ball} before ${at}`,
  }[verb];
}
